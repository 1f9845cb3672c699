// Tiles: backtracking. Equal tiles are tried
// once, and the count is multiplied.
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

enum { Top, Right, Bottom, Left };
map<string, int> copies; // that are left
vector<string> board(12);

bool fits(const string& tile, int cell) {
  if (cell >= 3 &&
      tile[Top] != board[cell - 3][Bottom])
    return false;
  return cell % 3 == 0 ||
         tile[Left] == board[cell - 1][Right];
}

//: 1
int fill(int cell) {
  if (cell == 12)
    //: 2
    return 1;
  int ways = 0;
  for (auto& [tile, left] : copies) {
    //: 4
    if (left == 0 || !fits(tile, cell))
      continue;
    //: 5 6
    board[cell] = tile;
    int choices = left--;
    ways += choices * fill(cell + 1);
    //: 7
    left++;
  }
  return ways;
}

int main() {
  int cases = 0;
  cin >> cases;
  for (int k = 1; k <= cases; k++) {
    copies.clear();
    for (int i = 0; i < 12; i++) {
      string tile;
      cin >> tile;
      copies[tile]++;
    }
    int ways = fill(0);
    cout << "Case " << k << ": " << ways << "\n";
  }
}
