// Sudoku: fill the cell with the fewest
// candidates first.
#include <bit>
#include <iostream>
#include <string>
using namespace std;

string grid;

// Bit d is set if no other cell of the row,
// column or box holds the digit d.
unsigned candidates(int cell) {
  int row = cell / 9;
  int col = cell % 9;
  int box = row / 3 * 27 + col / 3 * 3;
  unsigned left = 0b1111111110;
  for (int i = 0; i < 9; i++)
    for (int peer : {row * 9 + i, i * 9 + col,
                     box + i / 3 * 9 + i % 3})
      if (peer != cell && grid[peer] != '.')
        left &= ~(1U << (grid[peer] - '0'));
  return left;
}

bool allows(int cell, char digit) {
  return candidates(cell) >> (digit - '0') & 1;
}

bool fill() {
  int best = -1;
  int fewest = 10;
  for (int cell = 0; cell < 81; cell++) {
    if (grid[cell] != '.')
      continue;
    int count = popcount(candidates(cell));
    if (count < fewest) {
      best = cell;
      fewest = count;
    }
  }
  if (best < 0)
    //: 2
    return true;
  for (char d = '1'; d <= '9'; d++) {
    if (!allows(best, d))
      continue;
    //: 5 6
    grid[best] = d;
    if (fill())
      return true;
    //: 7
    grid[best] = '.';
  }
  //: 4
  return false;
}

int main() {
  while (cin >> grid) {
    bool fine = true;
    for (int cell = 0; cell < 81; cell++)
      if (grid[cell] != '.')
        //: 1
        fine = fine && allows(cell, grid[cell]);
    fine = fine && fill();
    cout << (fine ? grid : "none") << "\n";
  }
}
