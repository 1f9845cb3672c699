// Equations: fill the boxes in reading order.
#include <iostream>
#include <vector>
using namespace std;

int equations = 0;
int n = 0;
vector<char> signs;
vector<int> box(12);
vector<bool> used(14);
int ways = 0;

bool holds(int equation) {
  int a = box[3 * equation];
  int b = box[3 * equation + 1];
  int c = box[3 * equation + 2];
  switch (signs[equation]) {
  case '+':
    return a + b == c;
  case '-':
    return a - b == c;
  case '*':
    return a * b == c;
  default:
    return a == b * c;
  }
}

//: 1
void fill(int next) {
  bool full = next > 0 && next % 3 == 0;
  //: 3
  if (full && !holds(next / 3 - 1))
    //: 4
    return;
  if (next == 3 * equations) {
    //: 5
    ways++;
    return;
  }
  //: 6
  for (int number = 1; number <= n; number++) {
    if (used[number])
      continue;
    used[number] = true;
    //: 7
    box[next] = number;
    fill(next + 1);
    //: 8
    used[number] = false;
  }
}

int main() {
  cin >> equations >> n;
  signs.resize(equations);
  for (char& sign : signs)
    cin >> sign;
  fill(0);
  cout << ways << "\n";
}
