#pragma once

#include "solvers/core/model/puzzle.h"
#include "solvers/counting/estimate.h"
#include "solvers/puzzles/stamps/sheet.h"

namespace puzzlebench::stamps {

/// What the slot of a cell holds. A solution is the cells that hold InPiece.
enum Mark : Value {
    Unmarked,
    InPiece,
    Chosen,    ///< flood: in the set, but not yet reached by the fill
    Candidate, ///< grow: touches the piece and waits for its turn
    Barred,    ///< grow: every piece with it has been met
    Swept,     ///< sweep: behind the frontier
    Frontier,  ///< sweep: on the frontier; Frontier + n is in the piece, in its nth part
};

/// The sizes of piece that a run has to meet.
struct Sizes {
    int smallest = 0;
    int largest = 0;
};

/// For Method::draws. The set that is tested, the piece with its candidates, or the frontier.
enum class Draws { ChosenSet, GrowingPiece, Frontier };

/// A board has a slot for each cell, and then the anchor slot.
class Stamps : public Puzzle, public Estimator {
public:
    explicit Stamps(const Fields& fields);

    const Sheet& sheet() const { return sheet_; }
    /// Empty for "any".
    std::optional<int> cut() const { return cut_; }
    bool wants(int size) const { return cut_.value_or(size) == size; }
    Sizes sizesFor(Goal goal) const;

    /// These three are cells in rising order. The required stamps are among the stamps.
    const std::vector<int>& stamps() const { return stamps_; }
    const std::vector<int>& required() const { return required_; }
    const std::vector<int>& selected() const { return selected_; }

    /// Holds a cell where the method is at work, or noSlot. In a solution it is a cell of the piece, so that
    /// a small piece is found on a large sheet without a search.
    int anchorSlot() const { return sheet_.size(); }
    /// Empty unless the sheet has twelve cells.
    QString animalOn(int cell) const;

    Board start() const override;
    QStringList rankMethods(Goal goal) const override;
    QString refusal(const Method& method) const override;
    QString describe(const Board& solution) const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;
    Estimate estimate(RunControl& control) const override;
    Traits traits() const override;
    QString name(QStringView what, Value value) const override;
    QJsonValue formValue(const Field& field) const override;
    QJsonValue normalValue(const Field& field) const override;

private:
    Sheet sheet_;
    std::optional<int> cut_;
    std::vector<int> stamps_;
    std::vector<int> required_;
    std::vector<int> selected_;
};

/// Throws an InputError for the field where a sheet of this size is past the limit.
void requireSheetFits(const QString& field, qint64 rows, qint64 columns);

const Kind& kind();

} // namespace puzzlebench::stamps
