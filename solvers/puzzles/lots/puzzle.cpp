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
            pin.fail(tr("seats %1 is past the limit of country %2, whose quota is %3")
                         .arg(seats)
                         .arg(number)
                         .arg(country.quota));
        if (country.pin.value_or(seats) != seats)
            pin.fail(tr("country %1 is pinned to %2 already").arg(number).arg(*country.pin));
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
              counted(std::ssize(countries_), "country", "countries")),
      seats_(static_cast<int>(fields.integer("seats"))) {}

Value Lots::openSeats() const {
    return seats_ - sumOver(countries_, &Country::fewest);
}

QString Lots::conflict() const {
    const QString seats = counted(seats_, "seat", "seats");
    if (const Value most = sumOver(countries_, &Country::most); most < seats_)
        return tr("the countries can send only %1 for %2").arg(counted(most, "person", "people"), seats);
    if (const Value fewest = sumOver(countries_, &Country::fewest); fewest > seats_)
        return tr("the pins send %1 for %2").arg(counted(fewest, "person", "people"), seats);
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
    outcome.facts.push_back({tr("Countries"), grouped(size())});
    outcome.facts.push_back({tr("People on offer"), grouped(sumOver(countries_, &Country::most))});
    outcome.remark = conflict();
}

QString Lots::conditions() const {
    const QString alike = tr("People from the same country are not told apart.");
    const auto pinned = std::ranges::count_if(countries_, [](const Country& one) { return !!one.pin; });
    return pinned == 0 ? alike
                       : tr("%1 %2 pinned.").arg(alike, counted(pinned, "country is", "countries are"));
}

QString Lots::name(QStringView what, Value value) const {
    if (what == u"seats")
        return counted(value, "seat", "seats");
    if (what == u"ways")
        return counted(value, "way", "ways");
    if (what == u"conflict")
        return conflict();
    if (what == u"offer") {
        const Country& country = countries_[value];
        return country.fewest() == country.most() ? tr("exactly %1").arg(grouped(country.most()))
                                                  : tr("0 to %1").arg(grouped(country.most()));
    }
    return roster_.name(static_cast<int>(value));
}

QJsonValue Lots::formValue(const Field& field) const {
    return field.name == "names" ? roster_.ownNames() : Puzzle::formValue(field);
}

} // namespace puzzlebench::lots
