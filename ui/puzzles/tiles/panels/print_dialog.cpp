#include "ui/panels/print_dialog.h"

#include "solvers/files/saving.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/tiles/panels/panels.h"
#include "ui/puzzles/tiles/printing/printing.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>

namespace puzzlebench::tiles {
namespace {

/// Pieces that are cut on one day must fit a board that is printed on another.
constexpr const char* sizeSetting = "tiles/pieceSize";

/// Said wherever the numbers on paper differ from those on the screen.
QString noteOnNumbers(const Tiles& open, const Tiles& printed) {
    return open.written().tiles == printed.written().tiles
               ? ""
               : Tr::tr(
                     " The tiles were shuffled and numbered anew, since their order gave the solution away.");
}

class SetPrintDialog final : public PrintDialog {
public:
    explicit SetPrintDialog(BoardWidget& board) : PrintDialog(board, "tiles"), tiles_(tilesOf(board)) {
        constexpr double handiest = 60;
        constexpr double smallestHandy = 20;
        size_->setObjectName("piece-size");
        size_->setDecimals(1);
        size_->setButtonSymbols(QAbstractSpinBox::NoButtons);
        size_->setRange(8, 170);
        size_->setSuffix(Tr::tr(" mm"));
        size_->setValue(QSettings()
                            .value(sizeSetting, std::clamp(largestOnOnePage(), smallestHandy, handiest))
                            .toDouble());
        connect(size_, &QDoubleSpinBox::valueChanged, this,
                [](double size) { QSettings().setValue(sizeSetting, size); });
        fit_->setObjectName("board-size");
        auto* box = new QWidget;
        auto* form = new QFormLayout(box);
        form->setContentsMargins({});
        form->addRow(Tr::tr("&Side of a piece"), size_);
        form->addRow(Tr::tr("Pape&r"), paper_);
        form->addRow(fit_);
        for (QCheckBox* part : {pieces_, numbers_, board_, key_}) {
            part->setChecked(true);
            form->addRow(part);
        }
        auto* forCutter = new QPushButton(Tr::tr("SVG for a cutter…"));
        connect(forCutter, &QPushButton::clicked, this, &SetPrintDialog::saveForCutter);
        setContent(box, box, forCutter);
        connect(size_, &QDoubleSpinBox::valueChanged, this, &SetPrintDialog::describeFit);
        connect(paper_, &QComboBox::currentIndexChanged, this, &SetPrintDialog::describeFit);
        describeFit();
    }

protected:
    bool acceptsChoices() override {
        const bool any = pieces_->isChecked() || board_->isChecked() || key_->isChecked();
        if (!any)
            finish(Tr::tr("Choose the pieces, the board or the answer key."), "bad");
        return any;
    }

    QString documentTitle() const override {
        return tiles_->credits().isEmpty() ? Tr::tr("Tiles") : tiles_->credits();
    }
    QPageLayout pageLayout() const override { return paper_->pageLayout(10); }

    Pages pages() const override {
        return [tiles = tiles_, chosen = options()](QPagedPaintDevice& paper, RunControl& control) {
            const auto set = setToPrint(*tiles, control);
            return Tr::tr("%1. Print at 100%, and not to fit the page.")
                       .arg(Tr::tr("%Ln pages", nullptr, printSet(paper, *set, chosen, control))) +
                   noteOnNumbers(*tiles, *set);
        };
    }

private:
    PrintOptions options() const {
        return {size_->value(), pieces_->isChecked(), board_->isChecked(), key_->isChecked(),
                numbers_->isChecked()};
    }

    double largestOnOnePage() const {
        const QSizeF room = roomForPieces(pageLayout().paintRect(QPageLayout::Millimeter).size());
        // A device rounds the page to its dots.
        return std::floor(std::min((room.width() - 0.5) / tiles_->grid().columns,
                                   (room.height() - 0.5) / tiles_->grid().rows));
    }

    void describeFit() {
        const Grid& grid = tiles_->grid();
        const QString size = Tr::tr("The board is %1 × %2 mm")
                                 .arg(grid.columns * size_->value())
                                 .arg(grid.rows * size_->value());
        fit_->setText(size_->value() <= largestOnOnePage()
                          ? Tr::tr("%1, and fits one page.").arg(size)
                          : Tr::tr("%1. One page holds it with pieces of up to %2 mm.")
                                .arg(size)
                                .arg(largestOnOnePage()));
    }

    void saveForCutter() {
        const QString path = askForPath(Tr::tr("SVG for a Cutter"), "svg");
        if (path.isEmpty())
            return;
        const Work save = [tiles = tiles_, chosen = options(), path](RunControl& control) {
            const auto set = setToPrint(*tiles, control);
            saveBytes(path, cutterSvg(*set, chosen));
            return Tr::tr("Saved %1, with pieces of %2 mm, in the layers Artwork and Cuts.")
                       .arg(QFileInfo(path).fileName(), QString::number(chosen.millimetres)) +
                   noteOnNumbers(*tiles, *set);
        };
        start([save] { return Work(save); });
    }

    std::shared_ptr<const Tiles> tiles_;
    PaperList* paper_ = new PaperList;
    QDoubleSpinBox* size_ = new QDoubleSpinBox;
    QLabel* fit_ = plainLabel({}, "note");
    QCheckBox* pieces_ = new QCheckBox(Tr::tr("Shuffled &pieces, with cut marks"));
    QCheckBox* numbers_ = new QCheckBox(Tr::tr("&Numbers on the pieces"));
    QCheckBox* board_ = new QCheckBox(Tr::tr("An empty &board of the same size"));
    QCheckBox* key_ = new QCheckBox(Tr::tr("An answer &key"));
};

} // namespace

void askWhatToPrint(BoardWidget& board) {
    (new SetPrintDialog(board))->open();
}

} // namespace puzzlebench::tiles
