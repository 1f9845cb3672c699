// Briquettes: add up the layers.
#include <iostream>
using namespace std;

int main() {
  int layers = 0;
  int sides = 0;
  cin >> layers >> sides;

  //: 1
  long long held = 1;
  long long total = 1;
  //: 2
  for (int layer = 2; layer <= layers; layer++) {
    if (sides == 3)
      //: 3
      held += layer;
    else
      //: 4
      held += 2 * layer - 1;
    total += held;
  }
  cout << total << "\n";
}
