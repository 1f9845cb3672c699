#pragma once

#include "ui/drawing/painter.h"
#include "ui/watch/code/code_text.h"
#include "ui/watch/tree/diagram.h"

namespace puzzlebench {

/// One moment of a run or a race, laid out to be read from the back of a room. Present shows it, and the
/// exports of slides write it.
struct Slide {
    static constexpr QSize size{1280, 720};

    /// A board with its words. A race has two.
    struct Lane {
        QString title;
        QString counters;
        Scene scene;
        QString caption;
        bool captionIsAnswer = false;
    };

    std::vector<Lane> lanes;
    /// Both stand beside a single lane, where they are not empty.
    tracing::CodeText code;
    tracing::DiagramPtr diagram;

    /// For TreeOptions::room.
    static QSizeF roomForTree(bool withCode);
};

/// The rules, and the choices that this puzzle makes among them.
QString questionOf(const Puzzle& puzzle);

/// Before the first step, its caption is the question.
Slide::Lane laneAt(const Puzzle& puzzle, const Method& method, const Frame& frame);

/// As large as fits, in the middle of the frame.
void paintSlide(QPainter& device, const QRectF& frame, const Slide& slide, const Painter& painter,
                const Theme& theme);

} // namespace puzzlebench
