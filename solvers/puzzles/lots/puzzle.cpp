#include "solvers/puzzles/lots/puzzle.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::lots {
namespace {

std::vector<Country> readCountries(const Fields& fields) {
    std::vector<Country> countries;
    for (const qint64 quota : fields.integers("quotas"))
        countries.push_back({.quota = static_cast<int>(quota)});
    for (const Record& pin : fields.records("pins", {"country", "seats"})) {
        const int number = pin.integer("country", 1, static_cast<int>(countries.size()));
        Country& country = countries[number - 1];
        const int seats = pin.integer("seats", 0, largestQuota);
        if (seats > country.quota)
            pin.fail(Tr::tr("seats %1 is past the limit of country %2, whose quota is %3")
                         .arg(seats)
                         .arg(number)
                         .arg(country.quota));
        if (country.pin.value_or(seats) != seats)
            pin.fail(Tr::tr("country %1 is pinned to %2 already").arg(number).arg(*country.pin));
        country.pin = seats;
    }
    return countries;
}

Value sumOver(const std::vector<Country>& countries, int (Country::*bound)() const) {
    return std::transform_reduce(countries.begin(), countries.end(), Value{0}, std::plus(),
                                 std::mem_fn(bound));
}

} // namespace

Lots::Lots(const Fields& fields)
    : Puzzle(fields),
      countries_(readCountries(fields)),
      roster_(fields, static_cast<int>(countries_.size()),
              Tr::tr("%Ln countries", nullptr, std::ssize(countries_))),
      seats_(static_cast<int>(fields.integer("seats"))) {}

Value Lots::openSeats() const {
    return seats_ - sumOver(countries_, &Country::fewest);
}

QString Lots::conflict() const {
    const QString seats = Tr::tr("%Ln seats", nullptr, seats_);
    if (const Value most = sumOver(countries_, &Country::most); most < seats_)
        return Tr::tr("the countries can send only %1 for %2")
            .arg(Tr::tr("%Ln people", nullptr, most), seats);
    if (const Value fewest = sumOver(countries_, &Country::fewest); fewest > seats_)
        return Tr::tr("the pins send %1 for %2").arg(Tr::tr("%Ln people", nullptr, fewest), seats);
    return {};
}

std::vector<int> Lots::seatedOn(const Board& board) const {
    std::vector<int> seated;
    for (int country = 0; country < size(); ++country)
        seated.insert(seated.end(), std::clamp<Value>(board[country], 0, seats_ - std::ssize(seated)),
                      country);
    return seated;
}

Board Lots::start() const {
    Board board(tableOnBoard() ? tableSlot(size(), 0) : size(), undecided);
    for (int country = 0; country < size(); ++country)
        board[country] = countries_[country].pin.value_or(undecided);
    return board;
}

QStringList Lots::rankMethods(Goal /*goal*/) const {
    return {"sweep", "enumerate"};
}

QString Lots::describe(const Board& solution) const {
    return roster_.join(seatedOn(solution));
}

void Lots::conclude(Outcome& outcome) const {
    outcome.facts.push_back({Tr::tr("Countries"), grouped(size())});
    outcome.facts.push_back({Tr::tr("People on offer"), grouped(sumOver(countries_, &Country::most))});
    outcome.remark = conflict();
}

QString Lots::conditions() const {
    const QString alike = Tr::tr("People from the same country are not told apart.");
    const auto pinned = std::ranges::count_if(countries_, [](const Country& one) { return !!one.pin; });
    return pinned == 0 ? alike
                       : Tr::tr("%1 %2 pinned.").arg(alike, Tr::tr("%Ln countries are", nullptr, pinned));
}

QString Lots::name(QStringView what, Value value) const {
    if (what == u"seats")
        return Tr::tr("%Ln seats", nullptr, value);
    if (what == u"ways")
        return Tr::tr("%Ln ways", nullptr, value);
    if (what == u"conflict")
        return conflict();
    if (what == u"offer") {
        const Country& country = countries_[value];
        return country.fewest() == country.most() ? Tr::tr("exactly %1").arg(grouped(country.most()))
                                                  : Tr::tr("0 to %1").arg(grouped(country.most()));
    }
    return roster_.name(static_cast<int>(value));
}

QJsonValue Lots::formValue(const Field& field) const {
    return field.name == "names" ? roster_.ownNames() : Puzzle::formValue(field);
}

} // namespace puzzlebench::lots
