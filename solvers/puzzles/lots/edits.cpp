#include "solvers/puzzles/lots/edits.h"

namespace puzzlebench::lots {

QJsonObject withCountries(const Lots& lots, const std::vector<Country>& countries) {
    QJsonArray quotas;
    QJsonArray pins;
    for (const Country& country : countries) {
        quotas.append(country.quota);
        if (country.pin && *country.pin <= country.quota)
            pins.append(QJsonObject{{"country", quotas.size()}, {"seats", *country.pin}});
    }
    QJsonObject fields = lots.draft().fields;
    fields.insert("quotas", quotas);
    fields.insert("pins", pins);
    QJsonArray names = lots.roster().ownNames();
    while (names.size() > quotas.size())
        names.removeLast();
    fields.insert("names", Roster::filledUp(names, quotas.size()));
    return fields;
}

void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    const auto& lots = static_cast<const Lots&>(before);
    std::vector<Country> countries = lots.countries();
    if (name == "quotas") {
        const std::vector<qint64> quotas = Fields({&kind(), {{name, value}}}).integers(name);
        countries.resize(quotas.size());
        for (std::size_t country = 0; country < quotas.size(); ++country)
            countries[country].quota = static_cast<int>(quotas[country]);
    } else if (name == "names" && value.toArray().size() > lots.size()) {
        countries.resize(Fields({&kind(), {{name, value}}}).texts(name).size(), {.quota = 1});
    }
    fields = withCountries(lots, countries);
    fields.insert(name, name == "names" ? Roster::filledUp(value.toArray(), std::ssize(countries)) : value);
}

} // namespace puzzlebench::lots
