#pragma once

#include "solvers/core/model/puzzle.h"
#include "solvers/core/model/roster.h"

namespace puzzlebench::groups {

/// In the order of the options of the field `count`.
enum class Counting { Contest, Unnamed, Named };

/// Where a person is, on a board or in a field: a group's number from 1, or this.
inline constexpr int waiting = 0;

/// The slots of a board:
///
///     a slot for each person   the number of their group, or `waiting`
///     a slot for each group    the formula's factor: 1 + the people it chose among; 0 before its turn
///     a slot for each size     k once the formula has divided by k! for the groups of that size
class Groups : public Puzzle {
public:
    explicit Groups(const Fields& fields);

    const Roster& roster() const { return roster_; }
    int people() const { return roster_.size(); }
    int groups() const { return static_cast<int>(sizes_.size()); }
    const std::vector<int>& sizes() const { return sizes_; }
    Counting counting() const { return counting_; }

    /// For each person, the number of the group they are pinned to, or `waiting`.
    const std::vector<int>& pins() const { return pins_; }
    /// The same with the contest's rule, which holds the first person in the first group.
    const std::vector<int>& fixed() const { return fixed_; }
    int openSeats(int group) const { return openSeats_[group]; }
    /// Whether trading all its members with such a group of the same size gives nothing new.
    bool interchangeable(int group) const;
    /// Why the pins leave no grouping; empty where there is one.
    const QString& conflict() const { return conflict_; }
    /// The teams last drawn at random, as a board. Empty where there are none, or they no longer fit.
    const Board& teams() const { return teams_; }

    int factorSlot(int group) const { return people() + group; }
    int divisorSlot(int size) const { return people() + groups() + size - 1; }
    /// For each group, those who are in it on the board, in the roster's order.
    std::vector<std::vector<int>> membersOn(const Board& board) const;

    Board start() const override;
    QStringList rankMethods(Goal goal) const override;
    QString describe(const Board& solution) const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;
    Traits traits() const override;
    QString name(QStringView what, Value value) const override;
    QJsonValue formValue(const Field& field) const override;

private:
    QString findConflict() const;
    Board readTeams(const Fields& fields) const;

    std::vector<int> sizes_;
    Roster roster_;
    Counting counting_;
    std::vector<int> pins_;
    std::vector<int> fixed_;
    std::vector<int> openSeats_;
    QString conflict_;
    Board teams_;
};

std::vector<int> readSizes(const Fields& fields);

/// The ways to choose `chosen` of `among`.
BigInt binomial(Value among, Value chosen);

/// Both in one of a step's values, which a caption words as a "binomial".
constexpr Value packBinomial(Value among, Value chosen) {
    return among * (Roster::mostMembers + 1) + chosen;
}

const Kind& kind();

} // namespace puzzlebench::groups
