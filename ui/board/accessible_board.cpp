#include "ui/board/accessible_board.h"

#include "ui/board/board_widget.h"

#include <QAccessibleWidget>

#include <map>

namespace puzzlebench {
namespace {

/// The spots whose centres are level make a row. Short rows are filled up with noSlot.
struct SpotTable {
    int rows = 0;
    int columns = 0;
    std::vector<int> spots;

    explicit SpotTable(const Editor& editor) {
        std::map<int, std::multimap<double, int>> byHeight;
        for (int spot = 0; spot < editor.spots(); ++spot)
            if (const QRectF rect = editor.spotRect(spot); !rect.isEmpty())
                byHeight[qRound(rect.center().y())].emplace(rect.center().x(), spot);
        for (const auto& [height, row] : byHeight)
            columns = std::max(columns, static_cast<int>(row.size()));
        for (const auto& [height, row] : byHeight) {
            for (const auto& [across, spot] : row)
                spots.push_back(spot);
            spots.resize(static_cast<std::size_t>(++rows) * columns, noSlot);
        }
    }
};

/// What a sighted user sees appear beside the board.
QString newsOf(const BoardWidget& board) {
    if (board.isComplaining() || board.workspace().document().clock().isPaused())
        return board.message();
    if (const std::optional<Advice> advice = board.advice())
        return advice->title + ". " + advice->text;
    const auto ending = board.game() ? board.game()->ending() : std::nullopt;
    return ending ? ending->title + ". " + ending->text : QString();
}

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardWidget& board) : QAccessibleWidget(&board, QAccessible::Table) {
        QObject::connect(&board, &BoardWidget::refreshed, &listener_, [this] { table_.reset(); });
    }
    ~AccessibleBoard() override {
        for (const auto& [place, id] : cells_)
            QAccessible::deleteAccessibleInterface(id);
    }

    BoardWidget& board() const { return *static_cast<BoardWidget*>(object()); }
    int spotAt(int place) const { return place < childCount() ? table().spots[place] : noSlot; }
    void announceCursor(bool anew);
    /// Only the cell where it was told has it, or it would be read again at every step.
    QString newsAt(int spot) const { return spot == newsSpot_ ? news_ : QString(); }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    QString text(QAccessible::Text which) const override {
        return which == QAccessible::Description ? board().message() : QAccessibleWidget::text(which);
    }
    int childCount() const override { return rowCount() * columnCount(); }
    QAccessibleInterface* child(int place) const override;
    int indexOfChild(const QAccessibleInterface* cell) const override;
    QAccessibleInterface* focusChild() const override { return cellOf(board().cursorSpot()); }
    QAccessibleInterface* childAt(int x, int y) const override {
        return cellOf(
            board().editor().spotAt(board().toUnits(board().viewport()->mapFromGlobal(QPoint(x, y)))));
    }

    int rowCount() const override { return table().rows; }
    int columnCount() const override { return table().columns; }
    QAccessibleInterface* cellAt(int row, int column) const override {
        return column >= 0 && column < columnCount() ? child(row * columnCount() + column) : nullptr;
    }

    int selectedCellCount() const override { return static_cast<int>(selectedCells().size()); }
    QList<QAccessibleInterface*> selectedCells() const override {
        QList<QAccessibleInterface*> chosen;
        for (int place = 0; place < childCount(); ++place)
            if (spotAt(place) != noSlot && board().editor().isChosen(spotAt(place)))
                chosen.append(child(place));
        return chosen;
    }

    // A board has no headings, and no whole line is ever selected.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString columnDescription(int /*column*/) const override { return {}; }
    QString rowDescription(int /*row*/) const override { return {}; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    const SpotTable& table() const { return table_ ? *table_ : table_.emplace(board().editor()); }
    QAccessibleInterface* cellOf(int spot) const {
        const std::vector<int>& spots = table().spots;
        return spot == noSlot ? nullptr
                              : child(static_cast<int>(std::ranges::find(spots, spot) - spots.begin()));
    }

    QObject listener_;
    mutable std::optional<SpotTable> table_;
    mutable std::map<int, QAccessible::Id> cells_; ///< by place, made when first asked for
    std::pair<const QAccessibleInterface*, QString> announced_;
    QString news_;
    int newsSpot_ = noSlot;
};

/// A place in the table, whichever spot lies there just now.
class AccessibleCell : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface {
public:
    AccessibleCell(BoardWidget& board, int place) : board_(board), place_(place) {}

