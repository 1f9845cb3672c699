#pragma once

#include "solvers/judge/shrinking.h"
#include "ui/board/editor.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace puzzlebench {

/// One test: its board, its input, and both answers. It can also show a plain text, such as the statement.
class CaseView : public QWidget {
    Q_OBJECT

public:
    explicit CaseView(const View& view);

    void showText(const QString& heading, const QString& text, const QString& listing = {});
    void showCase(const QString& heading, const judge::Test& test, const judge::Result& result);

Q_SIGNALS:
    /// With both answers, in words.
    void caseChosen(const PuzzlePtr& puzzle, const QString& note);

private:
    class Picture;
    struct Box {
        QWidget* whole = nullptr;
        QPlainTextEdit* text = nullptr;
    };

    static Box makeBox(const char* name, const QString& title);
    static void fill(const Box& box, const QString& text, bool evenIfEmpty = false);

    const View& view_;
    PuzzlePtr puzzle_;
    QString note_;
    QLabel* heading_;
    QLabel* cause_;
    Picture* picture_;
    Box input_;
    Box expected_;
    Box got_;
    Box messages_;
    QPlainTextEdit* listing_;
    QPushButton* open_;
};

} // namespace puzzlebench
