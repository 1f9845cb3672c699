#include "ui/panels/print_dialog.h"

#include "solvers/files/saving.h"
#include "ui/panels/controls.h"
#include "ui/panels/file_dialogs.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>

namespace puzzlebench {
namespace {

constexpr int printingSteps = 1000;
constexpr const char* paperSetting = "sudoku/paper"; // where every release has kept it

} // namespace

PaperList::PaperList() {
    setObjectName("paper");
    addItems({"A4", "Letter"});
    const bool letterIsUsual = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    setCurrentText(QSettings().value(paperSetting, letterIsUsual ? "Letter" : "A4").toString());
    connect(this, &QComboBox::currentTextChanged, this,
            [](const QString& name) { QSettings().setValue(paperSetting, name); });
}

QPageLayout PaperList::pageLayout(double margin) const {
    return {QPageSize(currentText() == "A4" ? QPageSize::A4 : QPageSize::Letter),
            QPageLayout::Portrait,
            {margin, margin, margin, margin},
            QPageLayout::Millimeter};
}

PrintDialog::PrintDialog(QWidget& parent, QString baseName)
    : QDialog(&parent),
      baseName_(std::move(baseName)),
      progress_(new QProgressBar),
      message_(plainLabel()),
      close_(new QPushButton) {
    setWindowTitle(Tr::tr("Print"));
    setAttribute(Qt::WA_DeleteOnClose);
    message_->setObjectName("print-message");
    progress_->setRange(0, printingSteps);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(Tr::tr("Progress"));
    QSizePolicy policy = progress_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(policy);
    close_->setObjectName("close-or-stop");
    connect(close_, &QPushButton::clicked, this, &PrintDialog::reject);
    watch_.callOnTimeout(this, [this] { progress_->setValue(qRound(job_.share() * printingSteps)); });
}

void PrintDialog::setContent(QWidget* content, QWidget* choices, QPushButton* ownButton) {
    auto* toPrinter = new QPushButton(Tr::tr("To a printer…"));
    auto* toPdf = new QPushButton(Tr::tr("Save as PDF…"));
    connect(toPrinter, &QPushButton::clicked, this, &PrintDialog::sendToPrinter);
    connect(toPdf, &QPushButton::clicked, this, [this] {
        if (const QString path = askForPath(Tr::tr("Save as PDF"), "pdf"); !path.isEmpty())
            writePdf(path, pageLayout());
    });
    controls_ = {choices, ownButton, toPrinter, toPdf};
    QWidget* buttons = rowOf({ownButton, close_, toPrinter, toPdf}, 6);
    static_cast<QBoxLayout*>(buttons->layout())->insertStretch(1, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 14);
    column->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* part : std::initializer_list<QWidget*>{content, progress_, message_, buttons})
        column->addWidget(part);
    toPdf->setDefault(true);
    finish({}, "");
}

void PrintDialog::reject() {
    if (isBusy())
        finish(Tr::tr("Stopped."), "muted");
    else
        QDialog::reject();
}

QString PrintDialog::askForPath(const QString& title, const QString& suffix) {
    return acceptsChoices() ? askWhereToWrite(*this, title, baseName_, suffix) : QString();
}

void PrintDialog::sendToPrinter() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageLayout(pageLayout());
    printer->setDocName(documentTitle());
    QPrintDialog dialog(printer.get(), this);
    dialog.setOption(QPrintDialog::PrintPageRange, false);
    if (!acceptsChoices() || dialog.exec() != QDialog::Accepted)
        return;
    if (!printer->outputFileName().isEmpty()) { // a printer would not tell of a full disk
        writePdf(printer->outputFileName(), printer->pageLayout());
        return;
    }
    start([this, printer] {
        return [printer, print = pages()](RunControl& control) {
            return Tr::tr("Sent to %1: %2").arg(printer->printerName(), print(*printer, control));
        };
    });
}

void PrintDialog::writePdf(const QString& path, const QPageLayout& layout) {
    start([this, path, layout] {
        return [print = pages(), path, layout, title = documentTitle()](RunControl& control) {
            constexpr std::int64_t enoughToSeeAStop = 100'000;
            QBuffer bytes;
            bytes.open(QIODevice::WriteOnly);
            QPdfWriter pdf(&bytes);
            pdf.setCreator("Puzzle Workbench");
            pdf.setTitle(title);
            pdf.setPageLayout(layout);
            const QString printed = print(pdf, control);
            control.work(enoughToSeeAStop);
            saveBytes(path, bytes.data());
            return Tr::tr("Saved %1: %2").arg(QFileInfo(path).fileName(), printed);
        };
    });
}

void PrintDialog::start(std::function<Work()> makeWork, std::function<void()> then) {
    wanted_ = [this, makeWork = std::move(makeWork), then = std::move(then)] {
        job_.start(
            makeWork(),
            [this, then](const QString& done) {
                finish(done, "good");
                if (then)
                    then();
            },
            [this](const Error& error) { fail(error); });
    };
    if (isPrepared())
        wanted_();
    else if (!job_.isRunning())
        prepare();
    showWhetherBusy();
}

void PrintDialog::prepared() {
    isBusy() ? std::function(wanted_)() : finish({}, "");
}

void PrintDialog::fail(const Error& error) {
    finish((isBusy() ? Tr::tr("Nothing was printed. %1") : QString("%1")).arg(asSentence(error.message())),
           "bad");
}

void PrintDialog::finish(const QString& message, const char* role) {
    job_.stop();
    wanted_ = {};
    setRole(*message_, role);
    showIfAny(*message_, message);
    showWhetherBusy();
}

void PrintDialog::showWhetherBusy() {
    progress_->setVisible(job_.isRunning());
    progress_->setValue(0);
    job_.isRunning() ? watch_.start(50) : watch_.stop();
    if (job_.isRunning())
        message_->hide();
    close_->setText(isBusy() ? Tr::tr("Stop") : Tr::tr("Close"));
    for (QWidget* control : controls_)
        control->setEnabled(!isBusy());
}

} // namespace puzzlebench
