#include "ui/watch/tree/tree_diagram.h"

#include "solvers/tracing/tidy_layout.h"

namespace puzzlebench::tracing {
namespace {

/// From an item's middle to the top of its label, and to the foot of its size.
constexpr double headroom = 23;
constexpr double footroom = 42;

bool isTriangle(const Item& item) {
    return item.form == Item::Form::Folded || item.form == Item::Form::Bundle;
}

Symbol symbolOf(const Item& item) {
    if (item.form == Item::Form::Rejected)
        return Symbol::Rejected;
    if (item.node.settled > 0)
        return std::array{Symbol::Loss, Symbol::Draw, Symbol::Win}.at(item.node.result + 1);
    if (isTriangle(item)) {
        if (item.node.solutions > 0)
            return Symbol::Solved;
        if (item.failed())
            return Symbol::Failed;
        return item.form == Item::Form::Bundle ? Symbol::Bundle : Symbol::Folded;
    }
    if (item.node.ending == Ending::Solution)
        return Symbol::Solution;
    if (!item.children.empty())
        return Symbol::Guess;
    switch (item.node.ending) {
    case Ending::DeadEnd:
        return Symbol::DeadEnd;
    case Ending::NewState:
        return Symbol::State;
    case Ending::KnownState:
        return Symbol::Merged;
    default:
        return item.onPath ? Symbol::Guess : Symbol::Leaf;
    }
}

/// "12,345", "123k", "12M".
QString inFewDigits(std::int64_t number) {
    if (number < 100'000)
        return grouped(number);
    return number < 10'000'000 ? grouped(number / 1000) + 'k' : grouped(number / 1'000'000) + 'M';
}

std::int64_t stepsIn(const Node& node) {
    return node.last - node.first + 1;
}

} // namespace

TreeDiagram::TreeDiagram(Outline outline, std::int64_t moment, bool isGame)
    : Diagram(moment), outline_(std::move(outline)), isGame_(isGame) {
    constexpr double gap = 8;
    std::vector<std::vector<Label>> around;
    std::vector<Contour> contours;
    for (const Item& item : outline_.items) {
        const double reach = isTriangle(item) ? 14 : 10;
        Extent room{-reach, reach};
        for (const Label& label : around.emplace_back(
                 isDrawn(static_cast<int>(contours.size())) ? labelsOf(item) : std::vector<Label>()))
            room = {std::min(room.left, label.rect.left()), std::max(room.right, label.rect.right())};
        contours.emplace_back(isTriangle(item) ? 2 : 1, room);
    }
    const std::vector<double> across = layOutTidily(outline_.items, contours, gap);

    QSizeF whole;
    for (std::size_t place = 0; const Item& item : outline_.items) {
        const QPointF middle(across[place], (outline_.isForest ? headroom + 2 - levelHeight : 12) +
                                                item.level * levelHeight);
        const Extent room = contours[place].front();
        const QRectF rect(QPointF(room.left, item.parent < 0 ? -12 : -headroom),
                          QPointF(room.right, isTriangle(item) ? footroom : 12));
        middles_.push_back(middle);
        addSpot({rect.translated(middle), item.moment, item.node.first, item.unfolded});
        for (Label& label : around[place++]) {
            label.rect.translate(middle);
            addLabel(std::move(label));
        }
        whole = whole.expandedTo({spots().back().rect.right(), spots().back().rect.bottom()});
    }
    makeKey();
    finish(whole, outline_.current);
}

std::vector<Diagram::Label> TreeDiagram::labelsOf(const Item& item) const {
    constexpr double beside = 12;
    std::vector<Label> labels;
    // `side` is -1 for left of the item, 1 for right, and 0 for over or under it.
    const auto add = [&](const QString& text, int side, double top, Label::Tone tone) {
        const double width = roomFor(text);
        const double middle = side * (beside + width / 2);
        labels.push_back({{middle - width / 2, top, width, labelHeight}, text, tone, item.ahead});
    };
    const Label::Tone offPath = item.form == Item::Form::Rejected ? Label::Tone::Muted : Label::Tone::Plain;
    add(item.label, 0, -headroom, item.onPath ? Label::Tone::Path : offPath);
    if (isTriangle(item)) {
        const std::int64_t found = item.node.settled > 0 ? 0 : item.node.solutions;
        add(inFewDigits(found > 0 ? found : stepsIn(item.node)), 0, 15, Label::Tone::Muted);
        add(found > 0 ? Tr::tr("found") : Tr::tr("steps"), 0, 15 + labelHeight, Label::Tone::Muted);
    } else if (item.form == Item::Form::Single) {
        if (!item.question.isEmpty())
            add(item.question, -1, -labelHeight / 2, Label::Tone::Strong);
        if (item.node.forced > 0 && !isGame_) // "+1" would read as a result
            add('+' + inFewDigits(item.node.forced), 1, -labelHeight / 2, Label::Tone::Muted);
    }
    return labels;
}

void TreeDiagram::makeKey() {
    const std::array<std::pair<Symbol, const char*>, 11> meanings{
        {{Symbol::Win, Tr::noop("1st player wins")},
         {Symbol::Draw, Tr::noop("draw")},
         {Symbol::Loss, Tr::noop("2nd player wins")},
         {Symbol::Rejected, Tr::noop("rejected")},
         {Symbol::DeadEnd, Tr::noop("dead end")},
         {Symbol::Solution, Tr::noop("solution")},
         {Symbol::Failed, Tr::noop("failed")},
         {Symbol::State, Tr::noop("new state")},
         {Symbol::Merged, Tr::noop("met before")},
         {Symbol::Solved, Tr::noop("solutions")},
         {Symbol::Folded, Tr::noop("folded")}}};
    const auto items = std::span(outline_.items).subspan(outline_.isForest ? 1 : 0);
    if (!isGame_ && std::ranges::any_of(
                        items, [](const Item& item) { return !isTriangle(item) && item.node.forced > 0; }))
        addToKey(Symbol::Guess, Tr::tr("+n forced"));
    for (const auto& [symbol, meaning] : meanings)
        if (std::ranges::find(items, symbol, symbolOf) != items.end())
            addToKey(symbol, Tr::tr(meaning));
}

void TreeDiagram::paintShapes(Canvas& canvas) const {
    for (std::size_t place = 1; place < middles_.size(); ++place)
        if (isDrawn(outline_.items[place].parent))
            paintEdge(canvas, place);
    for (std::size_t place = 0; place < middles_.size(); ++place)
        if (isDrawn(static_cast<int>(place)) && spots()[place].rect.intersects(canvas.visible()))
            paintItem(canvas, place);
}

void TreeDiagram::paintEdge(Canvas& canvas, std::size_t place) const {
    const Theme& theme = canvas.theme();
    const Item& item = outline_.items[place];
    const QPointF from = middles_[item.parent] + QPointF(0, 8);
    const QPointF to = middles_[place] - QPointF(0, item.label.isEmpty() ? 8 : headroom + 1);
    if (!inset(QRectF(from, to).normalized(), -2).intersects(canvas.visible()))
        return;
    if (item.onPath)
        canvas.line(from, to, theme.accent, 2.6);
    else // a line of one pixel at most is many times faster to draw
        canvas.line(
            from, to,
            mix(theme.muted, theme.paper, item.ahead || item.form == Item::Form::Rejected ? 0.7 : 0.2),
            std::min(1.0, 1 / canvas.scale()));
}

void TreeDiagram::paintItem(Canvas& canvas, std::size_t place) const {
    const Theme& theme = canvas.theme();
    const Item& item = outline_.items[place];
    const QPointF middle = middles_[place];
    if (static_cast<int>(place) == current()) {
        const QRectF halo = isTriangle(item) ? QRectF(-15, -9, 30, 25) : QRectF(-10, -10, 20, 20);
        canvas.box(halo.translated(middle),
                   {theme.guessSoft, theme.guess, 1.5, isTriangle(item) ? 4.0 : 10.0});
    }
    if (item.form == Item::Form::Levels) {
        for (int dot = -1; dot <= 1; ++dot)
            canvas.ellipse({middle + QPointF(-1.5, 5 * dot - 1.5), QSizeF(3, 3)}, {theme.accent});
        return;
    }
    canvas.painter().setOpacity(item.ahead ? 1 - fading : 1);
    const bool foldedGame = isTriangle(item) && item.node.settled > 0;
    if (foldedGame)
        paintSymbol(canvas, Symbol::Folded, middle);
    paintSymbol(canvas, symbolOf(item), middle - QPointF(0, foldedGame ? 1 : 0));
    canvas.painter().setOpacity(1);
}

QString TreeDiagram::title() const {
    return isGame_ ? Tr::tr("Game tree") : Tr::tr("Search tree");
}

int TreeDiagram::neighbour(Direction direction) const {
    const Item& item = outline_.items[current()];
    if (direction == Direction::Down)
        return item.children.empty() ? -1 : item.children.front();
    if (direction == Direction::Up || item.parent < 0)
        return item.parent;
    const int beside = current() + (direction == Direction::Left ? -1 : 1);
    return beside < std::ssize(outline_.items) && outline_.items[beside].parent == item.parent ? beside : -1;
}

QString TreeDiagram::describe(int spot) const {
    const Item& item = outline_.items[spot];
    const Node& node = item.node;
    if (item.form == Item::Form::Levels)
        return Tr::tr("%1 of guesses are left out here.").arg(item.label);
    if (item.form == Item::Form::Rejected)
        return Tr::tr("Rejected without being tried: %1").arg(item.label);
    QString heading = item.parent < 0 ? Tr::tr("The start") : Tr::tr("Guess: %1").arg(item.guess.whole());
    if (node.phase && !node.bundle)
        heading = item.guess.whole();
    else if (item.form == Item::Form::Bundle)
        heading = Tr::tr("Other guesses");
    else if (node.forced > 0)
        heading += Tr::tr(", then %1").arg(Tr::tr("%Ln forced steps", nullptr, node.forced));
    QString text =
        heading + '\n' +
        Tr::tr("Steps %1 to %2: %3, %4")
            .arg(grouped(node.first), grouped(node.last), Tr::tr("%Ln guesses", nullptr, node.guesses),
                 Tr::tr("%Ln solutions", nullptr, node.solutions));
    if (node.open)
        text += Tr::tr(" so far");
    if (node.settled > 0)
        text += '\n' + QStringList{Tr::tr("The first player loses."), Tr::tr("It is a draw."),
                                   Tr::tr("The first player wins.")}[node.result + 1];
    if (item.form == Item::Form::Folded && node.held == 1)
        text += '\n' + Tr::tr("Its inside is too old to be kept.");
    return text;
}

} // namespace puzzlebench::tracing
