#pragma once

#include "solvers/puzzles/sudoku/model/cells.h"

#include <QPointF>
#include <QSizeF>

namespace puzzlebench::sudoku {

/// 0xAARRGGBB, as it would be on white paper. The painter adapts it to the theme.
using Colour = std::uint32_t;

inline constexpr Colour noColour = 0;
inline constexpr Colour black = 0xFF000000;
inline constexpr Colour white = 0xFFFFFFFF;

/// Part of the picture of a clue, or a drawing that is no clue. Lengths are in cells, and points count from
/// the top left corner of the grid.
struct Graphic {
    enum class Type {
        Shade,         ///< under the cells
        Outline,       ///< around the cells, as around a box
        DashedOutline, ///< just inside the cells, with the label in the corner of the first
        Line,          ///< through the points
        Arrow,         ///< the same, with a head at the last
        Ellipse,       ///< around the one point, with the label in it
        Rectangle,     ///< likewise
        Text,          ///< the label alone
    };

    Type type = Type::Shade;
    Cells cells;
    std::vector<QPointF> points;
    QString label;
    Colour stroke = noColour;
    Colour fill = noColour;
    Colour ink = black; ///< of the label
    double width = 0.02;
    /// Of a shape. The height is also that of a text's letters.
    QSizeF size{0, 0};
    double angle = 0; ///< clockwise, in degrees

    bool operator==(const Graphic&) const = default;
};

using Graphics = std::vector<Graphic>;

inline QPointF centreOf(const Shape& shape, int cell) {
    return {shape.column(cell) + 0.5, shape.row(cell) + 0.5};
}

/// The mean of their centres.
inline QPointF centreOf(const Shape& shape, const Cells& cells) {
    QPointF sum;
    for (const int cell : cells)
        sum += centreOf(shape, cell);
    return sum / static_cast<double>(cells.size());
}

} // namespace puzzlebench::sudoku
