#pragma once

#include "solvers/core/model/puzzle.h"
#include "solvers/puzzles/sudoku/model/grid.h"
#include "solvers/puzzles/sudoku/model/play.h"

namespace puzzlebench::sudoku {

inline constexpr QStringView standardSymbols = u"123456789ABCDEFGHIJKLMNOP";

/// For Method::draws. A deduction, with the cells and candidates that it rests on.
enum class Draws { Deduction };

/// A grid with its rules, its givens and the player's work. A member function that needs the registry of
/// constraints or a search is defined in the folder that has it.
class Sudoku : public Puzzle {
public:
    explicit Sudoku(const Fields& fields);
    /// With these rules in place of those that the fields name.
    Sudoku(const Fields& fields, std::shared_ptr<const Layout> layout);

    const Layout& layout() const { return *layout_; }
    const Shape& shape() const { return layout_->shape(); }
    /// A digit for each cell, 0 for a blank.
    const std::vector<int>& givens() const { return givens_; }
    /// What the puzzle itself leaves to each cell, before any rule: its given, or what a pencil-mark grid
    /// allows, or every digit.
    const Candidates& allowed() const { return allowed_; }
    bool isPencilMarkGrid() const { return !draft().fields["candidates"].toArray().isEmpty(); }
    bool givensClash() const { return !clashes_.empty(); }
    const Play& play() const { return play_; }
    const Graphics& drawings() const { return drawings_; }
    /// The rules in the setter's own words.
    QString ruleset() const { return draft().fields["ruleset"].toString(); }
    /// What a pencil-mark grid allows, whatever the givens.
    Candidates marked() const;

    QChar symbol(int digit) const { return digit == 0 ? QChar('.') : symbols_[digit - 1]; }
    /// 0 for a blank; empty for a character that is no symbol of this grid.
    std::optional<int> digitOf(QChar symbol) const;

    /// A field that holds a digit for each cell, as `grid` does.
    std::vector<int> readDigits(const Fields& fields, const QString& name) const;
    QJsonArray toRows(const std::vector<int>& digits) const;
    /// A field that holds a set of digits for each cell: rows of words, such as "129 . 3", where . is none.
    Candidates readSets(const Fields& fields, const QString& name) const;
    QJsonArray setsToRows(const Candidates& sets) const;

    Board start() const override;
    QStringList rankMethods(Goal goal) const override;
    QString refusal(const Method& method) const override;
    QString describe(const Board& solution) const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;
    QString caveat() const override;
    std::vector<bool> differingSlots(RunControl& control) const override;
    std::int64_t bytes() const override;
    QString name(QStringView what, Value value) const override;
    QJsonValue formValue(const Field& field) const override;
    QJsonValue normalValue(const Field& field) const override;

private:
    QJsonArray readRows(const Fields& fields, const QString& name) const;
    Candidates withGivens(Candidates allowed) const;

    std::shared_ptr<const Layout> layout_;
    QString symbols_;
    std::vector<int> givens_;
    Candidates allowed_;
    Cells clashes_;
    Play play_;
    Graphics drawings_;
};

const Kind& kind();

} // namespace puzzlebench::sudoku
