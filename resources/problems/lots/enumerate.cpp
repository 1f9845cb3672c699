// Lots: each country tries each number.
#include <iostream>
#include <vector>
using namespace std;

int n = 0;
vector<int> quota;
vector<int> offer; // by this country and later
int ways = 0;

void choose(int country, int open) {
  if (country == n) {
    //: 2
    ways++;
    return;
  }
  int fewest = max(0, open - offer[country + 1]);
  int most = min(open, quota[country]);
  //: 6
  for (int sent = fewest; sent <= most; sent++)
    //: 4 5
    choose(country + 1, open - sent);
}

int main() {
  int seats = 0;
  cin >> n >> seats;
  quota.resize(n);
  for (int& most : quota)
    cin >> most;
  offer.resize(n + 1);
  for (int c = n - 1; c >= 0; c--)
    offer[c] = offer[c + 1] + quota[c];
  //: 1
  choose(0, seats);
  cout << ways << "\n";
}
