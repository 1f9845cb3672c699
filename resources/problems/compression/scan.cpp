// Compression: look back from each place. This
// takes time n * n; a Fenwick tree is faster.
#include <iostream>
#include <map>
#include <vector>
using namespace std;

int main() {
  int n = 0;
  cin >> n;
  map<int, int> lastPlace;
  // 0 where the value has come again since.
  vector<char> isNew(n, 1);

  for (int place = 0; place < n; place++) {
    int value = 0;
    //: 1
    cin >> value;
    if (!lastPlace.contains(value)) {
      //: 5
      cout << -value << " ";
    } else {
      int last = lastPlace[value];
      int count = 0;
      for (int at = place - 1; at > last; at--)
        //: 2 3
        count += isNew[at];
      //: 6
      cout << count << " ";
      isNew[last] = 0;
    }
    lastPlace[value] = place;
  }
  cout << "\n";
}
