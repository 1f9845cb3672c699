#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/drawing/kind_icon.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace puzzlebench::sudoku {
namespace {

/// Every rule with its picture. Choosing a drawn one readies the board for it, and a switch has a check box.
class CluePalette : public QWidget {
public:
    explicit CluePalette(BoardWidget& board) : board_(board) {
        search_->setObjectName("rule-search");
        search_->setPlaceholderText(Tr::tr("Search the rules (Ctrl+L)"));
        search_->setAccessibleName(Tr::tr("Search the rules"));
        search_->setClearButtonEnabled(true);
        list_->setObjectName("rule-palette");
        list_->setAccessibleName(Tr::tr("Rules"));
        list_->setIconSize({iconSide, iconSide});
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setFixedHeight(iconSide * 7);
        sentence_->setObjectName("rule-sentence");
        fill();
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(5);
        for (QWidget* part : std::initializer_list<QWidget*>{search_, list_, sentence_})
            column->addWidget(part);
        setFocusProxy(search_);
        search_->installEventFilter(this);
        list_->installEventFilter(this);

        connect(search_, &QLineEdit::textChanged, this, &CluePalette::filter);
        connect(list_, &QListWidget::currentRowChanged, this, &CluePalette::choose);
        connect(list_, &QListWidget::itemClicked, this, [this] { board_.setFocus(); });
        connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            board_.act([&] {
                editorOf(board_).game().setSwitch(*kinds_[list_->row(item)],
                                                  item->checkState() == Qt::Checked);
            });
        });
        connect(&board, &BoardWidget::refreshed, this, &CluePalette::follow);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Show || (event->type() == QEvent::PaletteChange && isVisible()))
            drawIcons();
        return QWidget::event(event);
    }

    /// The arrow keys go through the list from the search too, and Enter goes back to the board.
    bool eventFilter(QObject* watched, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (watched == search_ && (key == Qt::Key_Up || key == Qt::Key_Down))
            return QCoreApplication::sendEvent(list_, event);
        if (key != Qt::Key_Return && key != Qt::Key_Enter)
            return false;
        QListWidgetItem* item = list_->currentItem();
        if (!item || item->isHidden())
            return true;
        if (const ConstraintKind* kind = kinds_[list_->row(item)]; kind && kind->isSwitch())
            item->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        board_.setFocus();
        return true;
    }

private:
    static constexpr int iconSide = 30;

    void fill() {
        for (const ConstraintKinds* kinds : {&drawnKinds(), &switchKinds()})
            std::ranges::copy_if(*kinds, std::back_inserter(kinds_),
                                 [](const ConstraintKind* kind) { return !kind->replacesBoxes(); });
        for (const ConstraintKind* kind : kinds_) {
            auto* item = new QListWidgetItem(kind ? labelOf(*kind) : Tr::tr("Select any clue"), list_);
            item->setToolTip(sentenceOf(kind));
            item->setSizeHint({0, iconSide + 4});
            if (kind && kind->isSwitch())
                item->setCheckState(Qt::Unchecked);
            if (kind == editorOf(board_).clueMode().kind()) {
                list_->setCurrentItem(item);
                sentence_->setText(sentenceOf(kind));
            }
        }
    }

    static QString sentenceOf(const ConstraintKind* kind) {
        return kind ? Tr::tr(kind->sentence)
                    : Tr::tr("Select a clue of any kind, to change it or to take it away.");
    }

    void drawIcons() {
        const QSignalBlocker quiet(list_);
        for (int row = 1; row < list_->count(); ++row) {
            const QPixmap picture =
                kindIcon(*kinds_[row], Theme::of(palette()), iconSide, devicePixelRatioF());
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);
            list_->item(row)->setIcon(icon);
        }
    }

    /// A rule whose name matches is chosen before one that only mentions the words.
    void filter(const QString& text) {
        const auto hasAll = [words = text.split(' ', Qt::SkipEmptyParts)](const QString& within) {
            return std::ranges::all_of(
                words, [&](const QString& word) { return within.contains(word, Qt::CaseInsensitive); });
        };
        std::pair best{0, -1};
        for (int row = 0; row < list_->count(); ++row) {
            const ConstraintKind* kind = kinds_[row];
            const QString label = list_->item(row)->text();
            const QString names =
                label +
                (kind ? QString(" %1 %2").arg(kind->id, kind->synonyms ? Tr::tr(kind->synonyms) : "") : "");
            const int merit = int{hasAll(names + ' ' + sentenceOf(kind))} + int{hasAll(names)} +
                              int{label.startsWith(text, Qt::CaseInsensitive)};
            list_->item(row)->setHidden(merit == 0);
            best = merit > best.first ? std::pair(merit, row) : best;
        }
        if (!text.isEmpty() && best.second >= 0)
            list_->setCurrentRow(best.second);
        list_->scrollToItem(list_->currentItem());
        sentence_->setText(best.second < 0 ? Tr::tr("No rule has those words.")
                                           : sentenceOf(kinds_[std::max(list_->currentRow(), 0)]));
    }

    void choose(int row) {
        const ConstraintKind* kind = kinds_[std::max(row, 0)];
        sentence_->setText(sentenceOf(kind));
        board_.act([&] {
            editorOf(board_).clueMode().setKind(kind && kind->isSwitch() ? nullptr : kind);
            board_.showHandWork();
        });
    }

    void follow() {
        const QSignalBlocker quiet(list_);
        const Layout& layout = editorOf(board_).game().sudoku().layout();
        for (int row = 1; row < list_->count(); ++row)
            if (kinds_[row]->isSwitch())
                list_->item(row)->setCheckState(layout.has(*kinds_[row]) ? Qt::Checked : Qt::Unchecked);
    }

    BoardWidget& board_;
    /// For each row. The first is for selecting.
    ConstraintKinds kinds_{nullptr};
    QLineEdit* search_ = new QLineEdit;
    QListWidget* list_ = new QListWidget;
    QLabel* sentence_ = plainLabel({}, "note");
};

} // namespace

QWidget* makeCluePalette(BoardWidget& board) {
    return new CluePalette(board);
}

} // namespace puzzlebench::sudoku
