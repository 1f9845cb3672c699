// Candles: a sliding window over the ages.
#include <iostream>
using namespace std;

int main() {
  int total = 0;
  cin >> total;

  //: 1
  int first = 1;
  int last = 2;
  int sum = 3;
  bool found = false;
  //: 7
  while (2 * first + 1 <= total) {
    if (sum == total) {
      //: 5
      cout << first << "\n";
      found = true;
    }
    if (sum < total)
      //: 3
      sum += ++last;
    else
      //: 4 6
      sum -= first++;
  }
  if (!found)
    cout << "none\n";
}
