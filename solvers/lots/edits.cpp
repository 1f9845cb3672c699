#include "solvers/lots/edits.h"

namespace puzzlebench::lots {
namespace {

QJsonArray namesFor(const Lots& lots, qsizetype countries) {
    QStringList names;
    for (int country = 0; country < std::min<qsizetype>(countries, lots.size()); ++country)
        names.append(lots.roster().name(country));
    for (int spare = lots.size(); names.size() < countries; ++spare)
        if (!names.contains(Roster::letters(spare)))
            names.append(Roster::letters(spare));
    return QJsonArray::fromStringList(names);
}

} // namespace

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
    if (lots.roster().named())
        fields.insert("names", namesFor(lots, quotas.size()));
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
    } else if (name == "names" && !value.toArray().isEmpty()) {
        countries.resize(Fields({&kind(), {{name, value}}}).texts(name).size(), {.quota = 1});
    }
    fields = withCountries(lots, countries);
    fields.insert(name, value);
}

} // namespace puzzlebench::lots
