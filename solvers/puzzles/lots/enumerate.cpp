// The textbook method: each country in turn tries every number it could send.

#include "solvers/puzzles/lots/methods.h"

#include <algorithm>

namespace puzzlebench::lots {

const char* const enumerateInWords = Tr::noop("to settle the next country:\n"
                                              "  if none is left, count a delegation\n"
                                              "  by the numbers that it can send:\n"
                                              "    one: send it, and settle the rest\n"
                                              "    more: try each, and settle the rest\n"
                                              "    undo its choice");

namespace {

constexpr Phrase impossible{StepKind::DeadEnd, Tr::noop("There is no delegation: {1:conflict}."), 1};
constexpr Phrase tryNone{
    StepKind::Guess, Tr::noop("With {3:seats} open, {1:country} can send up to {4}. Try sending no one."), 5};
constexpr Phrase tryFewest{StepKind::Guess,
                           Tr::noop("The countries after {1:country} can fill only {5} of the {3:seats} "
                                    "open, so it must send at least {2}. Try that."),
                           5};
constexpr Phrase tryMore{StepKind::Guess,
                         Tr::noop("Backtrack: {1:country} sends one more, {2} of at most {4}."), 5};
constexpr Phrase mustSend{
    StepKind::Forced,
    Tr::noop("{1:country} must send {2}: no other number lets the {3:seats} open be filled."), 4};
constexpr Phrase noSeatLeft{StepKind::Forced, Tr::noop("No seat is left, so {1:country} sends no one."), 4};
constexpr Phrase withdraw{
    StepKind::Undo, Tr::noop("Everything that can follow has been tried, so undo the choice of {1:country}."),
    6};
constexpr Phrase complete{StepKind::Solution, Tr::noop("Every seat is taken: a new delegation."), 2};

class Chooser {
public:
    Chooser(const Lots& lots, Monitor& monitor) : lots_(lots), monitor_(monitor), offerAfter_(lots.size()) {
        for (int country = lots.size() - 1; country > 0; --country) {
            const Country& later = lots.countries()[country];
            offerAfter_[country - 1] = offerAfter_[country] + (later.pin ? 0 : later.quota);
        }
    }

    void choose(int country, Value open) {
        while (country < lots_.size() && lots_.countries()[country].pin)
            ++country;
        if (country == lots_.size()) {
            monitor_.solution(complete);
            return;
        }
        const Value fewest = std::max<Value>(0, open - offerAfter_[country]);
        const Value most = std::min<Value>(open, lots_.countries()[country].quota);

        Branching branching(monitor_, most - fewest + 1);
        for (Value sent = fewest; sent <= most; ++sent) {
            branching.next();
            monitor_.set(country, sent);
            monitor_.step(reasonFor(branching, sent, open), country,
                          {country, sent, open, most, offerAfter_[country]});
            choose(country + 1, open - sent);
        }
        monitor_.set(country, undecided);
        monitor_.step(withdraw, country, {country});
    }

private:
    static const Phrase& reasonFor(const Branching& branching, Value sent, Value open) {
        if (!branching.guessing())
            return open == 0 ? noSeatLeft : mustSend;
        if (branching.retrying())
            return tryMore;
        return sent == 0 ? tryNone : tryFewest;
    }

    const Lots& lots_;
    Monitor& monitor_;
    /// What the later countries can send together, the pinned ones aside.
    std::vector<Value> offerAfter_;
};

} // namespace

void chooseCountryByCountry(const Lots& lots, Monitor& monitor) {
    if (!lots.conflict().isEmpty()) {
        monitor.step(impossible);
        return;
    }
    Chooser(lots, monitor).choose(0, lots.openSeats());
}

} // namespace puzzlebench::lots
