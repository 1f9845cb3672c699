#include "solvers/puzzles/groups/edits.h"
#include "ui/puzzles/groups/painter.h"
#include "ui/puzzles/groups/view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>

namespace puzzlebench::groups {
namespace {

/// The spots are the people, then these for each group.
enum class Part { Person, Card, Fewer, More };
constexpr int partsOfGroup = 3;

struct Spot {
    Part part;
    int index; ///< of the person or the group
};

class GroupsEditor : public EditorOf<GroupsPainter> {
public:
    using EditorOf::EditorOf;

    void puzzleChanged(bool /*problemChanged*/) override {
        held_.reset();
        dragged_.reset();
    }

    Board board() const override { return puzzle().teams().empty() ? puzzle().start() : puzzle().teams(); }

    void paintOver(Canvas& canvas) const override {
        const Theme& theme = canvas.theme();
        for (int group = 0; group < puzzle().groups() && canvas.shows(10); ++group) {
            for (const Part part : {Part::Fewer, Part::More}) {
                const QRectF button = rectOf({part, group});
                canvas.box(button, {.fill = theme.paper, .outline = theme.line, .radius = 7});
                canvas.text(button, part == Part::More ? "+" : "−", {.size = 18});
            }
        }
        if (!held_)
            return;
        QRectF chip = rectOf({Part::Person, *held_});
        canvas.box(inset(chip, -2), {.outline = theme.accent, .width = 3, .radius = 12});
        if (dragged_) {
            chip.moveCenter(*dragged_);
            painter().paintChip(canvas, chip, *held_, waiting);
        }
    }

    int spots() const override { return puzzle().people() + partsOfGroup * puzzle().groups(); }

    QRectF spotRect(int spot) const override { return rectOf(decode(spot)); }

    int spotAt(QPointF point) const override {
        const auto holds = [&](const QRectF& rect) { return rect.contains(point); };
        const std::vector<QRectF> chips = painter().chips(host().scene());
        if (const auto chip = std::ranges::find_if(chips, holds); chip != chips.end())
            return static_cast<int>(chip - chips.begin());
        const int group = groupAt(point) - 1;
        if (group < 0)
            return noSlot;
        const int card = puzzle().people() + partsOfGroup * group;
        for (int button = card + 1; button < card + partsOfGroup; ++button)
            if (holds(spotRect(button)))
                return button;
        return card;
    }

    QString spotName(int spot) const override {
        const auto [part, index] = decode(spot);
        if (part == Part::Card)
            return Tr::tr("Group %1: %2")
                .arg(index + 1)
                .arg(Tr::tr("%Ln seats", nullptr, puzzle().sizes()[index]));
        if (part != Part::Person)
            return (part == Part::More ? Tr::tr("A seat more in group %1")
                                       : Tr::tr("A seat fewer in group %1"))
                .arg(index + 1);
        const Value group = host().scene().board[index];
        if (group == waiting)
            return Tr::tr("%1: waiting").arg(nameOf(index));
        return (puzzle().fixed()[index] == waiting ? Tr::tr("%1: in group %2")
                                                   : Tr::tr("%1: pinned to group %2"))
            .arg(nameOf(index), QString::number(group));
    }

    void press(const Click& click) override {
        const auto [part, index] = decode(click.spot);
        if (part == Part::Person && click.secondary)
            pin(index, waiting);
        else if (part == Part::Person)
            held_ = held_ == index ? std::nullopt : std::optional(index);
        else if (part != Part::Card)
            resize(index, part == Part::More ? 1 : -1);
        else if (held_)
            pin(*held_, index + 1);
        pressed_ = part == Part::Person && !click.secondary ? click.spot : noSlot;
    }

    void drag(const Click& click) override {
        if (pressed_ == noSlot || pressed_ >= puzzle().people() || (!dragged_ && click.spot == pressed_))
            return;
        held_ = pressed_;
        dragged_ = click.point;
    }

    void release(const Click& click) override {
        // A key may have pinned the person, or been refused, while the button was down.
        if (std::exchange(dragged_, std::nullopt) && held_)
            pin(*held_, groupAt(click.point));
    }

    bool type(int spot, int key, const QString& /*text*/) override {
        const auto [part, index] = decode(spot);
        const bool person = part == Part::Person;
        if (person && key >= Qt::Key_1 && key < Qt::Key_1 + std::min(puzzle().groups(), 9))
            pin(index, key - Qt::Key_0);
        else if (person && (key == Qt::Key_Delete || key == Qt::Key_Backspace || key == Qt::Key_0))
            pin(index, waiting);
        else if (person && key == Qt::Key_F2)
            rename(index);
        else if (!person && (key == Qt::Key_Plus || key == Qt::Key_Minus))
            resize(index, key == Qt::Key_Plus ? 1 : -1);
        else
            return false;
        return true;
    }

    std::vector<Tool> tools() override {
        return {{.label = Tr::tr("Random"),
                 .tip = Tr::tr("Draw teams: every grouping that keeps to the pins is equally likely"),
                 .use = [this] { drawTeams(); },
                 .enabled = puzzle().conflict().isEmpty()},
                {.label = Tr::tr("Copy"),
                 .tip = Tr::tr("Copy the drawn teams as text, a line for each"),
                 .use = [this] { copyTeams(); },
                 .enabled = !puzzle().teams().empty()},
                {.label = Tr::tr("Clear"),
                 .tip = Tr::tr("Take back the drawn teams, or else every pin"),
                 .use = [this] { clear(); },
                 .enabled = !puzzle().teams().empty() || std::ranges::max(puzzle().pins()) != waiting},
                {.label = Tr::tr("Add group"), .use = [this] { addGroup(); }, .beginsGroup = true},
                {.label = Tr::tr("Rename"),
                 .tip = Tr::tr("Name the person you have clicked (F2)"),
                 .use = [this] { rename(*held_); },
                 .enabled = held_.has_value()}};
    }

