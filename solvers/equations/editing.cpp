#include "solvers/equations/puzzle.h"

namespace puzzlebench::equations {
namespace {

/// Typing one box more should not need a change to another field first.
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
}

Board pinsThatStillFit(const Equations& earlier, const Equations& later) {
    const Board pins = earlier.start();
    Board kept = later.start();
    if (later.isCryptarithm() != earlier.isCryptarithm())
        return kept;
    for (int unknown = 0; unknown < earlier.unknowns(); ++unknown) {
        const qsizetype now =
            earlier.isCryptarithm() ? later.letters().indexOf(earlier.letters()[unknown]) : unknown;
        if (now >= 0 && now < later.unknowns() && pins[unknown] >= later.lowest() &&
            pins[unknown] <= later.highest())
            kept[now] = pins[unknown];
    }
    return kept;
}

} // namespace

void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    fields.insert(name, value);
    if (name == "pins")
        return;
    fields.insert("pins", QJsonArray());
    try {
        if (name == "equations")
            makeRoom(value, fields);
        const Equations later(Fields(Draft{&kind(), fields}));
        fields.insert("pins", later.toPins(pinsThatStillFit(static_cast<const Equations&>(before), later)));
    } catch (const InputError&) {
        return; // validation meets the same fault, and reports it
    }
}

} // namespace puzzlebench::equations
