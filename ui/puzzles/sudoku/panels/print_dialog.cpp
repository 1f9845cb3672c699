#include "solvers/files/saving.h"
#include "ui/panels/file_dialogs.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/booklet_form.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/page_preview.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace puzzlebench::sudoku {
namespace {

constexpr int progressSteps = 1000;

/// The puzzles are made for the preview, so those that are printed or kept are the ones that were seen.
class PrintDialog : public QDialog {
public:
    explicit PrintDialog(BoardWidget& board)
        : QDialog(&board),
          workspace_(board.workspace()),
          form_(new BookletForm(editorOf(board).game().painter().sharedPuzzle(),
                                workspace_.collection() ? workspace_.collection()->puzzlesShown()
                                                        : PuzzleRows())) {
        setWindowTitle(Tr::tr("Print"));
        setAttribute(Qt::WA_DeleteOnClose);
        message_->setObjectName("print-message");
        progress_->setRange(0, progressSteps);
        progress_->setTextVisible(false);
        progress_->setAccessibleName(Tr::tr("Progress"));
        QSizePolicy policy = progress_->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        progress_->setSizePolicy(policy);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(18, 16, 18, 14);
        column->setSizeConstraint(QLayout::SetFixedSize);
        for (QWidget* part : std::initializer_list<QWidget*>{rowOf({form_, preview_}, 22), progress_,
                                                             message_, makeButtons()})
            column->addWidget(part);
        toPdf_->setDefault(true);
        watch_.callOnTimeout(this, [this] { progress_->setValue(qRound(job_.share() * progressSteps)); });
        composeSoon_.setSingleShot(true);
        composeSoon_.callOnTimeout(this, &PrintDialog::compose);
        connect(form_, &BookletForm::layoutChanged, this, &PrintDialog::showPreview);
        connect(form_, &BookletForm::sourceChanged, this, [this] {
            contents_.reset();
            finish({}, "");
            showPreview();
            composeSoon_.start(300);
        });
        showPreview();
        compose();
    }

    void reject() override {
        if (isBusy())
            finish(Tr::tr("Stopped."), "muted");
        else
            QDialog::reject();
    }

private:
    using Work = std::function<void(const Booklet&, RunControl&)>;

    /// Making the preview is not being busy, since nobody waits for it.
    bool isBusy() const { return static_cast<bool>(wanted_); }

    QWidget* makeButtons() {
        close_->setObjectName("close-or-stop");
        keep_->setToolTip(Tr::tr("Saves these puzzles in a file, and opens that as a table to play through"));
        connect(close_, &QPushButton::clicked, this, &PrintDialog::reject);
        connect(keep_, &QPushButton::clicked, this, &PrintDialog::keepAsCollection);
        connect(toPrinter_, &QPushButton::clicked, this, &PrintDialog::sendToPrinter);
        connect(toPdf_, &QPushButton::clicked, this, [this] {
            if (const QString path = askForPath(Tr::tr("Save as PDF"), "pdf"); !path.isEmpty())
                writePdf(path, form_->paper());
        });
        QWidget* row = rowOf({keep_, close_, toPrinter_, toPdf_}, 6);
        static_cast<QBoxLayout*>(row->layout())->insertStretch(1, 1);
        return row;
    }

    void showPreview() { preview_->display(form_->booklet(contents_), form_->paper()); }

    std::optional<BookletSource> takeSource() {
        try {
            return form_->source();
        } catch (const Error& error) {
            finish(asSentence(error.message()), "bad");
            return std::nullopt;
        }
    }

    void compose() {
        composeSoon_.stop();
        const std::optional<BookletSource> source = takeSource();
        if (!source)
            return;
        job_.start(
            [source](RunControl& control) {
                return std::make_shared<const BookletContents>(*source, control);
            },
            [this](std::shared_ptr<const BookletContents> contents) {
                contents_ = std::move(contents);
                showPreview();
                isBusy() ? std::function(wanted_)() : finish({}, "");
            },
            [this](const Error& error) { fail(error); });
        showWhetherBusy();
    }

    QString askForPath(const QString& title, const QString& suffix) {
        return takeSource() ? askWhereToWrite(*this, title, "sudoku", suffix) : QString();
    }

