#pragma once

#include "ui/panels/print_dialog.h"
#include "ui/puzzles/sudoku/drawing/booklet.h"
#include "ui/puzzles/sudoku/panels/generator_form.h"
#include "ui/workspace/open_collection.h"

namespace puzzlebench::sudoku {

/// What is to be printed, and how.
class BookletForm : public QWidget {
    Q_OBJECT

public:
    BookletForm(std::shared_ptr<const Sudoku> open, PuzzleRows rows);

    /// Throws an Error that says what is wrong.
    BookletSource source();
    Booklet booklet(std::shared_ptr<const BookletContents> contents) const;
    QPageLayout paper() const;

Q_SIGNALS:
    void sourceChanged();
    /// The same puzzles are to be laid out anew.
    void layoutChanged();

private:
    enum class Source { Open, New, Mix, Rows };

    Source chosen() const;
    void followSource();

    std::shared_ptr<const Sudoku> open_;
    PuzzleRows rows_;
    GeneratorForm* options_;
    QFormLayout* form_;
    QLineEdit* title_;
    QComboBox* source_;
    QLineEdit* count_;
    std::array<QComboBox*, 2> levels_;
    QCheckBox* rising_;
    QComboBox* perPage_;
    PaperList* paper_;
    QCheckBox* solutions_;
};

} // namespace puzzlebench::sudoku
