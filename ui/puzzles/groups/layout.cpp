#include "ui/puzzles/groups/layout.h"

namespace puzzlebench::groups {
namespace {

constexpr double narrowestBoard = 600;
constexpr double padding = 12;
constexpr double chipGap = 6;
constexpr double cardInside = 168;
constexpr double letterWidth = 52;
constexpr int longestSingleFile = 6;

int roundUp(double number) {
    return static_cast<int>(std::ceil(number));
}

double chipHeight(const Groups& puzzle) {
    return puzzle.roster().named() ? 40 : 52;
}

CellGrid gridFor(int chips, int columns, QSizeF chip) {
    return {(chips + columns - 1) / columns, columns, chip, chipGap, {}};
}

Card cardFor(const Groups& puzzle, int size) {
    const double height = chipHeight(puzzle);
    Card card;
    if (puzzle.roster().named() || size <= longestSingleFile) {
        const int columns = roundUp(std::sqrt(1.0 * size / longestSingleFile));
        const double roomy = puzzle.people() <= 12 && std::ranges::max(puzzle.sizes()) <= 4 ? 1.3 : 1;
        card.seats = gridFor(size, columns, {columns == 1 ? cardInside : 124, height * roomy});
    } else {
        card.seats = gridFor(size, std::max(3, roundUp(std::sqrt(size))), {letterWidth, height});
    }
    card.seats.origin = {padding, Card::headerHeight};
    card.frame.setSize(card.seats.bounds().size() +
                       QSizeF(2 * padding, Card::headerHeight + Card::footerHeight));
    return card;
}

/// Centres each row, and returns where the last one ends.
double placeInRows(std::span<Card> cards, double width, double top) {
    while (!cards.empty()) {
        std::size_t count = 0;
        double rowWidth = -padding;
        double rowHeight = 0;
        for (; count < cards.size() && rowWidth + padding + cards[count].frame.width() <= width + 0.5;
             ++count) {
            rowWidth += padding + cards[count].frame.width();
            rowHeight = std::max(rowHeight, cards[count].frame.height());
        }
        QPointF corner((width - rowWidth) / 2, top);
        for (Card& card : cards.first(count)) {
            card.frame.translate(corner);
            card.seats.origin += corner;
            corner.rx() += card.frame.width() + padding;
        }
        cards = cards.subspan(count);
        top += rowHeight + padding;
    }
    return top - padding;
}

/// The width at which the whole comes out largest in a window that is a little wider than high.
double boardWidth(const std::vector<Card>& cards, double benchArea) {
    constexpr double windowShape = 1.15;
    double width = narrowestBoard;
    for (const Card& card : cards)
        width = std::max(width, card.frame.width());
    double best = width;
    double smallestWindow = std::numeric_limits<double>::max();
    while (width < smallestWindow) {
        std::vector<Card> placed = cards;
        const double height = placeInRows(placed, width, benchArea / width) + width / 8;
        if (const double window = std::max(width, height * windowShape); window < smallestWindow) {
            smallestWindow = window;
            best = width;
        }
        width *= 1.03;
    }
    return best;
}

} // namespace

Layout::Layout(const Groups& puzzle, bool withBench) {
    constexpr double benchTitleHeight = 34;
    constexpr double aisle = 36;
    for (const int size : puzzle.sizes())
        cards.push_back(cardFor(puzzle, size));
    const QSizeF chip(puzzle.roster().named() ? 108 : letterWidth, chipHeight(puzzle));
    const double chipArea = (chip.width() + chipGap) * (chip.height() + chipGap);
    const double width = boardWidth(cards, withBench ? puzzle.people() * chipArea : 0);
    if (withBench) {
        const int fitting = static_cast<int>((width - 2 * padding + chipGap) / (chip.width() + chipGap));
        const int rows = roundUp(1.0 * puzzle.people() / fitting);
        bench = gridFor(puzzle.people(), roundUp(1.0 * puzzle.people() / rows), chip);
        bench.origin = {(width - bench.bounds().width()) / 2, benchTitleHeight};
        benchFrame = {0, 0, width, bench.bounds().bottom() + padding};
    }
    const double bottom = placeInRows(cards, width, withBench ? benchFrame.bottom() + aisle : 0);
    summary = {0, bottom + padding, width, width / 16};
}

} // namespace puzzlebench::groups
