#pragma once

#include "solvers/core/base/text.h"
#include "solvers/core/model/kind.h"

namespace puzzlebench {

/// Something that a cell may hold in a solution: any value of a range.
struct Trait {
    QString label;
    Value least = 0;
    Value most = least;

    bool covers(Value value) const { return value >= least && value <= most; }
};

/// What a board can be shaded by.
struct Traits {
    /// As in "Shade by how often a tile lands here".
    QString offer;
    /// The cells are the board's first slots.
    int cells = 0;
    std::vector<Trait> choices;
};

/// A validated puzzle. It never changes, so threads share it freely.
class Puzzle {
public:
    explicit Puzzle(const Fields& fields) : draft_(fields.draft()) {}
    virtual ~Puzzle() = default;
    Puzzle(const Puzzle&) = delete;
    Puzzle& operator=(const Puzzle&) = delete;

    /// With every field present.
    const Draft& draft() const { return draft_; }
    const Kind& kind() const { return *draft_.kind; }

    /// "TITLE by AUTHOR", or as much of that as it has.
    QString credits() const;

    /// The board before the first step. Runs copy it often, so it holds no more than can be drawn.
    virtual Board start() const = 0;

    /// The names of the methods, the fastest for this puzzle first.
    virtual QStringList rankMethods(Goal goal) const = 0;
    /// Why the method cannot take this puzzle, with the word "limit"; empty where it can.
    virtual QString refusal(const Method& /*method*/) const { return {}; }

    /// A solution as a line of `list`.
    virtual QString describe(const Board& /*solution*/) const { return {}; }
    /// How many solutions of the count each listed one stands for.
    virtual BigInt weight() const { return 1; }
    /// The last word on an outcome: the answer where it is not the count, a headline, facts.
    virtual void conclude(Outcome& /*outcome*/) const {}
    /// The choices that change the count, as a sentence to stand beside it.
    virtual QString conditions() const { return {}; }

    /// That the file may hold a rule which is not applied, worded like an error's cause; or else empty.
    virtual QString caveat() const { return {}; }
    /// Without choices, the board cannot be shaded.
    virtual Traits traits() const { return {}; }

    /// Where one solution is the answer and there are several: whether each slot differs between any two of
    /// them.
    virtual std::vector<bool> differingSlots(RunControl& /*control*/) const { return {}; }

    /// About how much memory it holds.
    virtual std::int64_t bytes() const;

    /// Words a value for a caption's `{1:what}`.
    virtual QString name(QStringView /*what*/, Value value) const { return QString::number(value); }
    QString caption(const Step& step) const;
    /// The same for any text that is written like a phrase's.
    QString caption(const char* text, const StepValues& values) const;

    /// What the form shows for a field. An undefined value hides a field that has no bearing just now.
    virtual QJsonValue formValue(const Field& field) const { return draft_.fields.value(field.name); }
    virtual std::vector<Option> formOptions(const Field& field) const { return field.options; }

    /// Whether the two drafts differ in the player's own work at most.
    bool posesSameProblem(const Puzzle& other) const;
    /// A field's value in the one spelling that equal puzzles share.
    virtual QJsonValue normalValue(const Field& field) const;
    /// The fields that make it another puzzle than one of the same kind, however the two are spelt.
    QStringList fieldsDifferingFrom(const Puzzle& other) const;

private:
    Draft draft_;
};

} // namespace puzzlebench
