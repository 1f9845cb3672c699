// The textbook method: fill the open seats in turn. To meet each grouping once, a group takes its members in
// the roster's order, and interchangeable groups stand in the order of their first members.

#include "solvers/puzzles/groups/methods.h"
#include "solvers/puzzles/groups/seats.h"

namespace puzzlebench::groups {

const char* const enumerateInWords = Tr::noop("to fill the next seat:\n"
                                              "  if none is open, count a grouping\n"
                                              "  by the people who may take it:\n"
                                              "    one: seat them, and fill the rest\n"
                                              "    more: try each, and fill the rest\n"
                                              "    free the seat again\n"
                                              "  (a group keeps the roster's order)");

namespace {

constexpr Phrase tryFirst{StepKind::Guess,
                          Tr::noop("{3:people} can take the next seat of group {2}. Try {1:person}."), 5};
constexpr Phrase tryAfter{
    StepKind::Guess,
    Tr::noop(
        "Only people after {4:person} may join group {2}, or a grouping would be met twice. Try {1:person}."),
    5};
constexpr Phrase tryNext{StepKind::Guess,
                         Tr::noop("Backtrack: give that seat of group {2} to {1:person} instead."), 5};
constexpr Phrase onlyOne{
    StepKind::Forced, Tr::noop("{1:person} must join group {2}: no later seat is left for {1:person}."), 4};
constexpr Phrase leave{StepKind::Undo,
                       Tr::noop("That is every grouping with {1:person} in this seat of group {2}."), 6};
constexpr Phrase allSeated{StepKind::Solution, Tr::noop("Everyone has a seat: a new grouping."), 2};

class Seater {
public:
    Seater(const Groups& puzzle, Monitor& monitor)
        : monitor_(monitor), seats_(openSeatsOf(puzzle)), seatsOpenFrom_(puzzle.people() + 1) {
        seatsOpenFrom_[0] = static_cast<int>(seats_.size());
    }

    void fill(std::size_t next) {
        if (next == seats_.size()) {
            monitor_.solution(allSeated);
            return;
        }
        Seat& seat = seats_[next];
        const int earliest = seat.follows ? seats_[*seat.follows].person + 1 : 0;
        seatsOpenFrom_[earliest] -= 1 + seat.followers;
        const int candidates = countCandidates(earliest);

        Branching branching(monitor_, candidates);
        for (int person = earliest, tried = 0; tried < candidates; ++person) {
            if (monitor_.board()[person] != waiting)
                continue;
            ++tried;
            branching.next();
            seat.person = person;
            seatsOpenFrom_[person + 1] += seat.followers;
            monitor_.set(person, seat.group + 1);
            monitor_.step(reasonFor(seat, branching), person,
                          {person, seat.group + 1, candidates, earliest - 1});

            fill(next + 1);

            seatsOpenFrom_[person + 1] -= seat.followers;
            monitor_.set(person, waiting);
            monitor_.step(leave, person, {person, seat.group + 1});
        }
        seatsOpenFrom_[earliest] += 1 + seat.followers;
    }

private:
    /// Whoever is passed over needs one of the other seats, so the candidates end where those run out. That
    /// spares the search every dead end.
    int countCandidates(int earliest) {
        int candidates = 0;
        int person = 0;
        for (int otherSeats = 0; otherSeats >= 0; ++person) {
            otherSeats += seatsOpenFrom_[person];
            if (monitor_.board()[person] == waiting) {
                candidates += person >= earliest ? 1 : 0;
                --otherSeats;
            }
        }
        monitor_.work(person / 16);
        return candidates;
    }

    static const Phrase& reasonFor(const Seat& seat, const Branching& branching) {
        if (!branching.guessing())
            return onlyOne;
        if (branching.retrying())
            return tryNext;
        return seat.follows ? tryAfter : tryFirst;
    }

    Monitor& monitor_;
    std::vector<Seat> seats_;
    /// Element p counts the empty seats that may take person p or anyone later, but no one earlier.
    std::vector<int> seatsOpenFrom_;
};

} // namespace

void fillSeatBySeat(const Groups& puzzle, Monitor& monitor) {
    if (puzzle.conflict().isEmpty())
        Seater(puzzle, monitor).fill(0);
    else
        monitor.step(pinsConflict);
}

} // namespace puzzlebench::groups
