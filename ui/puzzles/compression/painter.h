#pragma once

#include "solvers/puzzles/compression/puzzle.h"
#include "ui/drawing/painter.h"
#include "ui/puzzles/compression/fenwick_tree.h"

namespace puzzlebench::compression {

/// The input above the output, wrapped into bands of which a few show at a time; below them, the charts.
class CompressionPainter : public PainterOf<Compression> {
public:
    explicit CompressionPainter(const PuzzlePtr& shared);

    /// Whether the board holds every place. One more cell then follows them, to add a number.
    bool showsWhole() const { return puzzle().isShownWhole(); }
    int placesInView() const { return bands_ * columns_; }
    /// The view follows the place that is being rewritten.
    int firstInView(const Board& board) const;
    /// Empty for a place that is out of view.
    QRectF inputRect(int place, const Board& board) const;
    QRectF outputRect(int place, const Board& board) const;

    QSizeF size(const Scene& scene) const override;
    void paint(Canvas& canvas, const Scene& scene) const override;
    QRectF focusRect(const Scene& scene, int slot) const override;

private:
    int cells() const { return puzzle().placesShown() + (showsWhole() ? 1 : 0); }
    qint64 valueAt(int place, const Board& board) const;
    qint64 codeAt(int place, const Board& board) const;
    /// Whether the place's value does not come again before `end`.
    bool isLastBefore(int end, int place, const Board& board) const;

    FenwickView treeOn(const Board& board) const;
    void paintPlace(Canvas& canvas, const Scene& scene, int place) const;
    void paintWindow(Canvas& canvas, const Scene& scene) const;
    QString legend(const Scene& scene) const;

    int columns_;
    int bands_;
    QSizeF cell_;
};

} // namespace puzzlebench::compression
