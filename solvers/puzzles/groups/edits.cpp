#include "solvers/puzzles/groups/edits.h"

#include <QRandomGenerator>

#include <algorithm>
#include <numeric>

namespace puzzlebench::groups {
namespace {

QJsonArray pinRecords(const std::vector<int>& pins) {
    QJsonArray records;
    for (int person = 0; person < std::ssize(pins); ++person)
        if (pins[person] != waiting)
            records.append(QJsonObject{{"person", person + 1}, {"group", pins[person]}});
    return records;
}

std::vector<int> evenSizes(int people, int groups) {
    std::vector<int> sizes(groups);
    for (int person = 0; person < people; ++person)
        ++sizes[person % sizes.size()];
    return sizes;
}

/// Drops the groups that have no seat, and the pins whose person or group is gone.
QJsonObject withSizes(const Groups& puzzle, std::vector<int> sizes, std::vector<int> pins) {
    std::vector<int> renumbered(puzzle.groups() + 1, waiting);
    for (int group = 0, kept = 0; group < std::min<qsizetype>(puzzle.groups(), std::ssize(sizes)); ++group)
        if (sizes[group] > 0)
            renumbered[group + 1] = ++kept;
    std::erase(sizes, 0);
    pins.resize(std::reduce(sizes.begin(), sizes.end()), waiting);
    for (int& pin : pins)
        pin = renumbered[pin];

    QJsonObject fields = puzzle.draft().fields;
    fields.insert("sizes", toJsonArray(sizes));
    fields.insert("pins", pinRecords(pins));
    fields.insert("names", Roster::filledUp(puzzle.roster().ownNames(), std::ssize(pins)));
    fields.insert("teams", QJsonArray());
    return fields;
}

/// Even groups stay even, and as many. Uneven ones were chosen, so they stay for as long as the names fit.
std::vector<int> sizesFor(const Groups& puzzle, int names) {
    const auto [smallest, largest] = std::ranges::minmax(puzzle.sizes());
    const bool stay =
        names == 0 || names == puzzle.people() || (largest - smallest > 1 && names < puzzle.people());
    return stay ? puzzle.sizes() : evenSizes(std::max(names, puzzle.groups()), puzzle.groups());
}

/// A pin stays with its name. A new name takes over the pin of one that it replaces.
std::vector<int> pinsFor(const Groups& puzzle, const QJsonArray& names) {
    const QVariantList before = puzzle.roster().ownNames().toVariantList();
    if (before.isEmpty() || names.isEmpty())
        return puzzle.pins();
    std::vector<int> pins;
    for (const QJsonValue name : names) {
        qsizetype was = before.indexOf(name.toVariant());
        if (const qsizetype place = std::ssize(pins);
            was < 0 && place < puzzle.people() &&
            !names.contains(puzzle.roster().name(static_cast<int>(place))))
            was = place;
        pins.push_back(was < 0 ? waiting : puzzle.pins()[was]);
    }
    return pins;
}

} // namespace

bool everyoneNamed(const Groups& puzzle) {
    return puzzle.roster().ownNames().size() == puzzle.people();
}

void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    const auto& puzzle = static_cast<const Groups&>(before);
    const Fields typed({&kind(), {{name, value}}});
    if (name == "sizes") {
        fields = withSizes(puzzle, readSizes(typed), puzzle.pins());
    } else if (name == "names") {
        const std::vector<int> sizes = sizesFor(puzzle, static_cast<int>(typed.texts(name).size()));
        fields = withSizes(puzzle, sizes, pinsFor(puzzle, value.toArray()));
        fields.insert(name, Roster::filledUp(value.toArray(), std::reduce(sizes.begin(), sizes.end())));
    } else {
        fields.insert(name, value);
    }
}

std::optional<QJsonObject> withGroupAdded(const Groups& puzzle) {
    if (everyoneNamed(puzzle)) {
        if (puzzle.groups() == puzzle.people())
            return std::nullopt;
        return withSizes(puzzle, evenSizes(puzzle.people(), puzzle.groups() + 1), puzzle.pins());
    }
    if (puzzle.people() == Roster::mostMembers)
        return std::nullopt;
    std::vector<int> sizes = puzzle.sizes();
    sizes.push_back(std::min(sizes.back(), Roster::mostMembers - puzzle.people()));
    return withSizes(puzzle, sizes, puzzle.pins());
}

std::optional<QJsonObject> withGroupResized(const Groups& puzzle, int group, int change) {
    std::vector<int> sizes = puzzle.sizes();
    if (everyoneNamed(puzzle)) {
        // The seat comes from the largest other group, or goes to the smallest.
        std::optional<int> partner;
        for (int other = 0; other < puzzle.groups(); ++other)
            if (other != group && (!partner || change * sizes[other] >= change * sizes[*partner]))
                partner = other;
        if (!partner)
            return std::nullopt;
        sizes[*partner] -= change;
    } else if (const int people = puzzle.people() + change; people < 1 || people > Roster::mostMembers) {
        return std::nullopt;
    }
    sizes[group] += change;
    return withSizes(puzzle, sizes, puzzle.pins());
}

QJsonObject withPin(const Groups& puzzle, int person, int number) {
    std::vector<int> pins = puzzle.pins();
    pins[person] = number;
    return withSizes(puzzle, puzzle.sizes(), pins);
}

QJsonObject withRandomTeams(const Groups& puzzle, QRandomGenerator& random) {
    // Every grouping comes from the same number of shuffles, whichever way groupings are counted.
    std::vector<int> seats;
    for (int group = 0; group < puzzle.groups(); ++group)
        seats.insert(seats.end(), puzzle.openSeats(group), group + 1);
    std::shuffle(seats.begin(), seats.end(), random);

    std::vector<int> teams = puzzle.fixed();
    auto seat = seats.begin();
    for (int& team : teams)
        if (team == waiting)
            team = *seat++;
    QJsonObject fields = puzzle.draft().fields;
    fields.insert("teams", toJsonArray(teams));
    return fields;
}

} // namespace puzzlebench::groups
