#include "solvers/puzzles/sudoku/generator/digging.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/search/contradiction.h"
#include "solvers/puzzles/sudoku/search/plain_nine.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::sudoku {
namespace {

Digits randomDigitOf(Digits digits, Dice& dice) {
    for (int skipped = dice.roll(std::popcount(digits)); skipped > 0; --skipped)
        digits &= digits - 1;
    return only(lowest(digits));
}

/// The three boxes on the diagonal do not constrain each other, and any digits in them can be completed.
tuned::Marks randomDiagonalBoxes(Dice& dice) {
    tuned::Text text;
    text.fill('0');
    std::array<char, 9> digits{};
    std::iota(digits.begin(), digits.end(), '1');
    for (const int corner : {0, 30, 60}) {
        dice.shuffle(digits);
        for (int place = 0; place < 9; ++place)
            text[corner + place / 3 * 9 + place % 3] = digits[place];
    }
    return tuned::Marks::fromText(text.data());
}

/// The solver tries low digits first, which would show in the boxes that it fills.
tuned::Text relabelled(tuned::Text text, Dice& dice) {
    std::array<char, 9> digits{};
    std::iota(digits.begin(), digits.end(), '1');
    dice.shuffle(digits);
    for (char& cell : text)
        cell = digits[cell - '1'];
    return text;
}

tuned::Text withEmptied(tuned::Text text, const Cells& cells) {
    for (const int cell : cells)
        text[cell] = '0';
    return text;
}

} // namespace

Candidates DugGrid::allowed(const Shape& shape, std::size_t orbits) const {
    Candidates candidates(solution.size());
    std::ranges::transform(solution, candidates.begin(), only);
    for (const Cells& orbit : std::span(emptied).first(orbits))
        for (const int cell : orbit)
            candidates[cell] = shape.allDigits();
    return candidates;
}

Solution randomSolution(const Layout& layout, Dice& dice, RunControl& control) {
    const Shape& shape = layout.shape();
    const Candidates blank(shape.cells(), shape.allDigits());
    const auto atRandom = [&](Digits digits) { return randomDigitOf(digits, dice); };
    // A search that has gone wrong early seldom recovers, so it begins again.
    Solver solver(layout, control);
    for (int restart = 0; restart < 20; ++restart)
        if (const auto found = solver.findBriefly(blank, 1, 4 * shape.cells(), atRandom);
            found && !found->empty())
            return found->front();
    for (int seeds = shape.size(); seeds >= 0; seeds = seeds > 0 ? seeds / 2 : -1) {
        Candidates seeded = blank;
        for (int seed = 0; seed < seeds; ++seed)
            seeded[dice.roll(shape.cells())] = atRandom(shape.allDigits());
        if (const auto found = solver.find(seeded, 1); !found.empty())
            return found.front();
    }
    const auto contradiction = findContradiction(layout, control);
    throw InputError(contradiction ? contradiction->cause : Tr::tr("no grid keeps all of these rules"));
}

DugGrid dig(const Layout& layout, Solution solution, Orbits orbits, Dice& dice, RunControl& control) {
    const Shape& shape = layout.shape();
    DugGrid dug{std::move(solution)};
    Solver solver(layout, control);
    const auto mayHaveSolution = [&](const Candidates& candidates) {
        constexpr int mostNodes = 40;
        if (shape.size() <= 9)
            return !solver.find(candidates, 1).empty();
        const auto found = solver.findBriefly(candidates, 1, mostNodes);
        return !found || !found->empty();
    };
    dice.shuffle(orbits);
    for (const Cells& orbit : orbits) {
        dug.emptied.push_back(orbit);
        const Candidates allowed = dug.allowed(shape, dug.emptied.size());
        // A second solution would have to differ in a cell that was just emptied.
        const auto mayDiffer = [&](int cell) {
            Candidates otherwise = allowed;
            otherwise[cell] ^= only(dug.solution[cell]);
            return mayHaveSolution(otherwise);
        };
        if (std::ranges::any_of(orbit, mayDiffer))
            dug.emptied.pop_back();
    }
    return dug;
}

std::vector<DugGrid> digPlainBatch(const Orbits& orbits, Dice& dice, RunControl& control) {
    constexpr std::size_t puzzles = 256;
    std::vector<tuned::Search> searches(puzzles);
    for (tuned::Search& search : searches)
        search.marks = randomDiagonalBoxes(dice);
    solveTunedBatch(searches, {.limit = 1}, control);

    std::vector<DugGrid> dug(puzzles);
    std::vector<tuned::Text> texts(puzzles);
    std::vector<std::vector<std::size_t>> orders(puzzles, std::vector<std::size_t>(orbits.size()));
    for (std::size_t at = 0; at < puzzles; ++at) {
        texts[at] = relabelled(searches[at].marks.toText(), dice);
        dug[at].solution = toSolution(tuned::Marks::fromText(texts[at].data()));
        std::iota(orders[at].begin(), orders[at].end(), 0);
        dice.shuffle(orders[at]);
    }
    for (std::size_t step = 0; step < orbits.size(); ++step) {
        const auto orbitOf = [&](std::size_t at) -> const Cells& { return orbits[orders[at][step]]; };
        for (std::size_t at = 0; at < puzzles; ++at)
            searches[at] = {tuned::Marks::fromText(withEmptied(texts[at], orbitOf(at)).data())};
        solveTunedBatch(searches, {}, control);
        for (std::size_t at = 0; at < puzzles; ++at)
            if (searches[at].solutions == 1) {
                texts[at] = withEmptied(texts[at], orbitOf(at));
                dug[at].emptied.push_back(orbitOf(at));
            }
    }
    return dug;
}

} // namespace puzzlebench::sudoku
