#include "solvers/puzzles/groups/space.h"

#include <algorithm>

namespace puzzlebench::groups {
namespace {

/// The ways to give each empty seat someone who waits, whatever their order. `seatsOpenFrom[p]` seats take
/// person p or anyone later, so those that take the fewest choose first.
BigInt seatings(const Board& board, const std::vector<int>& seatsOpenFrom) {
    BigInt ways = 1;
    std::uint64_t batch = 1; // small factors are gathered, to spare multiplications of the large number
    std::uint64_t unseated = 0;
    for (auto person = std::ssize(seatsOpenFrom) - 1; person >= 0; --person) {
        unseated += person + 1 < std::ssize(seatsOpenFrom) && board[person] == waiting ? 1 : 0;
        for (int seat = 0; seat < seatsOpenFrom[person]; ++seat) {
            if (unseated == 0)
                return 0;
            if (batch > std::numeric_limits<std::uint64_t>::max() / Roster::mostMembers)
                ways *= std::exchange(batch, 1);
            batch *= unseated--;
        }
    }
    return ways * batch;
}

} // namespace

GroupingSpace::GroupingSpace(const Groups& puzzle, Monitor& /*monitor*/) : puzzle_(puzzle) {
    if (!puzzle.conflict().isEmpty())
        return;
    seats_ = openSeatsOf(puzzle);
    for (const Seat& seat : seats_)
        orders_ *= 1 + seat.followers;
    size_ = BigInt::factorial(seats_.size()) / orders_;
}

Board GroupingSpace::at(BigInt rank, Monitor& monitor) const {
    Board board = puzzle_.start();
    std::vector<Seat> seats = seats_;
    std::vector<int> seatsOpenFrom(puzzle_.people() + 1);
    seatsOpenFrom[0] = static_cast<int>(seats.size());
    BigInt orders = orders_;
    for (Seat& seat : seats) {
        const int earliest = seat.follows ? seats[*seat.follows].person + 1 : 0;
        seatsOpenFrom[earliest] -= 1 + seat.followers;
        const auto seatingsFrom = [&](int person) {
            seatsOpenFrom[person] += 1 + seat.followers;
            BigInt ways = seatings(board, seatsOpenFrom);
            seatsOpenFrom[person] -= 1 + seat.followers;
            monitor.work(puzzle_.people() / 16 + 1);
            return ways;
        };
        // The seat goes to the last person from whom on there are enough groupings to reach back to the rank.
        const BigInt all = seatingsFrom(earliest);
        const BigInt needed = all - rank * orders;
        seat.person = earliest;
        for (int tooLate = puzzle_.people(); tooLate - seat.person > 1;) {
            const int middle = (seat.person + tooLate) / 2;
            (seatingsFrom(middle) >= needed ? seat.person : tooLate) = middle;
        }
        rank -= (all - seatingsFrom(seat.person)) / orders;
        orders /= 1 + seat.followers;
        board[seat.person] = seat.group + 1;
        seatsOpenFrom[seat.person + 1] += seat.followers;
    }
    return board;
}

std::vector<BigInt> GroupingSpace::frequencies(const Trait& trait, Monitor& monitor) const {
    std::vector<BigInt> times(puzzle_.people());
    for (int group = 0; group < puzzle_.groups() && size_ > 0; ++group) {
        if (!trait.covers(group + 1))
            continue;
        const std::vector<BigInt> ofWaiting = timesIn(group, monitor);
        auto next = ofWaiting.begin();
        for (int person = 0; person < puzzle_.people(); ++person) {
            if (puzzle_.fixed()[person] == waiting)
                times[person] += *next++;
            else if (puzzle_.fixed()[person] == group + 1)
                times[person] += size_;
        }
    }
    return times;
}

/// An interchangeable group is known only by its place among its twins, in the order of their first members.
/// So follow the roster, and count the groupings by how many of the twins have begun.
std::vector<BigInt> GroupingSpace::timesIn(int group, Monitor& monitor) const {
    const std::int64_t people = std::ssize(seats_);
    const int seats = puzzle_.openSeats(group);
    if (!puzzle_.interchangeable(group)) {
        std::vector<BigInt> alike(people, size_ * seats / std::max<std::int64_t>(1, people));
        return alike;
    }
    int twins = 0;
    int twinsBefore = 0;
    for (int other = 0; other < puzzle_.groups(); ++other) {
        if (puzzle_.interchangeable(other) && puzzle_.openSeats(other) == seats) {
            ++twins;
            twinsBefore += other < group ? 1 : 0;
        }
    }
    std::vector<BigInt> times;
    std::vector<BigInt> byBegun(twinsBefore + 2);
    byBegun.front() = size_;
    BigInt joining = 0; // the same for everyone after the group's first member
    for (std::int64_t left = people; left > 0; --left) {
        BigInt beginning;
        for (int begun = twinsBefore; begun >= 0; --begun) {
            const BigInt oneMore = byBegun[begun] * ((twins - begun) * seats) / left;
            byBegun[begun] -= oneMore;
            byBegun[begun + 1] += oneMore;
            if (begun == twinsBefore)
                beginning = oneMore;
        }
        times.emplace_back(beginning + joining);
        joining += beginning * (seats - 1) / std::max<std::int64_t>(1, left - 1);
        monitor.work(twinsBefore + 1);
    }
    return times;
}

Traits Groups::traits() const {
    Traits result{Tr::tr("Shade by who joins a group"), people()};
    for (int number = 1; number <= groups(); ++number)
        result.choices.push_back({Tr::tr("Group %1").arg(number), number});
    return result;
}

} // namespace puzzlebench::groups
