#include "solvers/equations/puzzle.h"

#include <algorithm>

namespace puzzlebench::equations {
namespace {

/// Typing one box or letter more should not need a change to another field first.
void makeRoom(const QJsonValue& texts, QJsonObject& fields) {
    const Fields read(Draft{&kind(), {{"equations", texts}}});
    const QStringList lines = read.texts("equations");
    if (lines.join("").size() > mostCharacters)
        return;
    const System system = parse(lines);
    const qint64 lowest = *toInteger(fields.value("numbers")[0]);
    const qint64 highest = *toInteger(fields.value("numbers")[1]);
    if (system.boxes > highest - lowest + 1 && system.boxes <= mostNumbers)
        fields.insert("numbers", QJsonArray{lowest, lowest + system.boxes - 1});
    if (system.letters.size() > *toInteger(fields.value("base")) &&
        system.letters.size() <= kind().field("base").most)
        fields.insert("base", system.letters.size());
}

} // namespace

void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    const auto& earlier = static_cast<const Equations&>(before);
    fields.insert(name, value);
    if (name == "pins")
        return;
    fields.insert("pins", QJsonArray());
    if (name == "equations")
        makeRoom(value, fields);
    const Equations later(Fields(Draft{&kind(), fields}));
    if (later.isCryptarithm() != earlier.isCryptarithm())
        return;
    const Board pins = earlier.start();
    Board kept = later.start();
    for (int unknown = 0; unknown < earlier.unknowns(); ++unknown) {
        const qsizetype now =
            earlier.isCryptarithm() ? later.letters().indexOf(earlier.letters()[unknown]) : unknown;
        if (now >= 0 && now < later.unknowns() && pins[unknown] >= later.lowest() &&
            pins[unknown] <= later.highest())
            kept[now] = pins[unknown];
    }
    fields.insert("pins", later.toPins(kept));
}

} // namespace puzzlebench::equations
