#pragma once

#include "solvers/core/run/step.h"

/// The steps of `propagate`, which the search of a cluster and the joining of clusters share.
namespace puzzlebench::equations::propagating {

inline constexpr Phrase falseAsWritten{StepKind::DeadEnd,
                                       QT_TR_NOOP("A comparison is false whatever is filled in."), 3};
inline constexpr Phrase tooFew{StepKind::DeadEnd,
                               QT_TR_NOOP("Too few numbers are left for the next equation."), 3};
inline constexpr Phrase failedBefore{StepKind::DeadEnd,
                                     QT_TR_NOOP("The numbers in use, {4:set}, have led nowhere before."), 3};
inline constexpr Phrase nothingFits{
    StepKind::DeadEnd, QT_TR_NOOP("No unused number in {1:unknown} lets the two sides meet: a dead end."), 3};
inline constexpr Phrase pinned{StepKind::Forced, QT_TR_NOOP("The pin gives {2} for {1:unknown}."), 5};
inline constexpr Phrase oneFits{StepKind::Forced,
                                QT_TR_NOOP("Only {2} in {1:unknown} lets the two sides meet."), 5};
inline constexpr Phrase firstThatFits{
    StepKind::Guess, QT_TR_NOOP("Next is {1:unknown}. The two sides can still meet with {4:set}. Try {2}."),
    5};
inline constexpr Phrase nextThatFits{
    StepKind::Guess, QT_TR_NOOP("Backtrack to {1:unknown} and try {2}, the next that can fit."), 5};
inline constexpr Phrase emptied{StepKind::Undo,
                                QT_TR_NOOP("Nothing else can fit {1:unknown}. Empty it and go back."), 6};

inline constexpr Phrase solved{StepKind::Solution,
                               QT_TR_NOOP("Nothing is empty and every equation holds: a solution."), 7};
inline constexpr Phrase solvedWithTwins{
    StepKind::Solution,
    QT_TR_NOOP("A solution. Some places may swap their numbers, and every order of those counts too."), 7};
inline constexpr Phrase newSet{StepKind::Note,
                               QT_TR_NOOP("This cluster holds with {4:set}. Start a tally for that set."), 8};
inline constexpr Phrase knownSet{
    StepKind::Note, QT_TR_NOOP("It holds with {4:set} again, so that set's tally rises to {1}."), 8};
inline constexpr Phrase tooManyToTally{
    StepKind::Note,
    QT_TR_NOOP("This cluster has too many solutions to tally. It will be searched again for the join."), 8};
inline constexpr Phrase neverHolds{
    StepKind::DeadEnd, QT_TR_NOOP("One cluster has no solution, so there is nothing to join."), 9};
inline constexpr Phrase joins{
    StepKind::Solution,
    QT_TR_NOOP(
        "Join {4:set} with the other clusters' sets that share no number, and multiply their tallies."),
    9};
inline constexpr Phrase joinsNothing{
    StepKind::Note, QT_TR_NOOP("Beside {4:set}, the other clusters have no sets that share no number."), 9};
inline constexpr Phrase showOne{
    StepKind::Note, QT_TR_NOOP("The count is complete. Search once more, for one solution to show."), 1};
inline constexpr Phrase shown{StepKind::Note, QT_TR_NOOP("This is one of the solutions that were counted."),
                              7};

} // namespace puzzlebench::equations::propagating
