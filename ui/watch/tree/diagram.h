#pragma once

#include "ui/drawing/painter.h"

namespace puzzlebench::tracing {

enum class Symbol {
    Guess,
    Leaf,
    DeadEnd,
    Solution,
    Failed,
    Solved,
    Folded,
    Bundle,
    State,
    Merged,
    Rejected,
    Win,
    Draw,
    Loss
};

/// Draws a symbol about 14 units wide. Triangles are larger, and hang from there.
void paintSymbol(Canvas& canvas, Symbol symbol, QPointF middle);

/// A picture of a run at one moment: its tree or its layers. It is made on a worker, never changes, and has
/// only so many parts, however long the run.
class Diagram : public Painter {
public:
    enum class Direction { Up, Down, Left, Right };

    /// A part that stands for a moment.
    struct Spot {
        QRectF rect;
        std::int64_t moment = 0;
        /// The same in every diagram of the run.
        std::int64_t key = 0;
        bool unfolded = false;
    };

    struct Label {
        enum class Tone { Plain, Strong, Path, Muted };

        QRectF rect;
        QString text;
        Tone tone = Tone::Plain;
        bool ahead = false;
    };

    /// With the key underneath, for export.
    QSizeF size(const Scene& scene) const final;
    void paint(Canvas& canvas, const Scene& scene) const final;

    void paintParts(Canvas& canvas) const;
    /// As many entries as fit the width.
    void paintKey(Canvas& canvas, const QRectF& rect) const;

    QSizeF extent() const { return extent_; }
    /// The step that it shows.
    std::int64_t moment() const { return moment_; }
    const std::vector<Spot>& spots() const { return spots_; }
    const std::vector<Label>& labels() const { return labels_; }
    /// Spots are named by their place, and -1 is none.
    int current() const { return current_; }
    int spotAt(QPointF point) const;
    int spotWithKey(std::int64_t key) const;

    virtual bool isTree() const = 0;
    virtual QString title() const = 0;
    virtual int neighbour(Direction direction) const = 0;
    virtual QString describe(int spot) const = 0;

    static constexpr double keyHeight = 22;

protected:
    static constexpr double labelSize = 11.5;
    static constexpr double labelHeight = 13;
    /// How much of the paper shows through what is still to come.
    static constexpr double fading = 0.6;

    explicit Diagram(std::int64_t moment) : moment_(moment) {}

    /// Room enough for most text. Measuring would take longer than all the rest, and what is wider shrinks.
    static double roomFor(const QString& text);
    virtual void paintShapes(Canvas& canvas) const = 0;

    void addSpot(const Spot& spot) { spots_.push_back(spot); }
    void addLabel(Label label);
    void addToKey(Symbol symbol, const QString& meaning) { key_.emplace_back(symbol, meaning); }
    void finish(QSizeF extent, int current);

private:
    std::int64_t moment_;
    QSizeF extent_;
    std::vector<Spot> spots_;
    std::vector<Label> labels_;
    std::vector<std::pair<Symbol, QString>> key_;
    int current_ = -1;
};

using DiagramPtr = std::shared_ptr<const Diagram>;

} // namespace puzzlebench::tracing
