#include "solvers/core/edits.h"
#include "solvers/core/solve.h"
#include "ui/puzzles/stamps/painter.h"
#include "ui/puzzles/stamps/view.h"

namespace puzzlebench::stamps {
namespace {

/// The spots are the stamps of the window, row by row, and then the map.
class StampsEditor : public EditorOf<StampsPainter>, public Playable {
public:
    using EditorOf::EditorOf;

    void puzzleChanged(bool /*problemChanged*/) override {
        selection_.emplace(puzzle().sheet(), puzzle().selected());
        anchor_ = anchor_ < puzzle().sheet().size() ? anchor_ : noSlot;
    }

    Board board() const override {
        Board board = puzzle().start();
        const auto largest = std::ranges::max_element(selection_->sizes) - selection_->sizes.begin();
        for (const int cell : puzzle().selected())
            board[cell] = selection_->partOf[cell] == largest ? InPiece : Chosen;
        board[puzzle().anchorSlot()] = anchor_;
        return board;
    }

    int spots() const override { return mapSpot() + (layout().map().isEmpty() ? 0 : 1); }
    QRectF spotRect(int spot) const override {
        return spot == mapSpot() ? layout().map() : layout().grid().rect(spot);
    }
    int spotAt(QPointF point) const override {
        return layout().map().contains(point) ? mapSpot() : layout().grid().at(point);
    }

    QString spotName(int spot) const override {
        if (spot == mapSpot())
            return Tr::tr("The whole sheet: click to move there");
        const Sheet& sheet = puzzle().sheet();
        const int cell = layout().cellAt(spot);
        QStringList words{sheet.hasStamp(cell) ? puzzle().name(u"stamp", cell) : Tr::tr("a gap")};
        if (sheet.isRequired(cell))
            words.append(Tr::tr("required"));
        if (isSelected(cell))
            words.append(Tr::tr("selected"));
        return cellName(sheet.row(cell), sheet.column(cell)) + ": " + words.join(", ");
    }

    void press(const Click& click) override {
        // An answer has a window of its own, which must not jump away under the pointer.
        anchor_ = host().scene().board[puzzle().anchorSlot()];
        stroke_ =
            click.spot == mapSpot() ? Stroke::Pan : strokeFrom(layout().cellAt(click.spot), click.secondary);
        drag(click);
    }

    void drag(const Click& click) override {
        if (stroke_ == Stroke::Pan)
            moveWindowTo(layout().cellOnMap(click.point));
        else if (click.spot != noSlot && click.spot != mapSpot())
            apply(stroke_, layout().cellAt(click.spot));
    }

    bool type(int spot, int key, const QString& text) override {
        if (spot == mapSpot())
            return false;
        const int cell = layout().cellAt(spot);
        if (key >= Qt::Key_Left && key <= Qt::Key_Down)
            return moveCursor(cell, key);
        const bool erases = key == Qt::Key_Delete || key == Qt::Key_Backspace;
        const auto what = erases ? Cell::Gap : cellFor(text.isEmpty() ? QChar() : text.front());
        if (!what || isPlaying())
            return false;
        anchor_ = host().scene().board[puzzle().anchorSlot()];
        put(cell, *what, Tr::tr("change %1"));
        return true;
    }

    std::vector<Tool> tools() override {
        if (isPlaying())
            return {};
        const auto modeTool = [this](Mode mode, const QString& label, const QString& tip) {
            return Tool{
                .label = label, .tip = tip, .use = [this, mode] { mode_ = mode; }, .selected = mode_ == mode};
        };
        const bool whole =
            puzzle().required().empty() && std::ssize(puzzle().stamps()) == puzzle().sheet().size();
        return {
            modeTool(Mode::Tear, Tr::tr("Tear out"), Tr::tr("Tear stamps out, or restore them (. and #)")),
            modeTool(Mode::Require, Tr::tr("Require"),
                     Tr::tr("Stamps that every piece must hold (X, or the right button)")),
            modeTool(Mode::Select, Tr::tr("Select"), Tr::tr("Try a piece by hand")),
            {.label = Tr::tr("Deselect"),
             .tip = Tr::tr("Drop the piece selected by hand"),
             .use = [this] { host().edit({{"selected", QJsonArray()}}, Tr::tr("deselect")); },
             .enabled = !puzzle().selected().empty(),
             .beginsGroup = true},
            {.label = Tr::tr("Restore all"),
             .tip = Tr::tr("A full sheet, with no stamp required"),
             .use = [this] { restoreAll(); },
             .enabled = !whole}};
    }

