#pragma once

#include "ui/watch/tree/tracer.h"

#include <QWidget>

namespace puzzlebench::tracing {

/// Shows the tracer's diagram, which grows and shifts from step to step: a tree folded until it fits, and
/// otherwise the part around the current spot, until the user moves it.
class DiagramView : public QWidget {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.4;

    explicit DiagramView(Tracer& tracer);

    void zoomBy(double factor);
    bool showsWhole() const { return whole_; }
    /// The whole diagram however small, or else the current spot at a legible size.
    void showWhole(bool whole);

    QRectF toPixels(const QRectF& units) const {
        return {origin_ + units.topLeft() * scale_, units.size() * scale_};
    }

Q_SIGNALS:
    void framingChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeDiagram();
    void frame();
    void zoomAround(QPointF pixel, double factor);
    void panBy(QPointF pixels);
    void goTo(int spot);
    void moveOrPan(Diagram::Direction direction, QPointF way, bool pans);
    int spotAt(QPointF pixel) const;
    QRectF room() const;

    Tracer& tracer_;
    DiagramPtr diagram_;
    QPointF origin_;
    double scale_ = 1;
    std::optional<double> chosenScale_;
    bool whole_ = false;
    bool following_ = true;
    /// The spot last gone to. It keeps its place on screen as the rest shifts around it.
    std::optional<Diagram::Spot> visited_;
    std::optional<QPointF> grip_;
    bool dragged_ = false;
};

} // namespace puzzlebench::tracing
