#include "solvers/puzzles/groups/puzzle.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::groups {
namespace {

Roster readRoster(const Fields& fields, const std::vector<int>& sizes) {
    const int people = std::reduce(sizes.begin(), sizes.end());
    return {fields, people, Tr::tr("groups that hold %1").arg(Tr::tr("%Ln people", nullptr, people))};
}

std::vector<int> readPins(const Fields& fields, const Roster& roster, int groups) {
    std::vector<int> pins(roster.size(), waiting);
    for (const Record& pin : fields.records("pins", {"person", "group"})) {
        const int person = pin.integer("person", 1, roster.size()) - 1;
        const int group = pin.integer("group", 1, groups);
        if (pins[person] != waiting && pins[person] != group)
            pin.fail(Tr::tr("person %1 is pinned to group %2 already").arg(person + 1).arg(pins[person]));
        pins[person] = group;
    }
    return pins;
}

} // namespace

std::vector<int> readSizes(const Fields& fields) {
    const std::vector<qint64> sizes = fields.integers("sizes");
    if (const qint64 people = std::reduce(sizes.begin(), sizes.end()); people > Roster::mostMembers)
        Fields::fail("sizes", Tr::tr("%1 people in all are past the limit of %2")
                                  .arg(grouped(people), grouped(Roster::mostMembers)));
    return {sizes.begin(), sizes.end()};
}

BigInt binomial(Value among, Value chosen) {
    BigInt ways;
    mpz_bin_uiui(ways.get_mpz_t(), static_cast<unsigned>(among), static_cast<unsigned>(chosen));
    return ways;
}

Groups::Groups(const Fields& fields)
    : Puzzle(fields),
      sizes_(readSizes(fields)),
      roster_(readRoster(fields, sizes_)),
      counting_(static_cast<Counting>(fields.choice("count"))),
      pins_(readPins(fields, roster_, groups())),
      fixed_(pins_),
      openSeats_(sizes_) {
    if (counting_ == Counting::Contest && fixed_.front() == waiting)
        fixed_.front() = 1;
    for (const int number : fixed_)
        if (number != waiting)
            --openSeats_[number - 1];
    conflict_ = findConflict();
    teams_ = readTeams(fields);
}

QString Groups::findConflict() const {
    if (counting_ == Counting::Contest && fixed_.front() != 1)
        return Tr::tr("the contest's count keeps %1 in group 1, against the pin in group %2")
            .arg(roster_.name(0), QString::number(fixed_.front()));
    for (int group = 0; group < groups(); ++group)
        if (openSeats_[group] < 0)
            return Tr::tr("%1 people must be in group %2, which has %3")
                .arg(sizes_[group] - openSeats_[group])
                .arg(group + 1)
                .arg(Tr::tr("%Ln seats", nullptr, sizes_[group]));
    return {};
}

Board Groups::readTeams(const Fields& fields) const {
    const std::vector<qint64> teams = fields.integers("teams");
    const auto keepsTo = [](qint64 team, int fixed) { return fixed == waiting || fixed == team; };
    if (!std::ranges::equal(teams, fixed_, keepsTo))
        return {};
    for (int group = 0; group < groups(); ++group)
        if (std::ranges::count(teams, group + 1) != sizes_[group])
            return {};
    Board board = start();
    std::ranges::copy(teams, board.begin());
    return board;
}

bool Groups::interchangeable(int group) const {
    return counting_ == Counting::Unnamed && openSeats_[group] == sizes_[group];
}

std::vector<std::vector<int>> Groups::membersOn(const Board& board) const {
    std::vector<std::vector<int>> members(groups());
    for (int person = 0; person < people(); ++person)
        if (board[person] != waiting)
            members[board[person] - 1].push_back(person);
    return members;
}

Board Groups::start() const {
    Board board(fixed_.begin(), fixed_.end());
    board.resize(divisorSlot(std::ranges::max(sizes_)) + 1);
    return board;
}

QStringList Groups::rankMethods(Goal /*goal*/) const {
    return {"formula", "enumerate"};
}

QString Groups::describe(const Board& solution) const {
    QStringList parts;
    for (const std::vector<int>& members : membersOn(solution))
        parts.append(roster_.join(members, ' '));
    return parts.join(' ');
}

void Groups::conclude(Outcome& outcome) const {
    outcome.facts.push_back({Tr::tr("People"), grouped(people())});
    outcome.facts.push_back({Tr::tr("Groups"), grouped(groups())});
    outcome.remark = conflict_;
}

QString Groups::conditions() const {
    const auto pinned = people() - std::ranges::count(pins_, waiting);
    const QString pins =
        pinned == 0 ? "" : ' ' + Tr::tr("%1 pinned.").arg(Tr::tr("%Ln people are", nullptr, pinned));
    if (counting_ == Counting::Contest)
        return Tr::tr("%1 stays in the first group, and the other groups are told apart.")
                   .arg(roster_.name(0)) +
               pins;
    if (counting_ == Counting::Named)
        return Tr::tr("All groups are told apart.") + pins;
    return (pinned == 0 ? Tr::tr("Groups of the same size are not told apart.")
                        : Tr::tr("Groups of the same size are told apart only by their pins.")) +
           pins;
}

QString Groups::name(QStringView what, Value value) const {
    constexpr int captionDigits = 12;
    if (what == u"person")
        return roster_.name(static_cast<int>(value));
    if (what == u"people")
        return Tr::tr("%Ln people", nullptr, value);
    if (what == u"conflict")
        return conflict_;
    if (what == u"factorial")
        return QString("%1! = %2").arg(value).arg(brief(BigInt::factorial(value), captionDigits));
    const Value among = value / packBinomial(1, 0);
    const Value chosen = value % packBinomial(1, 0);
    return QString("C(%1, %2) = %3")
        .arg(among)
        .arg(chosen)
        .arg(brief(binomial(among, chosen), captionDigits));
}

QJsonValue Groups::formValue(const Field& field) const {
    return field.name == "names" ? roster_.ownNames() : Puzzle::formValue(field);
}

} // namespace puzzlebench::groups