    void writePdf(const QString& path, const QPageLayout& layout) {
        start(Tr::tr("Saved %1").arg(QFileInfo(path).fileName()),
              [path, layout](const Booklet& booklet, RunControl& control) {
                  booklet.saveAsPdf(path, layout, control);
              });
    }

    void sendToPrinter() {
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setPageLayout(form_->paper());
        printer->setDocName(Tr::tr("Sudoku"));
        QPrintDialog dialog(printer.get(), this);
        dialog.setOption(QPrintDialog::PrintPageRange, false);
        if (!takeSource() || dialog.exec() != QDialog::Accepted)
            return;
        if (!printer->outputFileName().isEmpty()) // a printer would not tell of a full disk
            writePdf(printer->outputFileName(), printer->pageLayout());
        else
            start(Tr::tr("Sent to %1").arg(printer->printerName()),
                  [printer](const Booklet& booklet, RunControl& control) {
                      booklet.printOn(*printer, control);
                  });
    }

    void keepAsCollection() {
        const QString path = askForPath(Tr::tr("Keep as a Collection"), "jsonl");
        if (path.isEmpty())
            return;
        start(
            Tr::tr("Kept as %1, and opened").arg(QFileInfo(path).fileName()),
            [path](const Booklet& booklet, RunControl&) {
                saveBytes(path, booklet.contents->asCollection(booklet.title));
            },
            [this, path] { Q_EMIT workspace_.fileWanted(path); });
    }

    /// As soon as the puzzles are there.
    void start(const QString& whereTo, const Work& work, const std::function<void()>& then = {}) {
        wanted_ = [this, whereTo, work, then] {
            job_.start(
                [booklet = form_->booklet(contents_), work](RunControl& control) {
                    work(booklet, control);
                    return booklet.pages();
                },
                [this, whereTo, then](int pages) {
                    const QString leftOut =
                        contents_->leftOut == 0
                            ? ""
                            : Tr::tr(" Left out as not valid: %1.").arg(contents_->leftOut);
                    finish(Tr::tr("%1: %2 on %3.")
                                   .arg(whereTo,
                                        Tr::tr("%Ln puzzles", nullptr, std::ssize(contents_->puzzles)),
                                        Tr::tr("%Ln pages", nullptr, pages)) +
                               leftOut,
                           "good");
                    if (then)
                        then();
                },
                [this](const Error& error) { fail(error); });
        };
        if (contents_)
            wanted_();
        else if (!job_.isRunning())
            compose();
        showWhetherBusy();
    }

    void fail(const Error& error) {
        finish(
            (isBusy() ? Tr::tr("Nothing was printed. %1") : QString("%1")).arg(asSentence(error.message())),
            "bad");
    }

    void finish(const QString& message, const char* role) {
        job_.stop();
        wanted_ = {};
        setRole(*message_, role);
        showIfAny(*message_, message);
        showWhetherBusy();
    }

    void showWhetherBusy() {
        progress_->setVisible(job_.isRunning());
        progress_->setValue(0);
        job_.isRunning() ? watch_.start(50) : watch_.stop();
        if (job_.isRunning())
            message_->hide();
        close_->setText(isBusy() ? Tr::tr("Stop") : Tr::tr("Close"));
        for (QWidget* part : std::initializer_list<QWidget*>{form_, keep_, toPrinter_, toPdf_})
            part->setEnabled(!isBusy());
    }

    Workspace& workspace_;
    BookletForm* form_;
    PagePreview* preview_ = new PagePreview;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* message_ = plainLabel();
    QPushButton* keep_ = new QPushButton(Tr::tr("Keep as a collection…"));
    QPushButton* close_ = new QPushButton;
    QPushButton* toPrinter_ = new QPushButton(Tr::tr("To a printer…"));
    QPushButton* toPdf_ = new QPushButton(Tr::tr("Save as PDF…"));
    std::shared_ptr<const BookletContents> contents_;
    std::function<void()> wanted_;
    QTimer composeSoon_;
    QTimer watch_;
    Job job_;
};

} // namespace

void askWhatToPrint(BoardWidget& board) {
    (new PrintDialog(board))->open();
}

} // namespace puzzlebench::sudoku
