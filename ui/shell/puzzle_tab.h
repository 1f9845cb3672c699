#pragma once

#include "solvers/core/examples.h"
#include "ui/board/board_widget.h"
#include "ui/panels/case_list.h"
#include "ui/running/runner.h"

namespace puzzlebench {

class AnswerPanel;
class FieldForm;
class MethodChooser;
class SizeChart;
class SolutionsPanel;

/// The tab that every puzzle shares: rules and fields, the board, and the answer.
class PuzzleTab : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleTab(const View& view);
    ~PuzzleTab() override;

    const Kind& kind() const { return board_->kind(); }
    Document& document() { return document_; }
    Runner& runner() { return runner_; }
    BoardWidget& board() const { return *board_; }
    CaseList& cases() const { return *cases_; }
    SolutionsPanel& solutions() const { return *solutions_; }
    const std::vector<Example>& examples() const { return examples_; }
    QString method() const;
    /// What to call a file that is saved or exported from here, without its extension.
    QString baseName() const;

    /// Enters what is half typed in the form. False where that is wrong.
    bool submitTyped();
    void solve();
    void watch();
    void stop();
    bool canStop() const;

    /// Above the board, until it is dismissed or the puzzle changes.
    void showError(const QString& message);

Q_SIGNALS:
    /// What can be done with the tab may have changed.
    void statusChanged();

private:
    QWidget* makeLeftSide();
    QWidget* makeMiddle();
    QWidget* makeRightSide();
    void followDocument(bool problemChanged);
    void followRunner();
    void showFrame(const Frame& frame);
    void showCaption();

    Document document_;
    Runner runner_;
    std::vector<Example> examples_;
    BoardWidget* board_;
    CaseList* cases_ = nullptr;
    FieldForm* form_ = nullptr;
    MethodChooser* methods_ = nullptr;
    AnswerPanel* answer_ = nullptr;
    SizeChart* sizes_ = nullptr;
    SolutionsPanel* solutions_ = nullptr;
    QLabel* exampleNote_ = nullptr;
    QLabel* caption_ = nullptr;
    QWidget* banner_ = nullptr;
    QLabel* error_ = nullptr;
};

} // namespace puzzlebench
