#include "solvers/puzzles/sudoku/logic/finders/templates.h"

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

void extendTemplate(const TechniqueFinder& finder, int digit, int row, const CellSet& taken,
                    const CellSet& open, std::vector<CellSet>& templates) {
    finder.work(1);
    while (row < finder.size() && finder.places(row, digit) == 0)
        ++row;
    if (row < finder.size()) {
        for (const int cell : open& finder.cellsOf(row))
            extendTemplate(finder, digit, row + 1, taken | CellSet::ofOne(cell), open - finder.peers(cell),
                           templates);
        return;
    }
    for (int house = 2 * finder.size(); house < finder.houseCount(); ++house)
        if (finder.places(house, digit) != 0 && !taken.meets(finder.cellsOf(house)))
            return;
    templates.push_back(taken);
}

CellSet commonTo(std::span<const CellSet> templates) {
    CellSet common = templates.empty() ? CellSet() : templates.front();
    for (const CellSet& cells : templates)
        common &= cells;
    return common;
}

/// For each digit, the templates that keep clear of the cells which another digit is sure to take.
std::vector<std::vector<CellSet>> compatibleTemplates(const TechniqueFinder& finder) {
    std::vector<std::vector<CellSet>> all;
    for (int digit = 1; digit <= finder.size(); ++digit)
        all.push_back(templatesOf(finder, digit));
    for (std::size_t dropped = 1; std::exchange(dropped, 0) > 0;)
        for (const std::vector<CellSet>& sure : all)
            for (const CellSet taken = commonTo(sure); std::vector<CellSet> & other : all)
                if (&other != &sure)
                    dropped += std::erase_if(other, [&](const CellSet& cells) { return cells.meets(taken); });
    return all;
}

} // namespace

std::vector<CellSet> templatesOf(const TechniqueFinder& finder, int digit) {
    std::vector<CellSet> templates;
    extendTemplate(finder, digit, 0, {}, finder.holders(digit), templates);
    return templates;
}

CellSet outsideTemplates(const TechniqueFinder& finder, int digit, std::span<const CellSet> templates) {
    CellSet outside = finder.holders(digit);
    for (const CellSet& cells : templates)
        outside = outside - cells;
    return outside;
}

void findTemplateSteps(TechniqueFinder& finder) {
    if (finder.size() > largestWithTemplates)
        return;
    const std::vector<std::vector<CellSet>> all = compatibleTemplates(finder);
    for (int digit = 1; digit <= finder.size(); ++digit) {
        const std::vector<CellSet>& templates = all[digit - 1];
        if (templates.empty())
            continue;
        const CellSet outside = outsideTemplates(finder, digit, templates);
        Deduction placing{.digits = only(digit), .sum = static_cast<int>(templates.size())};
        finder.mark(placing, finder.holders(digit) - outside, only(digit));
        Deduction removing = placing;
        for (const int cell : commonTo(templates))
            placing.placements.push_back({cell, digit});
        finder.eliminate(removing, outside, only(digit));
        finder.report(std::move(placing));
        finder.report(std::move(removing));
    }
}

} // namespace puzzlebench::sudoku::logic
