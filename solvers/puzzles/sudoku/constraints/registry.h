#pragma once

#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/model/layout.h"

#include <memory>

namespace puzzlebench::sudoku {

/// One of the values of the field `rules`. People see its name through `tr`.
struct Rule {
    const char* name;
    bool Variant::* applies;
};

inline constexpr std::array<Rule, 4> allRules{{{QT_TR_NOOP("diagonals"), &Variant::diagonals},
                                               {QT_TR_NOOP("windoku"), &Variant::windoku},
                                               {QT_TR_NOOP("anti-king"), &Variant::antiKing},
                                               {QT_TR_NOOP("anti-knight"), &Variant::antiKnight}}};

/// Kept, since building a layout takes longer than solving most puzzles.
const std::shared_ptr<const Layout>& plainNine();

/// From the fields `box`, `rules`, `regions` and `cages`. An InputError names the cells that are at fault.
std::shared_ptr<const Layout> readLayout(const Fields& fields);

/// As the fields `regions` and `cages` hold them.
QJsonArray regionsToJson(const Shape& shape, const std::vector<int>& regions);
QJsonArray cagesToJson(const Shape& shape, const std::vector<Cage>& cages);

/// "r1c1, r1c2", cut short where there are many.
QString cellNames(const Shape& shape, const Cells& cells);

/// The cells in groups that hang together along edges, the largest first.
std::vector<Cells> piecesOf(const Shape& shape, Cells cells);

} // namespace puzzlebench::sudoku
