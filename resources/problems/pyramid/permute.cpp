// Pyramid: fill the blocks in reading order.
#include <iostream>
#include <vector>
using namespace std;

int levels = 0;
// Rows and columns count from 1; -1 is empty.
vector at(7, vector(7, -1));
vector<bool> used;
int ways = 0;

void fill(int row, int col) {
  if (col > row) {
    row++;
    col = 1;
  }
  if (row > levels) {
    //: 2
    ways++;
    return;
  }
  int above =
      max(at[row - 1][col - 1], at[row - 1][col]);
  if (at[row][col] >= 0) {
    //: 3
    if (at[row][col] > above)
      fill(row, col + 1);
    return;
  }
  // The blocks under it need larger numbers.
  int depth = levels - row + 1;
  int under = depth * (depth + 1) / 2 - 1;
  int end = levels * (levels + 1) / 2 - under;
  //: 5
  for (int k = above + 1; k < end; k++) {
    if (used[k])
      continue;
    used[k] = true;
    //: 6 7
    at[row][col] = k;
    fill(row, col + 1);
    //: 8
    at[row][col] = -1;
    used[k] = false;
  }
}

int main() {
  int pins = 0;
  cin >> levels >> pins;
  used.resize(levels * (levels + 1) / 2);
  for (; pins > 0; pins--) {
    int row = 0;
    int col = 0;
    cin >> row >> col;
    cin >> at[row][col];
    used[at[row][col]] = true;
  }
  fill(1, 1);
  cout << ways << "\n";
}
