#include "solvers/puzzles/balls/puzzle.h"

#include <algorithm>

namespace puzzlebench::balls {
namespace {

constexpr int mostPilesShown = 24;
constexpr int mostSizesShown = 120;
constexpr int deepestRecursion = 5000;

std::vector<int> readAmounts(const Fields& fields, const QString& name) {
    const std::vector<qint64> numbers = fields.integers(name);
    return {numbers.begin(), numbers.end()};
}

std::vector<int> readTakes(const Fields& fields) {
    std::vector<int> takes = readAmounts(fields, "takes");
    std::ranges::sort(takes);
    takes.erase(std::ranges::unique(takes).begin(), takes.end());
    return takes;
}

} // namespace

Balls::Balls(const Fields& fields)
    : Puzzle(fields),
      takes_(readTakes(fields)),
      piles_(readAmounts(fields, "piles")),
      largestPile_(std::ranges::max(piles_)),
      playedPile_(static_cast<int>(fields.integer("game")) - 1),
      playerBegins_(fields.flag("playerBegins")),
      moves_(readAmounts(fields, "moves")) {
    if (playedPile_ < 0)
        playedPile_ = static_cast<int>(piles_.size()) - 1;
    if (playedPile_ >= std::ssize(piles_))
        Fields::fail("game",
                     Tr::tr("there is no pile %1; the last is %2").arg(playedPile_ + 1).arg(piles_.size()));
    afterMoves_ = {piles_[playedPile_]};
    for (int number = 1; const int take : moves_) {
        const int left = afterMoves_.left;
        if (take > left || !std::ranges::binary_search(takes_, take))
            Fields::fail("moves",
                         Tr::tr("item %1: %2 cannot be taken from %3").arg(number).arg(take).arg(left));
        afterMoves_ = afterMoves_.after(take);
        ++number;
    }
}

int Balls::pilesShown() const {
    const bool longNumbers = largestPile_ >= 10'000;
    return std::min(static_cast<int>(piles_.size()), longNumbers ? mostPilesShown / 2 : mostPilesShown);
}

int Balls::sizesShown() const {
    return std::min(largestPile_ + 1, mostSizesShown);
}

int Balls::resultSlot(int left, int parities) const {
    return left < sizesShown() ? FirstAnswer + pilesShown() + Position::parityPairs * left + parities
                               : noSlot;
}

Board Balls::start() const {
    Board board(FirstAnswer + pilesShown() + Position::parityPairs * sizesShown(), unknown);
    std::fill_n(board.begin(), FirstAnswer, nowhere);
    return board;
}

QStringList Balls::rankMethods(Goal /*goal*/) const {
    return {"table", "minimax"};
}

QString Balls::refusal(const Method& method) const {
    const int longestGame = largestPile_ / takes_.front();
    if (method.name != "minimax" || longestGame <= deepestRecursion)
        return {};
    return Tr::tr("piles: a game of up to %1 moves is past the limit of %2 for minimax; use table")
        .arg(grouped(longestGame), grouped(deepestRecursion));
}

void Balls::conclude(Outcome& outcome) const {
    outcome.facts.push_back({Tr::tr("Wins (+)"), grouped(outcome.answer.count(signOf(Win)))});
    outcome.facts.push_back({Tr::tr("Draws (0)"), grouped(outcome.answer.count(signOf(Draw)))});
    outcome.facts.push_back({Tr::tr("Losses (−)"), grouped(outcome.answer.count(signOf(Loss)))});
}

QString Balls::conditions() const {
    return Tr::tr("One sign for each pile, with best play on both sides.");
}

QString Balls::name(QStringView what, Value value) const {
    if (what == u"balls")
        return Tr::tr("%Ln balls", nullptr, value);
    if (what == u"mover")
        return value == 0 ? Tr::tr("1st") : Tr::tr("2nd");
    if (what == u"result")
        return QStringList{Tr::tr("a loss"), Tr::tr("a draw"), Tr::tr("a win")}[value + 1];
    return QStringList{Tr::tr("both holdings even"), Tr::tr("only the mover's holding odd"),
                       Tr::tr("only the other's holding odd"), Tr::tr("both holdings odd")}[value];
}

QJsonValue Balls::formValue(const Field& field) const {
    constexpr std::size_t mostTyped = 1000;
    return field.name == "piles" && piles_.size() > mostTyped ? QJsonValue::Undefined
                                                              : Puzzle::formValue(field);
}

} // namespace puzzlebench::balls
