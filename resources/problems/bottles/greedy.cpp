// Bottles: swap each bottle to its home.
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n = 0;
  cin >> n;
  vector<int> shelf(n + 1);
  for (int place = 1; place <= n; place++)
    cin >> shelf[place];

  int swaps = 0;
  for (int place = 1; place <= n; place++) {
    //: 2 3
    while (shelf[place] != place) {
      int home = shelf[place];
      //: 4 5
      swap(shelf[place], shelf[home]);
      swaps++;
    }
  }
  cout << swaps << "\n";
}
