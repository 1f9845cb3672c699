#include "ui/watch/tree/diagram_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

#include <cmath>

namespace puzzlebench::tracing {
namespace {

constexpr double legibleScale = 0.85;
constexpr double ampleScale = 1.3;

/// The start nearest to `start` at which the content leaves no room unused. Less content than room is put
/// `slack` of the way across.
double keptInRoom(double start, double content, double room, double slack) {
    return content <= room ? (room - content) * slack : std::clamp(start, room - content, 0.0);
}

/// The shortest move that brings a point into a range.
double moveInto(double point, double from, double to) {
    return std::clamp(point, from, std::max(from, to)) - point;
}

void showTip(QWidget& widget, QPoint pixel, const QString& text) {
    QToolTip::showText(widget.mapToGlobal(pixel),
                       "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>", &widget);
}

} // namespace

DiagramView::DiagramView(Tracer& tracer) : tracer_(tracer) {
    setObjectName("diagram");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&tracer, &Tracer::changed, this, &DiagramView::takeDiagram);
}

void DiagramView::zoomBy(double factor) {
    const bool onCurrent = following_ && diagram_ && diagram_->current() >= 0;
    zoomAround(onCurrent ? toPixels(diagram_->spots()[diagram_->current()].rect).center() : room().center(),
               factor);
}

void DiagramView::showWhole(bool whole) {
    whole_ = whole;
    following_ = true;
    chosenScale_.reset();
    frame();
    Q_EMIT framingChanged();
}

void DiagramView::takeDiagram() {
    const DiagramPtr before = std::exchange(diagram_, tracer_.diagram());
    if (!diagram_) {
        visited_.reset();
        showWhole(false);
        return;
    }
    if (before && before->current() >= 0) {
        const std::int64_t key = visited_ && visited_->moment == diagram_->moment()
                                     ? visited_->key
                                     : before->spots()[before->current()].key;
        const int from = before->spotWithKey(key);
        const int to = diagram_->spotWithKey(key);
        if (from >= 0 && to >= 0)
            origin_ += (before->spots()[from].rect.topLeft() - diagram_->spots()[to].rect.topLeft()) * scale_;
    }
    if (hasFocus() && diagram_->current() >= 0)
        setAccessibleDescription(diagram_->describe(diagram_->current()));
    frame();
}

QRectF DiagramView::room() const {
    const QRectF inner = QRectF(rect()).adjusted(10, 4, -10, -4 - Diagram::keyHeight);
    return {inner.topLeft(), inner.size().expandedTo({1, 1})};
}

void DiagramView::frame() {
    tracer_.setRoom(whole_ || chosenScale_ ? QSizeF() : room().size() / legibleScale);
    if (!diagram_)
        return;
    const QRectF area = room();
    const QSizeF extent = diagram_->extent();
    const double across = area.width() / extent.width();
    const double fitting = std::min({across, area.height() / extent.height(), ampleScale});
    // A tree that no folding could fit is still shown whole if that leaves it nearly legible.
    const bool nearlyFits = diagram_->isTree() && fitting > legibleScale * 0.8;
    const double otherwise =
        std::max(legibleScale, diagram_->isTree() ? fitting : std::min(across, ampleScale));
    const double legible = nearlyFits ? fitting : otherwise;
    scale_ = whole_ ? fitting : chosenScale_.value_or(legible);

    if (following_ && diagram_->current() >= 0) {
        // Room stays free under it for its children.
        const QPointF spot = toPixels(diagram_->spots()[diagram_->current()].rect).center();
        const QRectF middle =
            area.adjusted(area.width() * 0.3, area.height() * 0.3, -area.width() * 0.3, -area.height() * 0.4);
        origin_ += QPointF(moveInto(spot.x(), middle.left(), middle.right()),
                           moveInto(spot.y(), middle.top(), middle.bottom()));
    }
    const QPointF start = origin_ - area.topLeft();
    origin_ = area.topLeft() + QPointF(keptInRoom(start.x(), extent.width() * scale_, area.width(), 0.5),
                                       keptInRoom(start.y(), extent.height() * scale_, area.height(), 0));
    update();
}

void DiagramView::zoomAround(QPointF pixel, double factor) {
    constexpr double smallest = 0.05;
    constexpr double largest = 4;
    chosenScale_ = std::clamp(scale_ * factor, std::min(smallest, scale_), largest);
    origin_ = pixel - (pixel - origin_) * (*chosenScale_ / scale_);
    whole_ = false;
    frame();
    Q_EMIT framingChanged();
}

void DiagramView::panBy(QPointF pixels) {
    // While all of it shows there is nowhere to go, and no reason to stop following.
    const bool wasFollowing = std::exchange(following_, false);
    const QPointF before = origin_;
    origin_ += pixels;
    frame();
    following_ = wasFollowing && origin_ == before;
}

