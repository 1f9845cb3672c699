#include "ui/panels/file_dialogs.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/drawing/booklet.h"
#include "ui/puzzles/sudoku/panels/controls.h"
#include "ui/puzzles/sudoku/panels/generator_form.h"
#include "ui/puzzles/sudoku/panels/panels.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

#include <atomic>

namespace puzzlebench::sudoku {
namespace {

constexpr int mostPrinted = 1000;
constexpr int progressSteps = 1000;

class PrintDialog : public QDialog {
public:
    explicit PrintDialog(BoardWidget& board)
        : QDialog(&board),
          open_(editorOf(board).game().painter().sharedPuzzle()),
          rows_(board.workspace().collection() ? board.workspace().collection()->puzzlesShown()
                                               : PuzzleRows()),
          options_(new GeneratorForm(open_)) {
        setWindowTitle(Tr::tr("Print"));
        setAttribute(Qt::WA_DeleteOnClose);
        message_->setObjectName("print-message");
        progress_->setRange(0, progressSteps);
        progress_->setTextVisible(false);
        progress_->setAccessibleName(Tr::tr("Progress"));

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(18, 16, 18, 14);
        column->setSpacing(12);
        column->setSizeConstraint(QLayout::SetFixedSize);
        choices_ = rowOf({makeChoices(), options_}, 28);
        for (QWidget* part : std::initializer_list<QWidget*>{choices_, progress_, message_, makeButtons()})
            column->addWidget(part);
        toPdf_->setDefault(true);
        watch_.callOnTimeout(this, [this] {
            progress_->setValue(std::max(progress_->value(), qRound(job_.share() * progressSteps)));
        });
        connect(source_, &QComboBox::currentIndexChanged, this, &PrintDialog::followSource);
        followSource();
        finish({}, "");
    }

    void reject() override {
        if (job_.isRunning())
            finish(Tr::tr("Stopped."), "muted");
        else
            QDialog::reject();
    }

private:
    enum class Source { Open, New, Rows };
    using Work = std::function<Printed(const Booklet&, RunControl&)>;

    Source source() const { return static_cast<Source>(source_->currentIndex()); }

    QWidget* makeChoices() {
        source_ = makeList("source", {Tr::tr("The open puzzle"), Tr::tr("New puzzles")});
        if (rows_.count > 1)
            source_->addItem(Tr::tr("The rows shown (%1)").arg(grouped(rows_.count)));
        count_->setObjectName("count");
        perPage_ = makeList("per-page", {"1", "2", "4", "6"});
        paper_ = makeList("paper", {"A4", "Letter"});
        const bool letterIsUsual = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
        paper_->setCurrentText(QSettings().value("sudoku/paper", letterIsUsual ? "Letter" : "A4").toString());
        solutions_->setChecked(true);

        auto* box = new QWidget;
        form_ = makeFormLayout(box);
        form_->addRow(Tr::tr("&Puzzles"), source_);
        form_->addRow(Tr::tr("How &many"), count_);
        form_->addRow(Tr::tr("On a p&age"), perPage_);
        form_->addRow(Tr::tr("Pape&r"), paper_);
        form_->addRow(QString(), solutions_);
        return box;
    }

    QWidget* makeButtons() {
        close_->setObjectName("close-or-stop");
        connect(close_, &QPushButton::clicked, this, &PrintDialog::reject);
        connect(toPrinter_, &QPushButton::clicked, this, &PrintDialog::sendToPrinter);
        connect(toPdf_, &QPushButton::clicked, this, &PrintDialog::choosePdf);
        QWidget* row = rowOf({close_, toPrinter_, toPdf_}, 6);
        static_cast<QBoxLayout*>(row->layout())->insertStretch(0, 1);
        return row;
    }

    void followSource() {
        const bool many = source() != Source::Open;
        form_->setRowVisible(count_, many);
        count_->setText(
            QString::number(source() == Source::Rows ? std::min<qint64>(rows_.count, mostPrinted) : 12));
        perPage_->setCurrentText(many ? "4" : "1");
        options_->setVisible(source() == Source::New);
    }

    std::optional<Booklet> takeBooklet() {
        Booklet booklet{.puzzleAt = [open = open_](int, RunControl&) { return open; },
                        .perPage = perPage_->currentText().toInt(),
                        .withSolutions = solutions_->isChecked()};
        QSettings().setValue("sudoku/paper", paper_->currentText());
        if (source() == Source::Open)
            return booklet;
        const qint64 most =
            source() == Source::Rows ? std::min<qint64>(rows_.count, mostPrinted) : mostPrinted;
        if (const QString fault = integerFault(count_->text().trimmed(), 1, most); !fault.isEmpty()) {
            finish(Tr::tr("How many: %1.").arg(fault), "bad");
            count_->setFocus();
            return std::nullopt;
        }
        booklet.count = count_->text().toInt();
        if (source() == Source::Rows)
            booklet.puzzleAt = [rows = rows_](int row, RunControl&) { return rows.at(row); };
        else if (const auto seeded = options_->takeOptions())
            booklet.puzzleAt = [sequence = std::make_shared<PuzzleSequence>(*seeded)](
                                   int, RunControl& control) { return sequence->next(control); };
        else
            return std::nullopt;
        return booklet;
    }

