#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/constraints/different_digits.h"
#include "solvers/puzzles/sudoku/constraints/kinds.h"

namespace puzzlebench::sudoku {
namespace {

class Window : public DifferentDigits {
public:
    Window(const Shape& shape, Cells cells)
        : DifferentDigits(windoku, shape, std::move(cells), House::Type::ExtraBlock) {}

    QString name() const override { return Tr::tr("the window at %1").arg(firstCell()); }
    std::vector<Graphic> graphics() const override { return {{Graphic::Type::Shade, cells()}}; }
};

/// Windows are as large as boxes, and stand one cell from the rim and from each other.
Constraints makeWindows(const Shape& shape) {
    const int side = shape.boxRows;
    Constraints windows;
    for (int top = 1; top + side < shape.size(); top += side + 1)
        for (int left = 1; left + side < shape.size(); left += side + 1) {
            Cells cells;
            for (int at = 0; at < shape.size(); ++at)
                cells.push_back((top + at / side) * shape.size() + left + at % side);
            windows.push_back(std::make_shared<Window>(shape, cells));
        }
    return windows;
}

QString windowRefusal(const Shape& shape) {
    return shape.boxRows == shape.boxColumns
               ? ""
               : Tr::tr("windoku needs square boxes, as in a grid of 4, 9, 16 or 25");
}

} // namespace

constinit const ConstraintKind windoku{
    .id = Tr::noop("windoku"),
    .sentence = Tr::noop("Each shaded window holds every digit once."),
    .shared = {&diagonals, Tr::noop("Each diagonal and each shaded window holds every digit once.")},
    .gesture = Switch{makeWindows, windowRefusal},
};

} // namespace puzzlebench::sudoku
