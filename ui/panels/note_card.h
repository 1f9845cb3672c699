#pragma once

#include "solvers/core/examples.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace puzzlebench {

class Workspace;

/// What there is to say of the open puzzle. An example's note often gives its answer away, so it waits until
/// the puzzle is answered or the note is asked for.
class NoteCard : public QWidget {
public:
    NoteCard(Workspace& workspace, const std::vector<Example>& examples);

    /// Until the problem changes.
    void showNote(const QString& text);

private:
    void followPuzzle();
    void reveal();

    Workspace& workspace_;
    const std::vector<Example>& examples_;
    const Example* example_ = nullptr;
    /// The puzzle that showNote spoke of.
    PuzzlePtr noted_;
    QLabel* text_;
    QPushButton* reveal_;
};

} // namespace puzzlebench
