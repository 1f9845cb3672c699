#pragma once

#include "solvers/core/run/step.h"

/// The steps of `propagate`, which the search of a cluster and the joining of clusters share.
namespace puzzlebench::equations::propagating {

inline constexpr Phrase falseAsWritten{StepKind::DeadEnd,
                                       Tr::noop("A comparison is false whatever is filled in."), 3};
inline constexpr Phrase tooFew{StepKind::DeadEnd, Tr::noop("Too few numbers are left for the next equation."),
                               3};
inline constexpr Phrase failedBefore{StepKind::DeadEnd,
                                     Tr::noop("The numbers in use, {4:set}, have led nowhere before."), 3};
inline constexpr Phrase nothingFits{
    StepKind::DeadEnd,
    Tr::noop("No unused number in {1:unknown} can still make the equation true: a dead end."), 3};
inline constexpr Phrase pinned{StepKind::Forced, Tr::noop("The pin gives {2} for {1:unknown}."), 5};
inline constexpr Phrase oneFits{StepKind::Forced,
                                Tr::noop("Only {2} in {1:unknown} can still make the equation true."), 5};
inline constexpr Phrase firstThatFits{
    StepKind::Guess, Tr::noop("Next is {1:unknown}. The equation can still come true with {4:set}. Try {2}."),
    5};
inline constexpr Phrase nextThatFits{
    StepKind::Guess, Tr::noop("Backtrack to {1:unknown} and try {2}, the next that can fit."), 5};
inline constexpr Phrase emptied{StepKind::Undo,
                                Tr::noop("Nothing else can fit {1:unknown}. Empty it and go back."), 6};

inline constexpr Phrase solved{StepKind::Solution,
                               Tr::noop("Nothing is empty and every equation holds: a solution."), 7};
inline constexpr Phrase solvedWithTwins{
    StepKind::Solution,
    Tr::noop("A solution. Some places may swap their numbers, and every order of those counts too."), 7};
inline constexpr Phrase beginTally{
    StepKind::Note,
    Tr::noop("Solve cluster {1} of {2} by itself, and tally the sets of numbers that it can use."), 8,
    Tr::noop("Cluster {1}")};
inline constexpr Phrase beginJoin{StepKind::Note,
                                  Tr::noop("Now join the clusters: their sets must share no number."), 9,
                                  Tr::noop("The join")};
inline constexpr Phrase newSet{StepKind::Note,
                               Tr::noop("This cluster holds with {4:set}. Start a tally for that set."), 8};
inline constexpr Phrase knownSet{
    StepKind::Note, Tr::noop("It holds with {4:set} again, so that set's tally rises to {1}."), 8};
inline constexpr Phrase tooManyToTally{
    StepKind::Note,
    Tr::noop("This cluster has too many solutions to tally. It will be searched again for the join."), 8};
inline constexpr Phrase neverHolds{StepKind::DeadEnd,
                                   Tr::noop("One cluster has no solution, so there is nothing to join."), 9};
inline constexpr Phrase joins{
    StepKind::Solution,
    Tr::noop("Join {4:set} with the other clusters' sets that share no number, and multiply their tallies."),
    9};
inline constexpr Phrase joinsNothing{
    StepKind::Note, Tr::noop("Beside {4:set}, the other clusters have no sets that share no number."), 9};
inline constexpr Phrase halvesJoined{
    StepKind::Note,
    Tr::noop("The equation is too long to search. Each half of it is tallied by its value and its numbers, "
             "and the halves that cancel are joined."),
    9};
inline constexpr Phrase showOne{
    StepKind::Note, Tr::noop("The count is complete. Search once more, for one solution to show."), 1,
    Tr::noop("One to show")};
inline constexpr Phrase shown{StepKind::Note, Tr::noop("This is one of the solutions that were counted."), 7};

} // namespace puzzlebench::equations::propagating
