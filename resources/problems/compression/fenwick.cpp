// Compression: marks in a Fenwick tree.
#include <iostream>
#include <map>
#include <vector>
using namespace std;

int n = 0;
// Node k counts the marks at the k & -k places
// that end with place k.
//: 1
vector<int> tree;

void add(int place, int change) {
  for (int k = place; k <= n; k += k & -k)
    tree[k] += change;
}

int marksUpTo(int place) {
  int marks = 0;
  for (int k = place; k > 0; k -= k & -k)
    //: 5
    marks += tree[k];
  return marks;
}

int main() {
  cin >> n;
  tree.resize(n + 1);
  map<int, int> lastPlace;
  for (int place = 1; place <= n; place++) {
    int value = 0;
    cin >> value;
    int last = lastPlace[value];
    if (last == 0) {
      //: 3
      cout << -value << " ";
    } else {
      // Each value has one mark.
      int all = int(lastPlace.size());
      cout << all - marksUpTo(last) << " ";
      //: 7
      add(last, -1);
    }
    add(place, 1);
    lastPlace[value] = place;
  }
  cout << "\n";
}