    QString hint() const override {
        if (held_)
            return Tr::tr("Click a group to pin %1 to it.").arg(nameOf(*held_));
        if (!puzzle().conflict().isEmpty())
            return Tr::tr("There is no grouping: %1. Right-click someone to unpin them.")
                .arg(puzzle().conflict());
        if (puzzle().people() > 150)
            return Tr::tr("Zoom in with Ctrl and the wheel to read the names.");
        return Tr::tr("Drag someone into a group to pin them, and out to unpin.");
    }

private:
    Spot decode(int spot) const {
        const int ofGroups = spot - puzzle().people();
        if (ofGroups < 0)
            return {Part::Person, spot};
        return {static_cast<Part>(1 + ofGroups % partsOfGroup), ofGroups / partsOfGroup};
    }

    QRectF rectOf(Spot spot) const {
        constexpr double side = 28;
        if (spot.part == Part::Person)
            return painter().chips(host().scene())[spot.index];
        const QRectF frame = painter().layout(host().scene()).cards[spot.index].frame;
        if (spot.part == Part::Card)
            return {frame.topLeft() + QPointF(6, 6), QSizeF(frame.width() - 2 * side - 26, side + 4)};
        return {frame.right() - 8 - (spot.part == Part::More ? 1 : 2) * (side + 4), frame.top() + 8, side,
                side};
    }

    /// The number of the group, or `waiting`.
    int groupAt(QPointF point) const {
        const std::vector<Card>& cards = painter().layout(host().scene()).cards;
        const auto card =
            std::ranges::find_if(cards, [&](const Card& one) { return one.frame.contains(point); });
        return card == cards.end() ? waiting : static_cast<int>(card - cards.begin()) + 1;
    }

    QString nameOf(int person) const { return puzzle().roster().name(person); }

    void pin(int person, int number) {
        held_.reset();
        const bool heldByRule = person == 0 && puzzle().counting() == Counting::Contest;
        if (heldByRule && number != 1 && (number != waiting || puzzle().pins()[person] == waiting))
            host().complain(Tr::tr("The contest keeps %1 in group 1. Choose another count to move them.")
                                .arg(nameOf(person)));
        else if (number != waiting && number != puzzle().fixed()[person] &&
                 puzzle().openSeats(number - 1) <= 0)
            host().complain(
                Tr::tr("Every seat of group %1 is pinned. Unpin someone, or add a seat.").arg(number));
        else if (number != puzzle().pins()[person])
            host().edit(withPin(puzzle(), person, number),
                        (number == waiting ? Tr::tr("unpin %1") : Tr::tr("pin %1")).arg(nameOf(person)));
    }

    void resize(int group, int change) {
        if (const auto fields = withGroupResized(puzzle(), group, change))
            host().edit(*fields, Tr::tr("resize group %1").arg(group + 1));
        else if (everyoneNamed(puzzle()))
            host().complain(Tr::tr("The only group holds everyone. Add a group, or change the names."));
        else
            host().complain(Tr::tr("The limits are 1 and 1,000 people."));
    }

    void addGroup() {
        if (const auto fields = withGroupAdded(puzzle()))
            host().edit(*fields, Tr::tr("add a group"));
        else if (everyoneNamed(puzzle()))
            host().complain(Tr::tr("Everyone has a group of their own. Add a name first."));
        else
            host().complain(Tr::tr("The limit is 1,000 people."));
    }

    void drawTeams() {
        host().edit(withRandomTeams(puzzle(), *QRandomGenerator::system()), Tr::tr("draw teams"));
        host().showHandWork(); // the draw may equal the last one
    }

    void copyTeams() const {
        QStringList lines;
        for (const std::vector<int>& members : puzzle().membersOn(puzzle().teams())) {
            QStringList names;
            for (const int person : members)
                names.append(nameOf(person));
            lines.append(Tr::tr("Group %1: %2").arg(lines.size() + 1).arg(names.join(", ")));
        }
        QGuiApplication::clipboard()->setText(lines.join('\n') + '\n');
    }

    void clear() {
        if (puzzle().teams().empty())
            host().edit({{"pins", QJsonArray()}}, Tr::tr("unpin everyone"));
        else
            host().edit({{"teams", QJsonArray()}}, Tr::tr("clear the teams"));
    }

    void rename(int person) {
        host().prompt(person, nameOf(person), [this, person](const QString& name) {
            if (name != nameOf(person))
                host().edit({{"names", puzzle().roster().renamed(person, name)}},
                            Tr::tr("rename %1").arg(nameOf(person)));
        });
    }

    /// The person whom the next click on a group pins there.
    std::optional<int> held_;
    int pressed_ = noSlot;
    std::optional<QPointF> dragged_;
};

} // namespace

const View& view() {
    static const View groups = [] {
        View parts = viewWith<GroupsEditor>(kind());
        parts.blank = {{"sizes", QJsonArray{2, 2}}};
        return parts;
    }();
    return groups;
}

} // namespace puzzlebench::groups
