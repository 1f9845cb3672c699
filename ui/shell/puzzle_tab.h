#pragma once

#include "solvers/core/examples.h"
#include "ui/board/board_widget.h"
#include "ui/shell/tab_layout.h"
#include "ui/watch/film/run_exports.h"

class QLabel;

namespace puzzlebench {

namespace tracing {
class DiagramPane;
class PseudocodePane;
} // namespace tracing
class AnswerPanel;
class CollectionPanel;
class NoteCard;
class IconButton;
class Quiz;
class ReplayBar;
class SidePanel;
class ToolStrip;

/// The tab that every puzzle shares: rules and fields, the board, the answer, and a collection's table.
class PuzzleTab : public QWidget {
    Q_OBJECT

public:
    PuzzleTab(const View& view, WorkStore& store);
    ~PuzzleTab() override;

    const Kind& kind() const { return board_->kind(); }
    Workspace& workspace() { return workspace_; }
    Document& document() { return workspace_.document(); }
    Runner& runner() { return workspace_.runner(); }
    BoardWidget& board() const { return *board_; }
    tracing::DiagramPane& diagramPane() const { return *diagram_; }
    tracing::PseudocodePane& pseudocodePane() const { return *words_; }
    const std::vector<Example>& examples() const { return examples_; }
    Quiz& quiz() const { return *quiz_; }
    /// What to call a file that is saved or exported from here, without its extension.
    QString baseName();
    RunExport runToExport();
    /// That of the method on show, or else that of the textbook method.
    void saveProgram();
    /// Opens a judge's test, with a note of both answers.
    void showCase(const PuzzlePtr& puzzle, const QString& note);

    /// Null until a file with several puzzles is opened.
    CollectionPanel* collection() const { return collection_; }
    bool showsTable() const;
    /// A hidden table keeps its rows, and goes on with its task.
    void showTable(bool shown);

    /// The same in every tab, and remembered.
    static Folds folds();
    void setFolds(Folds folds);
    /// File > New.
    void startNew();

    /// Above the board, until it is dismissed or the puzzle changes.
    void showError(const QString& message);

Q_SIGNALS:
    /// What can be done with the tab may have changed.
    void statusChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void placeParts();
    void followView();
    SidePanel* makeLeftSide();
    QWidget* makeCaptionRow();
    QWidget* makeMiddle();
    SidePanel* makeRightSide();
    void openTable();
    void closeTable();
    void followDocument();
    void showCaption();

    Workspace workspace_;
    std::vector<Example> examples_;
    BoardWidget* board_;
    Quiz* quiz_ = nullptr;
    SidePanel* left_ = nullptr;
    QWidget* middle_ = nullptr;
    SidePanel* right_ = nullptr;
    ReplayBar* replay_ = nullptr;
    ToolStrip* tools_ = nullptr;
    QWidget* helpRow_ = nullptr;
    QWidget* captionRow_ = nullptr;
    /// All of the right side that could give an answer away.
    QWidget* results_ = nullptr;
    std::array<IconButton*, 2> folders_{};
    CollectionPanel* collection_ = nullptr;
    tracing::DiagramPane* diagram_ = nullptr;
    tracing::PseudocodePane* words_ = nullptr;
    AnswerPanel* answer_ = nullptr;
    QLabel* heading_ = nullptr;
    QLabel* rules_ = nullptr;
    NoteCard* note_ = nullptr;
    QLabel* caption_ = nullptr;
    QWidget* banner_ = nullptr;
    QLabel* error_ = nullptr;
};

} // namespace puzzlebench
