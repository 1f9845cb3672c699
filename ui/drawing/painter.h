#pragma once

#include "solvers/core/model/puzzle.h"
#include "ui/drawing/canvas.h"
#include "ui/workspace/scene.h"

namespace puzzlebench {

/// Where a cell of Puzzle::traits is drawn.
struct CellPlace {
    int cell = 0;
    QRectF rect;
    /// What names the cell, where shading would hide that.
    QString label;
};

/// Draws one puzzle, for the screen, thumbnails and every export alike. It never changes, and may be used
/// from any thread. About 600 units fill the window, so 14 is small text.
class Painter {
public:
    virtual ~Painter() = default;
    virtual QSizeF size(const Scene& scene) const = 0;
    virtual void paint(Canvas& canvas, const Scene& scene) const = 0;
    /// The cells to shade. One may lie in several places, and one that the puzzle fixes in none.
    virtual std::vector<CellPlace> cellPlaces(const Scene& /*scene*/) const { return {}; }
    /// Where the slot that a step has in focus is drawn; empty where it has no place of its own.
    virtual QRectF focusRect(const Scene& /*scene*/, int /*slot*/) const { return {}; }
};

using PainterPtr = std::shared_ptr<const Painter>;

/// A painter that keeps its puzzle alive and knows its class.
template <class Concrete>
class PainterOf : public Painter {
public:
    explicit PainterOf(const PuzzlePtr& puzzle) : puzzle_(std::static_pointer_cast<const Concrete>(puzzle)) {}
    const Concrete& puzzle() const { return *puzzle_; }
    /// For a worker to own.
    const std::shared_ptr<const Concrete>& sharedPuzzle() const { return puzzle_; }

private:
    std::shared_ptr<const Concrete> puzzle_;
};

/// Draws the scene as large as fits, in the middle of the frame.
void paintInto(QPainter& device, const QRectF& frame, const Painter& painter, const Scene& scene,
               const Theme& theme);

} // namespace puzzlebench
