#include "solvers/puzzles/tiles/design/unique.h"
#include "ui/panels/controls.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/tiles/edits.h"
#include "ui/puzzles/tiles/painter.h"
#include "ui/puzzles/tiles/panels/panels.h"
#include "ui/puzzles/tiles/tile_shape.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

namespace puzzlebench::tiles {
namespace {

/// The solution as it would be, with a ring round each change.
class ProposalPicture : public QWidget {
public:
    ProposalPicture() { setMinimumSize(400, 340); }

    /// Null for nothing.
    void setProposal(const std::shared_ptr<const Tiles>& after, Proposal proposal = {}) {
        painter_ = after ? std::make_unique<TilesPainter>(after) : nullptr;
        proposal_ = std::move(proposal);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!painter_)
            return;
        const Tiles& tiles = painter_->puzzle();
        const Layout& layout = painter_->layout();
        const double scale = std::min(width() / layout.frame.width(), height() / layout.frame.height());
        QPainter device(this);
        Canvas canvas(device, Theme::of(palette()), QRectF(rect()).center() - layout.frame.center() * scale,
                      scale, rect());
        painter_->paint(canvas, {.board = tiles.boardOf(proposal_.solution), .thumbnail = true});
        for (const Pin& laid : proposal_.solution)
            paintNumber(canvas, tiles, layout.board.rect(laid.cell), laid.tile,
                        pinInCell(tiles, laid.cell).has_value());
        const auto ring = [&](QPointF centre) {
            QRectF circle({}, layout.board.cell * 0.7);
            circle.moveCenter(centre);
            canvas.ellipse(circle, {.outline = Theme::light().paper, .width = 6 / scale});
            canvas.ellipse(circle, {.outline = Theme::light().ink, .width = 3 / scale});
        };
        for (const Stroke& stroke : proposal_.strokes) {
            const bool inner = tiles.grid().isInner(stroke.cell, stroke.side);
            const QRectF cell = layout.board.rect(stroke.cell);
            ring(inner ? middleOf(cell, stroke.side)
                       : letterRect(inset(cell, cell.width() / 4), stroke.side).center());
        }
        for (const Pin& pin : proposal_.pins)
            ring(layout.board.rect(pin.cell).center());
    }

private:
    std::unique_ptr<TilesPainter> painter_;
    Proposal proposal_;
};

QString changesInWords(const Tiles& after, const Proposal& proposal) {
    constexpr int mostNamed = 6;
    QStringList changes;
    for (const Stroke& stroke : proposal.strokes) {
        constexpr std::array edges{Tr::noop("the top of %1 to %2"), Tr::noop("the right of %1 to %2"),
                                   Tr::noop("the bottom of %1 to %2"), Tr::noop("the left of %1 to %2")};
        changes.append(Tr::tr(edges[stroke.side])
                           .arg(after.name(u"cell", stroke.cell),
                                after.colourName(after.palette().colourOf(stroke.label))));
    }
    for (const Pin& pin : proposal.pins)
        changes.append(Tr::tr("tile %1 in %2").arg(pin.tile + 1).arg(after.name(u"cell", pin.cell)));
    const QString what = proposal.pins.empty() ? Tr::tr("Recolour %Ln edges", nullptr, changes.size())
                                               : Tr::tr("Pin %Ln tiles", nullptr, changes.size());
    return changes.size() > mostNamed ? Tr::tr("%1, as ringed.").arg(what)
                                      : Tr::tr("%1: %2.").arg(what, changes.join(", "));
}

class UniqueDialog : public QDialog {
public:
    explicit UniqueDialog(BoardWidget& board) : QDialog(&board), board_(board), tiles_(tilesOf(board)) {
        setWindowTitle(Tr::tr("Make Unique"));
        setAttribute(Qt::WA_DeleteOnClose);
        words_->setObjectName("proposal");
        words_->setAlignment(Qt::AlignTop);
        words_->setMinimumHeight(4 * fontMetrics().height());
        auto* byEdges = new QRadioButton(Tr::tr("By recolouring edges"));
        auto* byPins = new QRadioButton(Tr::tr("By pinning tiles"));
        QWidget* ways = rowOf({byEdges, byPins});
        byEdges->setChecked(true);
        connect(byPins, &QRadioButton::toggled, this, &UniqueDialog::search);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        apply_ = buttons->addButton(Tr::tr("Apply"), QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &UniqueDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &UniqueDialog::reject);

        auto* column = new QVBoxLayout(this);
        column->setSpacing(10);
        column->addWidget(ways);
        column->addWidget(picture_, 1);
        busy_->setRange(0, 0);
        busy_->setAccessibleName(Tr::tr("Searching"));
        column->addWidget(busy_);
        column->addWidget(words_);
        column->addWidget(buttons);
        resize(500, 560);
        search(false);
    }

    void accept() override {
        board_.act([this] { board_.edit(changes_, Tr::tr("make the set unique")); });
        QDialog::accept();
    }

private:
    void search(bool byPins) {
        apply_->setEnabled(false);
        picture_->setProposal(nullptr);
        job_.start(
            [tiles = tiles_, byPins](RunControl& control) {
                return byPins ? fewestPins(*tiles, control) : fewestRecolourings(*tiles, control);
            },
            [this](const Proposal& proposal) { propose(proposal); },
            [this](const Error& error) { tell(asSentence(error.message()), "bad"); });
        tell(Tr::tr("Searching for the fewest changes that leave one solution…"), "muted");
    }

    void propose(const Proposal& proposal) {
        changes_ = proposal.changesTo(*tiles_);
        changes_.insert("previewSides", false);
        const auto after = changed(*tiles_, changes_);
        picture_->setProposal(after, proposal);
        apply_->setEnabled(proposal.size() > 0);
        if (proposal.size() == 0)
            tell(Tr::tr("The set has one solution already."), "good");
        else
            tell(Tr::tr("%1 This is then the only solution, apart from boards that look alike or are turned "
                        "as a whole.")
                     .arg(changesInWords(*after, proposal)),
                 "");
    }

    void tell(const QString& text, const char* role) {
        setRole(*words_, role);
        words_->setText(text);
        busy_->setVisible(job_.isRunning());
    }

    BoardWidget& board_;
    std::shared_ptr<const Tiles> tiles_;
    QJsonObject changes_;
    ProposalPicture* picture_ = new ProposalPicture;
    QLabel* words_ = plainLabel();
    QProgressBar* busy_ = new QProgressBar;
    QPushButton* apply_ = nullptr;
    Job job_;
};

} // namespace

void proposeUniqueness(BoardWidget& board) {
    (new UniqueDialog(board))->open();
}

} // namespace puzzlebench::tiles
