#pragma once

#include "ui/drawing/canvas.h"

namespace puzzlebench::compression {

/// A Fenwick tree over marked places, which count from 1.
struct FenwickView {
    std::vector<bool> marked;
    /// Where not 0, the nodes that add up the marks of so many places are lit.
    int summed = 0;
    /// Where not 0, so are the nodes above the place that has just lost its mark, or gained one.
    int unmarked = 0;
    int newlyMarked = 0;
};

/// Each node is a bar over the places that it counts, joined to the next node that counts them too.
void paintFenwickTree(Canvas& canvas, const QRectF& area, const FenwickView& view);

} // namespace puzzlebench::compression