    int place() const { return place_; }

    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::ActionInterface)
            return static_cast<QAccessibleActionInterface*>(this);
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this)
                                                       : nullptr;
    }
    bool isValid() const override { return place_ < owner().childCount(); }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QString text(QAccessible::Text which) const override {
        if (which == QAccessible::Description)
            return owner().newsAt(spot()); // a reader speaks only of what has the focus
        const bool shows = spot() != noSlot && !board_.clock().isPaused();
        return which == QAccessible::Name && shows ? board_.editor().spotName(spot()) : QString();
    }
    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }
    void doAction(const QString& action) override {
        if (spot() == noSlot)
            return;
        board_.setFocus();
        board_.act([&, target = spot()] {
            board_.setCursorSpot(target);
            if (action == pressAction())
                board_.clickSpot(target);
        });
    }
    QRect rect() const override {
        if (spot() == noSlot)
            return {};
        return board_.toPixels(board_.editor().spotRect(spot()))
            .toRect()
            .translated(board_.viewport()->mapToGlobal(QPoint()));
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = spot() != noSlot;
        state.focused = board_.hasFocus() && spot() == board_.cursorSpot();
        state.selectable = state.focusable;
        state.selected = isSelected();
        state.invisible = spot() == noSlot;
        return state;
    }
    QAccessibleInterface* parent() const override { return &owner(); }
    QAccessibleInterface* table() const override { return &owner(); }
    int rowIndex() const override { return place_ / std::max(owner().columnCount(), 1); }
    int columnIndex() const override { return place_ % std::max(owner().columnCount(), 1); }

    QObject* object() const override { return nullptr; }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    bool isSelected() const override { return spot() != noSlot && board_.editor().isChosen(spot()); }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }

private:
    AccessibleBoard& owner() const {
        return *static_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(&board_));
    }
    int spot() const { return owner().spotAt(place_); }

    BoardWidget& board_;
    int place_;
};

QAccessibleInterface* AccessibleBoard::child(int place) const {
    if (place < 0 || place >= childCount())
        return nullptr;
    const auto [cell, isNew] = cells_.try_emplace(place);
    if (isNew)
        cell->second = QAccessible::registerAccessibleInterface(new AccessibleCell(board(), place));
    return QAccessible::accessibleInterface(cell->second);
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface* cell) const {
    const auto* own = dynamic_cast<const AccessibleCell*>(cell);
    return own && own->parent() == this ? own->place() : -1;
}

void AccessibleBoard::announceCursor(bool anew) {
    if (anew)
        announced_ = {};
    table_.reset();
    QAccessibleInterface* cell = board().hasFocus() ? focusChild() : nullptr;
    const auto before = std::exchange(announced_, {cell, cell ? cell->text(QAccessible::Name) : QString()});
    if (!cell)
        return;
    const auto send = [cell](QAccessible::Event type) {
        QAccessibleEvent event(cell, type);
        QAccessible::updateAccessibility(&event);
    };
    if (before != announced_)
        send(before.first == cell ? QAccessible::NameChanged : QAccessible::Focus);
    if (const QString news = newsOf(board()); std::exchange(news_, news) != news && !news.isEmpty()) {
        newsSpot_ = board().cursorSpot();
        send(QAccessible::DescriptionChanged);
    }
}

} // namespace

void installAccessibleBoards() {
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* board = qobject_cast<BoardWidget*>(object);
        return board ? new AccessibleBoard(*board) : nullptr;
    });
}

void announceCursor(BoardWidget& board, bool anew) {
    if (QAccessible::isActive())
        if (auto* accessible = dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(&board)))
            accessible->announceCursor(anew);
}

} // namespace puzzlebench
