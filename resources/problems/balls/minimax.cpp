// Balls: minimax with a memo.
#include <array>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

vector<int> takes(3);
map<array<int, 3>, int> memo;

// For the mover: 1 a win, 0 a draw, -1 a loss.
// Of the holdings, only the parities matter.
//: 1
int judge(int left, int mine, int theirs) {
  array<int, 3> key = {left, mine, theirs};
  if (memo.contains(key))
    //: 2
    return memo[key];

  int best = -2; // no move so far
  for (int take : takes) {
    if (take > left || best == 1)
      continue;
    int held = (mine + take) % 2;
    //: 5
    int reply = judge(left - take, theirs, held);
    //: 6
    best = max(best, -reply);
  }
  if (best == -2)
    //: 3
    best = mine - theirs;
  //: 7
  return memo[key] = best;
}

int main() {
  for (int& take : takes)
    cin >> take;
  for (int game = 0; game < 5; game++) {
    int pile = 0;
    cin >> pile;
    int result = judge(pile, 0, 0);
    //: 8
    cout << "-0+"[result + 1] << " ";
  }
  cout << "\n";
}