    QPageLayout pageLayout() const {
        constexpr double margin = 15;
        return {QPageSize(paper_->currentText() == "A4" ? QPageSize::A4 : QPageSize::Letter),
                QPageLayout::Portrait,
                {margin, margin, margin, margin},
                QPageLayout::Millimeter};
    }

    void choosePdf() {
        const auto booklet = takeBooklet();
        const QString path = booklet ? askWhereToWrite(*this, Tr::tr("Save as PDF"), "sudoku", "pdf") : "";
        if (!path.isEmpty())
            writePdf(*booklet, path, pageLayout());
    }

    void writePdf(const Booklet& booklet, const QString& path, const QPageLayout& layout) {
        start(booklet, Tr::tr("Saved %1").arg(QFileInfo(path).fileName()),
              [path, layout](const Booklet& puzzles, RunControl& control) {
                  return saveAsPdf(path, layout, puzzles, control);
              });
    }

    void sendToPrinter() {
        const auto booklet = takeBooklet();
        if (!booklet)
            return;
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setPageLayout(pageLayout());
        printer->setDocName(Tr::tr("Sudoku"));
        QPrintDialog dialog(printer.get(), this);
        dialog.setOption(QPrintDialog::PrintPageRange, false);
        if (dialog.exec() != QDialog::Accepted)
            return;
        if (!printer->outputFileName().isEmpty()) { // a printer would not tell of a full disk
            writePdf(*booklet, printer->outputFileName(), printer->pageLayout());
            return;
        }
        start(*booklet, Tr::tr("Sent to %1").arg(printer->printerName()),
              [printer](const Booklet& puzzles, RunControl& control) {
                  return printOn(*printer, puzzles, control);
              });
    }

    void start(const Booklet& booklet, const QString& whereTo, Work work) {
        job_.start([booklet, work = std::move(work)](RunControl& control) { return work(booklet, control); },
                   [this, whereTo, wanted = booklet.count](const Printed& printed) {
                       const QString leftOut =
                           printed.puzzles == wanted
                               ? ""
                               : Tr::tr(" Left out as not valid: %1.").arg(wanted - printed.puzzles);
                       finish(Tr::tr("%1: %2 on %3.")
                                      .arg(whereTo, Tr::tr("%Ln puzzles", nullptr, printed.puzzles),
                                           Tr::tr("%Ln pages", nullptr, printed.pages)) +
                                  leftOut,
                              "good");
                   },
                   [this](const Error& error) {
                       finish(Tr::tr("Nothing was printed. %1").arg(asSentence(error.message())), "bad");
                   });
        progress_->setValue(0);
        message_->hide();
        watch_.start(50);
        showWhetherBusy();
    }

    void finish(const QString& message, const char* role) {
        job_.stop();
        watch_.stop();
        setRole(*message_, role);
        showIfAny(*message_, message);
        showWhetherBusy();
    }

    void showWhetherBusy() {
        const bool busy = job_.isRunning();
        progress_->setVisible(busy);
        close_->setText(busy ? Tr::tr("Stop") : Tr::tr("Close"));
        for (QWidget* part : std::initializer_list<QWidget*>{choices_, toPrinter_, toPdf_})
            part->setEnabled(!busy);
    }

    std::shared_ptr<const Sudoku> open_;
    PuzzleRows rows_;
    GeneratorForm* options_;
    QWidget* choices_ = nullptr;
    QFormLayout* form_ = nullptr;
    QComboBox* source_ = nullptr;
    QComboBox* perPage_ = nullptr;
    QComboBox* paper_ = nullptr;
    QLineEdit* count_ = new QLineEdit;
    QCheckBox* solutions_ = new QCheckBox(Tr::tr("Solutions at the &back"));
    QProgressBar* progress_ = new QProgressBar;
    QLabel* message_ = plainLabel();
    QPushButton* close_ = new QPushButton;
    QPushButton* toPrinter_ = new QPushButton(Tr::tr("To a printer…"));
    QPushButton* toPdf_ = new QPushButton(Tr::tr("Save as PDF…"));
    QTimer watch_;
    Job job_;
};

} // namespace

void askWhatToPrint(BoardWidget& board) {
    (new PrintDialog(board))->open();
}

} // namespace puzzlebench::sudoku