int DiagramView::spotAt(QPointF pixel) const {
    const bool overKey = pixel.y() > height() - Diagram::keyHeight;
    return diagram_ && !overKey ? diagram_->spotAt((pixel - origin_) / scale_) : -1;
}

void DiagramView::goTo(int spot) {
    if (spot < 0)
        return;
    visited_ = diagram_->spots()[spot];
    following_ = true;
    if (!tracer_.goTo(*visited_))
        showTip(*this, toPixels(visited_->rect).center().toPoint(),
                Tr::tr("That moment is too far back: its board is no longer kept."));
}

bool DiagramView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const QPoint pixel = static_cast<QHelpEvent*>(event)->pos();
    if (const int spot = spotAt(pixel); spot >= 0)
        showTip(*this, pixel,
                diagram_->describe(spot) + '\n' +
                    (diagram_->isTree() ? Tr::tr("Click for its board. Double-click to unfold or fold.")
                                        : Tr::tr("Click for its board.")));
    else
        QToolTip::hideText();
    return true;
}

void DiagramView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    if (!diagram_)
        return;
    {
        Canvas canvas(painter, theme, origin_, scale_, rect());
        diagram_->paintParts(canvas);
    }
    const QRectF key(0, height() - Diagram::keyHeight, width(), Diagram::keyHeight);
    painter.fillRect(key, theme.paper);
    Canvas canvas(painter, theme, {}, 1, rect());
    diagram_->paintKey(canvas, key.adjusted(10, 0, -2, 0));
    if (hasFocus())
        canvas.box(inset(rect(), 1.5), {.outline = theme.accent, .radius = 4});
}

void DiagramView::resizeEvent(QResizeEvent* /*event*/) {
    frame();
}

void DiagramView::mousePressEvent(QMouseEvent* event) {
    dragged_ = false;
    if (event->button() == Qt::LeftButton)
        grip_ = event->position();
    else if (const int spot = spotAt(event->position()); spot >= 0 && event->button() == Qt::RightButton)
        tracer_.toggleFold(diagram_->spots()[spot]);
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_) {
        setCursor(spotAt(event->position()) >= 0 ? Qt::PointingHandCursor : Qt::OpenHandCursor);
        return;
    }
    const QPointF moved = event->position() - *grip_;
    dragged_ = dragged_ || moved.manhattanLength() >= QApplication::startDragDistance();
    if (dragged_) {
        grip_ = event->position();
        panBy(moved);
    }
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(grip_, std::nullopt) || dragged_)
        return;
    visited_.reset();
    goTo(spotAt(event->position()));
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The first click has opened the node, which may have moved it from under the pointer.
    if (event->button() != Qt::LeftButton)
        mousePressEvent(event);
    else if (visited_)
        tracer_.toggleFold(*visited_);
}

void DiagramView::wheelEvent(QWheelEvent* event) {
    const QPointF turn = event->angleDelta();
    if (event->modifiers() & Qt::ControlModifier) {
        following_ = false;
        zoomAround(event->position(), std::pow(1.25, turn.y() / 120));
    } else {
        panBy((event->modifiers() & Qt::ShiftModifier ? turn.transposed() : turn) / 2);
    }
}

void DiagramView::moveOrPan(Diagram::Direction direction, QPointF way, bool pans) {
    constexpr double stride = 60;
    if (pans)
        panBy(-way * stride);
    else
        goTo(diagram_->neighbour(direction));
}

void DiagramView::keyPressEvent(QKeyEvent* event) {
    using Direction = Diagram::Direction;
    const bool shifted = event->modifiers() & Qt::ShiftModifier;
    switch (diagram_ ? event->key() : Qt::Key_unknown) {
    case Qt::Key_Up:
        moveOrPan(Direction::Up, {0, -1}, shifted);
        break;
    case Qt::Key_Down:
        moveOrPan(Direction::Down, {0, 1}, shifted);
        break;
    case Qt::Key_Left:
        moveOrPan(Direction::Left, {-1, 0}, shifted);
        break;
    case Qt::Key_Right:
        moveOrPan(Direction::Right, {1, 0}, shifted);
        break;
    case Qt::Key_Home:
        goTo(0);
        break;
    case Qt::Key_Space:
        if (diagram_->isTree())
            tracer_.toggleFold(diagram_->spots()[diagram_->current()]);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        zoomBy(zoomStep);
        break;
    case Qt::Key_Minus:
        zoomBy(1 / zoomStep);
        break;
    case Qt::Key_0:
        showWhole(!whole_);
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace puzzlebench::tracing
