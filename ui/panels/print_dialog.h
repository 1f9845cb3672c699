#pragma once

#include "ui/workspace/run/job.h"

#include <QComboBox>
#include <QDialog>
#include <QPageLayout>
#include <QTimer>

class QLabel;
class QPagedPaintDevice;
class QProgressBar;
class QPushButton;

namespace puzzlebench {

/// A4 or Letter. It remembers the choice.
class PaperList : public QComboBox {
public:
    PaperList();

    /// The margin is in millimetres.
    QPageLayout pageLayout(double margin) const;
};

/// Sends a puzzle's pages to a printer or a PDF file, on a worker. A puzzle adds its choices and its pages.
class PrintDialog : public QDialog {
public:
    void reject() override;

protected:
    /// Both own all that they use, and return what to tell. For pages that is what they hold, as in "3
    /// puzzles on 2 pages."
    using Work = std::function<QString(RunControl&)>;
    using Pages = std::function<QString(QPagedPaintDevice&, RunControl&)>;

    /// `baseName` is offered for files.
    PrintDialog(QWidget& parent, QString baseName);

    /// Tells what is wrong with them, if anything.
    virtual bool acceptsChoices() = 0;
    virtual QString documentTitle() const = 0;
    virtual QPageLayout pageLayout() const = 0;
    virtual Pages pages() const = 0;
    /// Whether pages() may be asked for. If not, work waits for prepare(), which runs on job() and must end
    /// in prepared() or fail().
    virtual bool isPrepared() const { return true; }
    virtual void prepare() {}

    /// Call once. `choices` is disabled while it prints, and stands in `content`, or is that itself.
    void setContent(QWidget* content, QWidget* choices, QPushButton* ownButton);
    /// Empty where the choices are wrong, or the user cancels.
    QString askForPath(const QString& title, const QString& suffix);
    /// `makeWork` is called as soon as the pages are prepared, and `then` after the work has succeeded.
    void start(std::function<Work()> makeWork, std::function<void()> then = {});

    Job& job() { return job_; }
    void prepared();
    void fail(const Error& error);
    /// Ends whatever is under way.
    void finish(const QString& message, const char* role);
    void showWhetherBusy();

private:
    /// Preparing is not being busy, until somebody waits for it.
    bool isBusy() const { return static_cast<bool>(wanted_); }
    void sendToPrinter();
    void writePdf(const QString& path, const QPageLayout& layout);

    QString baseName_;
    /// All that is disabled while it is busy.
    std::vector<QWidget*> controls_;
    QProgressBar* progress_;
    QLabel* message_;
    QPushButton* close_;
    std::function<void()> wanted_;
    QTimer watch_;
    Job job_;
};

} // namespace puzzlebench
