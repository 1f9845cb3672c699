#include "ui/drawing/motion.h"

#include <QSettings>

#include <algorithm>

namespace puzzlebench {

bool motionIsWanted() {
    return QSettings().value("motion", true).toBool();
}

void setMotionWanted(bool wanted) {
    QSettings().setValue("motion", wanted);
}

double travelled(const Scene& scene) {
    const double time = isMoving(scene) ? std::max(scene.progress, 0.0) : 1;
    return time * time * (3 - 2 * time);
}

QRectF between(const QRectF& from, const QRectF& to, double share, double lift) {
    const QPointF rise(0, 4 * lift * share * (1 - share));
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share - rise,
            from.size() + (to.size() - from.size()) * share};
}

std::vector<Passage> passagesIn(const Scene& scene, int slotCount, Value empty) {
    constexpr std::size_t mostFollowed = 24;
    std::vector<Passage> passages;
    for (int slot = 0; slot < slotCount && isMoving(scene); ++slot) {
        if (scene.before[slot] == scene.board[slot])
            continue;
        if (scene.before[slot] != empty)
            passages.push_back({slot, scene.before[slot], 1 - travelled(scene), false});
        if (scene.board[slot] != empty)
            passages.push_back({slot, scene.board[slot], travelled(scene), true});
        if (passages.size() > mostFollowed)
            return {};
    }
    return passages;
}

Scene without(const std::vector<Passage>& passages, Scene scene, Value empty) {
    for (const Passage& passage : passages)
        scene.board[passage.slot] = empty;
    return scene;
}

void paintChipInPassage(Canvas& canvas, const QRectF& rect, const QString& text) {
    const Theme& theme = canvas.theme();
    const double side = std::min(rect.width(), rect.height());
    canvas.box(rect, {.fill = theme.accentSoft, .outline = theme.accent, .width = 1.5, .radius = side / 8});
    canvas.text(inset(rect, side / 12), text, {.size = side * 0.52});
}

void paintFlash(Canvas& canvas, const Scene& scene, const QRectF& rect) {
    if (!isMoving(scene) || scene.step.kind() != StepKind::DeadEnd || rect.isEmpty())
        return;
    const auto red = [&](double strength) {
        QColor colour = canvas.theme().bad;
        colour.setAlphaF(static_cast<float>(std::clamp(strength, 0.0, 1.0)));
        return colour;
    };
    const double time = scene.progress;
    const double reach = std::clamp(std::min(rect.width(), rect.height()) / 4, 8.0, 16.0);
    canvas.box(rect, {.fill = red(2 * time * (1 - time)), .radius = reach / 3});
    canvas.box(inset(rect, -reach * time),
               {.outline = red(1 - time * time), .width = 3, .radius = reach * (0.3 + time)});
}

void paintDeadEnd(Canvas& canvas, const Painter& painter, const Scene& scene) {
    if (isMoving(scene) && scene.step.focus != noSlot)
        paintFlash(canvas, scene, painter.focusRect(scene, scene.step.focus));
}

} // namespace puzzlebench
