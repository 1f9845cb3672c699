// Stamps: choose each set, and test it with a
// flood fill. A chosen stamp is a 'c'.
#include <iostream>
#include <string>
using namespace std;

int rows = 0;
int cols = 0;
string sheet;
int pieces = 0;

int flood(string& marks, int row, int col) {
  if (row < 0 || row == rows || col < 0 ||
      col == cols)
    return 0;
  if (marks[row * cols + col] != 'c')
    return 0;
  //: 7
  marks[row * cols + col] = 'f';
  return 1 + flood(marks, row - 1, col) +
         flood(marks, row + 1, col) +
         flood(marks, row, col - 1) +
         flood(marks, row, col + 1);
}

void choose(int from, int chosen, int cut) {
  if (chosen == cut) {
    string marks = sheet;
    int at = from - 1;
    //: 6
    int got = flood(marks, at / cols, at % cols);
    //: 9
    if (got == cut)
      //: 8
      pieces++;
    return;
  }
  for (int at = from; at < rows * cols; at++) {
    if (sheet[at] != '#')
      continue;
    //: 3
    sheet[at] = 'c';
    choose(at + 1, chosen + 1, cut);
    //: 4
    sheet[at] = '#';
  }
}

int main() {
  int cut = 0;
  cin >> rows >> cols >> cut;
  for (string row; cin >> row;)
    sheet += row;
  choose(0, 0, cut);
  cout << pieces << "\n";
}
