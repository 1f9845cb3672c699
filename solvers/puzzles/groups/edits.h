#pragma once

#include "solvers/puzzles/groups/puzzle.h"

class QRandomGenerator;

/// Changes to a puzzle, each as the fields that it leaves. Where everyone has a name, a change to the
/// groups moves seats between them and keeps everyone.
namespace puzzlebench::groups {

bool everyoneNamed(const Groups& puzzle);

/// Kind::edit. The groups follow the number of names, and pins follow the names or go.
void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields);

/// Each is empty where the change cannot be made.
std::optional<QJsonObject> withGroupAdded(const Groups& puzzle);
/// One seat more or fewer. A group goes with its last seat.
std::optional<QJsonObject> withGroupResized(const Groups& puzzle, int group, int change);

/// `number` is a group's from 1, or `waiting` to take the pin out.
QJsonObject withPin(const Groups& puzzle, int person, int number);

/// Every grouping that the puzzle counts is equally likely. The puzzle must have no conflict.
QJsonObject withRandomTeams(const Groups& puzzle, QRandomGenerator& random);

} // namespace puzzlebench::groups
