#pragma once

// What painters share to draw a step that is under way. They go by the difference between Scene::before and
// the board, so a step backwards needs no code of its own.

#include "ui/drawing/painter.h"

namespace puzzlebench {

inline bool isMoving(const Scene& scene) {
    return !scene.before.empty() && scene.progress < 1;
}

/// The setting View > Show Motion.
bool motionIsWanted();
void setMotionWanted(bool wanted);

/// The share of the way that moving things have come. They start and land gently.
double travelled(const Scene& scene);

/// `share` of the way along an arc, which rises by `lift` in the middle.
QRectF between(const QRectF& from, const QRectF& to, double share, double lift = 0);

/// A value on its way between its slot and the place where it waits, in either direction.
struct Passage {
    int slot = noSlot;
    Value value = 0;
    /// 0 where it waits, 1 in its slot.
    double share = 0;
    bool arriving = false;
};

/// For the first `slotCount` slots. None where so many have changed that the eye could not follow.
std::vector<Passage> passagesIn(const Scene& scene, int slotCount, Value empty);
/// What holds still meanwhile.
Scene without(const std::vector<Passage>& passages, Scene scene, Value empty);

/// A number from a tray, somewhere on its way.
void paintChipInPassage(Canvas& canvas, const QRectF& rect, const QString& text);

/// One red pulse over the place where a step failed, and a ring that spreads from it. Nothing unless the
/// scene is a dead end under way.
void paintFlash(Canvas& canvas, const Scene& scene, const QRectF& rect);
/// The flash over the step's focus.
void paintDeadEnd(Canvas& canvas, const Painter& painter, const Scene& scene);

} // namespace puzzlebench
