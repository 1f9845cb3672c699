#include "ui/puzzles/bottles/cycles.h"

namespace puzzlebench::bottles {

Cycles::Cycles(const Order& order) : ofPlace(order.size(), -1) {
    for (int first = 0; first < std::ssize(order); ++first) {
        int length = 0;
        for (int place = first; ofPlace[place] < 0; place = order[place], ++length)
            ofPlace[place] = static_cast<int>(lengths.size());
        if (length > 0)
            lengths.push_back(length);
    }
}

Order shownOrder(const Bottles& bottles, const Board& board) {
    Order order;
    for (int place = 0; place < bottles.size(); place += bottles.stride())
        order.push_back(static_cast<int>(board[bottles.bottleSlot(place)]) - 1);
    return order;
}

} // namespace puzzlebench::bottles
