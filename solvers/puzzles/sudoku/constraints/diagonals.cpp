#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/constraints/different_digits.h"
#include "solvers/puzzles/sudoku/constraints/kinds.h"

namespace puzzlebench::sudoku {
namespace {

class Diagonal : public DifferentDigits {
public:
    Diagonal(const Shape& shape, Cells cells)
        : DifferentDigits(diagonals, shape, std::move(cells), House::Type::ExtraLine) {}

    QString name() const override { return Tr::tr("the diagonal from %1").arg(firstCell()); }
    std::vector<Graphic> graphics() const override {
        const double side = shape().size();
        const double top = cells().front() == 0 ? 0 : side;
        return {{.type = Graphic::Type::Line, .points = {{top, 0}, {side - top, side}}}};
    }
};

Constraints makeDiagonals(const Shape& shape) {
    Cells falling;
    Cells rising;
    for (int row = 0; row < shape.size(); ++row) {
        falling.push_back(row * shape.size() + row);
        rising.push_back(row * shape.size() + shape.size() - 1 - row);
    }
    return {std::make_shared<Diagonal>(shape, falling), std::make_shared<Diagonal>(shape, rising)};
}

} // namespace

constinit const ConstraintKind diagonals{
    .id = Tr::noop("diagonals"),
    .sentence = Tr::noop("Each diagonal holds every digit once."),
    .gesture = Switch{makeDiagonals},
};

} // namespace puzzlebench::sudoku
