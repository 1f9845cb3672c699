#include "ui/panels/print_dialog.h"

#include "solvers/files/saving.h"
#include "ui/puzzles/sudoku/panels/booklet_form.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/page_preview.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QFileInfo>
#include <QPushButton>

namespace puzzlebench::sudoku {
namespace {

QString contentsInWords(const Booklet& booklet) {
    const BookletContents& contents = *booklet.contents;
    return Tr::tr("%1 on %2.")
               .arg(Tr::tr("%Ln puzzles", nullptr, std::ssize(contents.puzzles)),
                    Tr::tr("%Ln pages", nullptr, booklet.pages())) +
           (contents.leftOut == 0 ? "" : Tr::tr(" Left out as not valid: %1.").arg(contents.leftOut));
}

/// The puzzles are made for the preview, so those that are printed or kept are the ones that were seen.
class BookletDialog final : public PrintDialog {
public:
    explicit BookletDialog(BoardWidget& board)
        : PrintDialog(board, "sudoku"),
          workspace_(board.workspace()),
          form_(new BookletForm(editorOf(board).game().painter().sharedPuzzle(),
                                workspace_.collection() ? workspace_.collection()->puzzlesShown()
                                                        : PuzzleRows())) {
        auto* keep = new QPushButton(Tr::tr("Keep as a collection…"));
        keep->setToolTip(Tr::tr("Saves these puzzles in a file, and opens that as a table to play through"));
        connect(keep, &QPushButton::clicked, this, &BookletDialog::keepAsCollection);
        setContent(rowOf({form_, preview_}, 22), form_, keep);
        composeSoon_.setSingleShot(true);
        composeSoon_.callOnTimeout(this, &BookletDialog::prepare);
        connect(form_, &BookletForm::layoutChanged, this, &BookletDialog::showPreview);
        connect(form_, &BookletForm::sourceChanged, this, [this] {
            contents_.reset();
            finish({}, "");
            showPreview();
            composeSoon_.start(300);
        });
        showPreview();
        prepare();
    }

protected:
    bool acceptsChoices() override { return takeSource().has_value(); }
    QString documentTitle() const override {
        return booklet().title.isEmpty() ? Tr::tr("Sudoku") : booklet().title;
    }
    QPageLayout pageLayout() const override { return form_->paper(); }
    bool isPrepared() const override { return contents_ != nullptr; }

    Pages pages() const override {
        return [booklet = booklet()](QPagedPaintDevice& paper, RunControl& control) {
            booklet.printOn(paper, control);
            return contentsInWords(booklet);
        };
    }

    void prepare() override {
        composeSoon_.stop();
        const std::optional<BookletSource> source = takeSource();
        if (!source)
            return;
        job().start(
            [source](RunControl& control) {
                return std::make_shared<const BookletContents>(*source, control);
            },
            [this](std::shared_ptr<const BookletContents> contents) {
                contents_ = std::move(contents);
                showPreview();
                prepared();
            },
            [this](const Error& error) { fail(error); });
        showWhetherBusy();
    }

private:
    Booklet booklet() const { return form_->booklet(contents_); }
    void showPreview() { preview_->display(booklet(), form_->paper()); }

    std::optional<BookletSource> takeSource() {
        try {
            return form_->source();
        } catch (const Error& error) {
            finish(asSentence(error.message()), "bad");
            return std::nullopt;
        }
    }

    void keepAsCollection() {
        const QString path = askForPath(Tr::tr("Keep as a Collection"), "jsonl");
        if (path.isEmpty())
            return;
        const auto makeWork = [this, path] {
            return [path, booklet = booklet()](RunControl&) {
                saveBytes(path, booklet.contents->asCollection(booklet.title));
                return Tr::tr("Kept as %1, and opened: %2")
                    .arg(QFileInfo(path).fileName(), contentsInWords(booklet));
            };
        };
        start(makeWork, [this, path] { Q_EMIT workspace_.fileWanted(path); });
    }

    Workspace& workspace_;
    BookletForm* form_;
    PagePreview* preview_ = new PagePreview;
    std::shared_ptr<const BookletContents> contents_;
    QTimer composeSoon_;
};

} // namespace

void askWhatToPrint(BoardWidget& board) {
    (new BookletDialog(board))->open();
}

} // namespace puzzlebench::sudoku