    QString hint() const override {
        if (!puzzle().selected().empty() && host().scene().mode == Scene::Mode::Rest)
            return verdict();
        if (mode_ == Mode::Select || isPlaying())
            return Tr::tr("Click or drag to select stamps, and see whether they hold together.");
        if (mode_ == Mode::Require)
            return Tr::tr("Click or drag to require stamps in every piece, or to free them.");
        return Tr::tr("Click or drag to tear stamps out, or to restore them.");
    }

    QString goal() const override {
        const QString piece = puzzle().cut()
                                  ? Tr::tr("Select %1 stamps that hold together along their edges.")
                                        .arg(grouped(*puzzle().cut()))
                                  : Tr::tr("Select stamps that hold together along their edges.");
        return puzzle().required().empty()
                   ? piece
                   : piece + ' ' + Tr::tr("The piece must have every required stamp.");
    }

    std::optional<Ending> ending() const override {
        if (selection_->sizes.size() != 1 || !puzzle().wants(static_cast<int>(puzzle().selected().size())) ||
            !std::ranges::includes(puzzle().selected(), puzzle().required()))
            return std::nullopt;
        return Ending{Tr::tr("Cut out"), Tr::tr("These stamps hold together as one piece.")};
    }

    void giveHint() override { lookAhead(true); }
    void check() override { lookAhead(false); }
    QJsonObject freshFields() const override { return {{"selected", QJsonArray()}}; }

private:
    struct Outlook {
        std::optional<Board> piece;
        /// Where there is none: the first stamp, row by row, that no piece has with those before it.
        int misfit = noSlot;
    };

    /// Asks for a piece of a sheet on which the selected stamps are required.
    static Outlook outlookOf(const Draft& draft, const Sheet& sheet, const std::vector<int>& selected,
                             RunControl& control) {
        const auto piecesWith = [&](std::span<const int> cells) {
            Sheet marked = sheet;
            for (const int cell : cells)
                marked.cells[cell] = Cell::Required;
            const QJsonArray rows = QJsonArray::fromStringList(marked.toRows());
            return listSolutions(*validate(withChanges(draft, {{"sheet", rows}})), 1, 1, {},
                                 control.stopToken());
        };
        if (const std::vector<Board> pieces = piecesWith(selected); !pieces.empty())
            return {pieces.front()};
        if (piecesWith({}).empty())
            return {};
        return {.misfit = *std::ranges::partition_point(selected, [&](const int& cell) {
                    return !piecesWith({selected.data(), &cell + 1}).empty();
                })};
    }

    void lookAhead(bool tellsStamp) {
        host().runTask(
            Tr::tr("Looking for a way to finish…"),
            [draft = puzzle().draft(), sheet = puzzle().sheet(), selected = puzzle().selected()](
                RunControl& control) { return outlookOf(draft, sheet, selected, control); },
            [this, tellsStamp, selected = puzzle().selected()](const Outlook& outlook) {
                if (selected == puzzle().selected())
                    host().advise(adviceOn(outlook, tellsStamp));
            });
    }

    Advice adviceOn(const Outlook& outlook, bool tellsStamp) {
        if (const int cell = outlook.misfit; tellsStamp && cell != noSlot)
            return {
                .title = Tr::tr("A stamp that cannot stay"),
                .text =
                    Tr::tr("No piece has %1 together with the others.").arg(puzzle().name(u"stamp", cell)),
                .warns = true,
                .actions = {{.label = Tr::tr("Take it back"),
                             .use = [this, cell] { apply(Stroke::Deselect, cell); }}},
                .spots = {layout().placeOf(cell)}};
        if (tellsStamp && outlook.piece)
            for (const int cell : puzzle().stamps())
                if ((*outlook.piece)[cell] == InPiece && !isSelected(cell))
                    return {.title = Tr::tr("A stamp that fits"),
                            .text = Tr::tr("Add %1.").arg(puzzle().name(u"stamp", cell)),
                            .spots = {layout().placeOf(cell)}};
        return finishAdvice(outlook.piece.has_value(),
                            outlook.piece
                                ? Tr::tr("Some piece has all the stamps that you have selected.")
                                : Tr::tr("No piece has all the stamps that are selected or required."));
    }

    enum class Mode { Tear, Require, Select };
    /// What a drag does to every cell that it crosses. Its first cell decides.
    enum class Stroke { Tear, Restore, Require, Free, Select, Deselect, Pan };

    Layout layout() const { return painter().layout(host().scene()); }
    int mapSpot() const { return layout().grid().cells(); }
    bool isSelected(int cell) const { return selection_->partOf[cell] != Parts::none; }

