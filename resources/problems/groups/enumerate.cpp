// Groups: fill the seats in turn.
#include <iostream>
#include <vector>
using namespace std;

int people = 0;
vector<int> groupOf; // of each seat
vector<bool> seated;
int ways = 0;

// A group keeps the alphabet's order, so that
// each grouping is met once.
void fill(int seat, int previous) {
  if (seat == people) {
    //: 2
    ways++;
    return;
  }
  bool same = groupOf[seat] == groupOf[seat - 1];
  int first = same ? previous + 1 : 0;
  for (int who = first; who < people; who++) {
    if (seated[who])
      continue;
    //: 4 5
    seated[who] = true;
    fill(seat + 1, who);
    //: 6
    seated[who] = false;
  }
}

int main() {
  int groups = 0;
  cin >> groups;
  for (int group = 0; group < groups; group++) {
    int size = 0;
    cin >> size;
    people += size;
    groupOf.resize(people, group);
  }
  seated.resize(people);
  seated[0] = true; // A takes the first seat
  //: 1
  fill(1, 0);
  cout << ways << "\n";
}
