#pragma once

#include "solvers/files/saving.h"
#include "ui/workspace/run/job.h"

#include <QDialog>
#include <QTimer>

class QFormLayout;
class QLabel;
class QProgressBar;

namespace puzzlebench {

/// A form of choices for a file, which it then writes on a worker. It deletes itself when it is closed, and
/// that stops the writing.
class ExportDialog : public QDialog {
public:
    bool isWriting() const { return writing_.isRunning(); }

protected:
    struct File {
        QString baseName;
        QString suffix;
        /// It must own all that it uses. It returns what the user should know of the file, in lower case.
        std::function<QString(const ByteSink&, RunControl&)> write;
    };

    ExportDialog(QWidget& parent, const QString& title, const QString& introduction);

    QFormLayout& form() const { return *form_; }
    /// As the form now stands.
    virtual File chosenFile() const = 0;

private:
    void save();
    void showEnd(const QString& message, const char* role);

    QFormLayout* form_;
    QProgressBar* share_;
    QLabel* status_;
    QPushButton* save_ = nullptr;
    QPushButton* close_ = nullptr;
    QTimer progress_;
    Job writing_;
};

} // namespace puzzlebench
