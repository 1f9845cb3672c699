#include "solvers/puzzles/equations/puzzle.h"

#include <algorithm>

namespace puzzlebench::equations {
namespace {

/// Typing one box more should not need a change to another field first.
void makeRoom(const QJsonValue& texts, QJsonObject& fields) {
    const Fields read(Draft{&kind(), {{"equations", texts}}});
    const QStringList lines = read.texts("equations");
    if (characterCount(lines.join("")) > mostCharacters)
        return;
    const System system = parse(lines);
    const qint64 lowest = *toInteger(fields.value("numbers")[0]);
    const qint64 highest = *toInteger(fields.value("numbers")[1]);
    if (system.boxes > highest - lowest + 1 && system.boxes <= mostNumbers)
        fields.insert("numbers", QJsonArray{lowest, lowest + system.boxes - 1});
}

/// What each unknown has become, or noUnknown. A letter stays itself, and a hidden digit keeps its number.
/// A box keeps its place in its equation,
/// which is known by its position, or by its text where equations have come or gone.
std::vector<int> successors(const Equations& earlier, const Equations& later) {
    std::vector<int> result(earlier.unknowns(), noUnknown);
    if (earlier.isCryptarithm() || later.isCryptarithm()) {
        QStringList names;
        for (int letter = 0; letter < later.letters().size(); ++letter)
            names.append(later.name(u"unknown", letter));
        for (int letter = 0; letter < earlier.letters().size(); ++letter)
            result[letter] = static_cast<int>(names.indexOf(earlier.name(u"unknown", letter)));
        return result;
    }
    const bool sameNumber = earlier.equations().size() == later.equations().size();
    const auto end = later.equations().end();
    auto unmatched = later.equations().begin();
    for (const Equation& equation : earlier.equations()) {
        const auto match =
            sameNumber ? unmatched : std::ranges::find(unmatched, end, equation.text, &Equation::text);
        if (match == end)
            continue;
        for (std::size_t at = 0; at < std::min(equation.unknowns.size(), match->unknowns.size()); ++at)
            result[equation.unknowns[at]] = match->unknowns[at];
        unmatched = match + 1;
    }
    return result;
}

Board pinsThatStillFit(const Equations& earlier, const Equations& later) {
    const std::vector<int> now = successors(earlier, later);
    const Board pins = earlier.start();
    Board kept = later.start();
    for (int unknown = 0; unknown < earlier.unknowns(); ++unknown)
        if (now[unknown] != noUnknown && pins[unknown] >= later.lowest() && pins[unknown] <= later.highest())
            kept[now[unknown]] = pins[unknown];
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