    Stroke strokeFrom(int cell, bool secondary) const {
        if (!isPlaying() && (secondary || mode_ == Mode::Require))
            return puzzle().sheet().isRequired(cell) ? Stroke::Free : Stroke::Require;
        if (mode_ == Mode::Select || isPlaying())
            return isSelected(cell) ? Stroke::Deselect : Stroke::Select;
        return puzzle().sheet().hasStamp(cell) ? Stroke::Tear : Stroke::Restore;
    }

    void apply(Stroke stroke, int cell) {
        const bool isGap = !puzzle().sheet().hasStamp(cell);
        if (isGap && stroke == Stroke::Restore)
            put(cell, Cell::Stamp, Tr::tr("restore %1"));
        else if (isGap && stroke != Stroke::Tear)
            host().complain(
                isPlaying()
                    ? Tr::tr("That stamp is torn out.")
                    : Tr::tr("That stamp is torn out. Choose Tear out and click the gap to restore it."));
        else if (stroke == Stroke::Tear)
            put(cell, Cell::Gap, Tr::tr("tear out %1"));
        else if (stroke == Stroke::Require)
            put(cell, Cell::Required, Tr::tr("require %1"));
        else if (stroke == Stroke::Free)
            put(cell, Cell::Stamp, Tr::tr("free %1"));
        else if (stroke != Stroke::Restore && isSelected(cell) != (stroke == Stroke::Select))
            host().edit({{"selected", selectionWith(cell, stroke == Stroke::Select)}},
                        Tr::tr("change the selection"));
    }

    void put(int cell, Cell what, const QString& description) {
        if (puzzle().sheet().cells[cell] == what)
            return;
        Sheet sheet = puzzle().sheet();
        sheet.cells[cell] = what;
        host().edit({{"sheet", QJsonArray::fromStringList(sheet.toRows())},
                     {"selected", selectionWith(cell, isSelected(cell) && what != Cell::Gap)}},
                    description.arg(puzzle().name(u"stamp", cell)));
    }

    void restoreAll() {
        Sheet sheet = puzzle().sheet();
        std::ranges::fill(sheet.cells, Cell::Stamp);
        host().edit({{"sheet", QJsonArray::fromStringList(sheet.toRows())}}, Tr::tr("restore the sheet"));
    }

    QJsonArray selectionWith(int changed, bool selected) const {
        QJsonArray numbers;
        for (const int cell : puzzle().stamps())
            if (cell == changed ? selected : isSelected(cell))
                numbers.append(cell + 1);
        return numbers;
    }

    void moveWindowTo(int cell) {
        anchor_ = cell;
        host().showHandWork();
    }

    /// The window follows the cursor over the edge.
    bool moveCursor(int cell, int key) {
        constexpr std::array<QPoint, 4> leftUpRightDown{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
        const Sheet& sheet = puzzle().sheet();
        const QPoint to =
            QPoint(sheet.column(cell), sheet.row(cell)) + leftUpRightDown.at(key - Qt::Key_Left);
        if (!QRect(0, 0, sheet.columns, sheet.rows).contains(to))
            return true;
        const int target = to.y() * sheet.columns + to.x();
        if (!layout().window().contains(to))
            moveWindowTo(target);
        if (const int place = layout().placeOf(target); place != noSlot)
            host().setCursorSpot(place);
        return true;
    }

    QString verdict() const {
        const auto size = std::ssize(puzzle().selected());
        if (selection_->sizes.size() > 1)
            return Tr::tr("These %1 stamps fall into %2 parts. Only a shared edge joins two stamps.")
                .arg(grouped(size), grouped(std::ssize(selection_->sizes)));
        const QString holds = size == 1 ? Tr::tr("One stamp holds together")
                                        : Tr::tr("These %1 stamps hold together").arg(grouped(size));
        if (!puzzle().wants(static_cast<int>(size)))
            return Tr::tr("%1, but a piece has %2.").arg(holds, grouped(*puzzle().cut()));
        for (const int cell : puzzle().required())
            if (!isSelected(cell))
                return Tr::tr("%1, but %2 is required.").arg(holds, puzzle().name(u"stamp", cell));
        return Tr::tr("%1: one of the pieces.").arg(holds);
    }

    Mode mode_ = Mode::Tear;
    Stroke stroke_ = Stroke::Tear;
    Value anchor_ = noSlot;
    std::optional<Parts> selection_;
};

} // namespace

const View& view() {
    static const View stamps = [] {
        View parts = viewWith<StampsEditor>(kind());
        parts.blank = {{"sheet", QJsonArray::fromStringList(QStringList(5, "#####"))}};
        return parts;
    }();
    return stamps;
}

} // namespace puzzlebench::stamps
