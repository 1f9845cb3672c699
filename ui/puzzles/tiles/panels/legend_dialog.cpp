#include "ui/panels/file_dialogs.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/tiles/motifs.h"
#include "ui/puzzles/tiles/panels/panels.h"
#include "ui/puzzles/tiles/tile_shape.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace puzzlebench::tiles {
namespace {

/// Two edges of a colour as they meet.
QPixmap swatchOf(const Tiles& tiles, Colour colour, const QWidget& shownIn) {
    constexpr double side = 64;
    QPixmap swatch((QSizeF(side, side) * shownIn.devicePixelRatioF()).toSize());
    swatch.setDevicePixelRatio(shownIn.devicePixelRatioF());
    swatch.fill(Qt::transparent);
    QPainter device(&swatch);
    QPainterPath diamond;
    diamond.addPolygon(QPolygonF{{side / 2, 0}, {side, side / 2}, {side / 2, side}, {0, side / 2}});
    device.setClipPath(diamond);
    Canvas canvas(device, Theme::of(shownIn.palette()), {}, 1, {0, 0, side, side});
    paintTile(canvas, tiles, {0, -side / 2, side, side}, {anyColour, anyColour, colour, anyColour});
    paintTile(canvas, tiles, {0, side / 2, side, side},
              {tiles.facing(colour), anyColour, anyColour, anyColour});
    return swatch;
}

class LegendDialog : public QDialog {
public:
    explicit LegendDialog(BoardWidget& board)
        : QDialog(&board), board_(board), tiles_(tilesOf(board)), legend_(tiles_->legend()) {
        setWindowTitle(Tr::tr("Colours"));
        setAttribute(Qt::WA_DeleteOnClose);
        fault_->setObjectName("legend-fault");
        auto* list = new QWidget;
        auto* grid = new QGridLayout(list);
        for (const Label label : tiles_->palette().labels())
            if (const Colour colour = tiles_->palette().colourOf(label); tiles_->facing(colour) >= colour)
                addRow(*grid, colour);
        grid->setRowStretch(grid->rowCount(), 1);
        auto* scroller = new QScrollArea;
        scroller->setWidget(list);
        scroller->setWidgetResizable(true);
        scroller->setFocusPolicy(Qt::NoFocus);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &LegendDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &LegendDialog::reject);

        auto* column = new QVBoxLayout(this);
        column->addWidget(plainLabel(
            tiles_->written().match == Match::Opposite
                ? Tr::tr("A picture is split across the edge: a head shows its upper half, and a tail its "
                         "lower half. Pictures are saved with the puzzle.")
                : Tr::tr("Each edge shows the upper half of its picture, as on a playing card. For both "
                         "halves, set “Edges fit” to “Head to tail”. Pictures are saved with the puzzle."),
            "note"));
        column->addWidget(scroller, 1);
        column->addWidget(fault_);
        column->addWidget(buttons);
        fault_->hide();
        showSwatches();
        resize(520, std::min(70 * static_cast<int>(rows_.size()) + 130, 560));
    }

    void accept() override {
        board_.act([this] { board_.edit({{"legend", legendToJson(legend_)}}, Tr::tr("name the colours")); });
        QDialog::accept();
    }

private:
    struct Row {
        Colour colour;
        QLabel* swatch;
        QPushButton* remove;
    };

    void addRow(QGridLayout& grid, Colour colour) {
        const QString key = tiles_->legendKey(colour);
        auto* name = new QLineEdit(legend_.value(key).name);
        name->setObjectName("name-" + key);
        name->setAccessibleName(Tr::tr("Name of colour %1").arg(key));
        name->setPlaceholderText(name->accessibleName());
        name->setMaxLength(Motif::longestName);
        connect(name, &QLineEdit::textChanged, this, [this, key](const QString& text) {
            legend_[key].name = text.simplified();
            showSwatches();
        });
        auto* choose = new QPushButton(Tr::tr("Picture…"));
        choose->setObjectName("picture-" + key);
        connect(choose, &QPushButton::clicked, this, [this, key] { choosePicture(key); });
        auto* remove = new QPushButton(Tr::tr("No picture"));
        remove->setObjectName("no-picture-" + key);
        connect(remove, &QPushButton::clicked, this, [this, key] {
            legend_[key].picture.clear();
            showSwatches();
        });
        choose->setAutoDefault(false);
        remove->setAutoDefault(false);
        rows_.push_back({colour, new QLabel, remove});
        const int row = grid.rowCount();
        for (int column = 0;
             QWidget * part : std::initializer_list<QWidget*>{rows_.back().swatch, name, choose, remove})
            grid.addWidget(part, row, column++);
    }

    void choosePicture(const QString& key) {
        const QString path =
            askForFile(*this, Tr::tr("Choose a picture"),
                       Tr::tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.svg);;All files (*)"));
        if (path.isEmpty())
            return;
        try {
            legend_[key].picture = loadPicture(path);
            fault_->hide();
            showSwatches();
        } catch (const InputError& error) {
            showIfAny(*fault_, asSentence(error.message()));
        }
    }

    void showSwatches() {
        const auto preview = changed(*tiles_, {{"legend", legendToJson(legend_)}});
        for (const Row& row : rows_) {
            const Motif motif = preview->motifOf(row.colour);
            row.swatch->setPixmap(swatchOf(*preview, row.colour, *this));
            row.remove->setEnabled(!motif.picture.isEmpty());
            if (!motif.picture.isEmpty() && halfPicture(motif, PictureHalf::Upper).isNull())
                showIfAny(*fault_, Tr::tr("The picture of colour %1 is damaged. Choose it again.")
                                       .arg(preview->legendKey(row.colour)));
        }
    }

    BoardWidget& board_;
    std::shared_ptr<const Tiles> tiles_;
    Legend legend_;
    std::vector<Row> rows_;
    QLabel* fault_ = plainLabel({}, "bad");
};

} // namespace

void askForLegend(BoardWidget& board) {
    (new LegendDialog(board))->open();
}

} // namespace puzzlebench::tiles
