#pragma once

#include "solvers/core/model/puzzle.h"
#include "solvers/counting/estimate.h"
#include "solvers/puzzles/equations/equation.h"

#include <limits>

namespace puzzlebench::equations {

inline constexpr int mostNumbers = 64;
inline constexpr int mostHiddenDigits = 200;
inline constexpr qsizetype mostCharacters = 20'000;

/// The board has a slot for each box, letter or hidden digit, which holds its number or this.
inline constexpr Value unfilled = std::numeric_limits<Value>::min();

class Equations : public Puzzle, public Estimator {
public:
    explicit Equations(const Fields& fields);

    const std::vector<Equation>& equations() const { return system_.equations; }
    int unknowns() const { return system_.unknowns(); }
    bool isCryptarithm() const { return !system_.letters.isEmpty(); }
    const QStringList& letters() const { return system_.letters; }
    /// Boxes are always decimal.
    int base() const { return base_; }

    /// The unknowns take different numbers from `lowest()` to `highest()`.
    Value lowest() const { return lowest_; }
    Value highest() const { return highest_; }
    /// A ? in a word is any digit: it uses up no number, and may have one that is in use.
    bool isHidden(int unknown) const { return hidden_[unknown]; }
    /// The box or the letter that has the number on this board, or noUnknown.
    int holderOf(Value number, const Board& board) const;
    /// Whether the letter begins a word, and may not be 0 for that.
    bool avoidsZero(int unknown) const { return avoidsZero_[unknown]; }
    bool isPinned(int unknown) const { return pins_[unknown] != unfilled; }

    /// A number as a box or a word shows it.
    QString symbol(Value number) const;
    /// The filled slots of a board, as the field `pins` holds them.
    QJsonArray toPins(const Board& board) const;
    /// One equation with the board's numbers in it.
    QString spell(const Equation& equation, const Board& board) const;

    Board start() const override { return pins_; }
    QStringList rankMethods(Goal goal) const override;
    QString describe(const Board& solution) const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;
    Estimate estimate(RunControl& control) const override;
    Traits traits() const override;
    QString name(QStringView what, Value value) const override;
    QJsonValue formValue(const Field& field) const override;
    QJsonValue normalValue(const Field& field) const override;

private:
    void readNumbers(const Fields& fields);
    void checkWords(const Equation& equation, qsizetype index);
    void checkPowers(Equation& equation, qsizetype index) const;
    std::vector<int> hiddenDigits() const;
    void readPins(const Fields& fields);
    int pinnedUnknown(const Record& pin) const;
    QString spell(const Place& place, const Board& board) const;

    System system_;
    bool leadingZeros_;
    int base_;
    Value lowest_ = 0;
    Value highest_ = 0;
    std::vector<bool> hidden_;
    std::vector<bool> avoidsZero_;
    Board pins_;
};

/// The fields after a change of one, with the numbers widened and the pins dropped as the change needs.
void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields);

const Kind& kind();

} // namespace puzzlebench::equations
