#include "solvers/puzzles/sudoku/generator/specification.h"

#include "solvers/puzzles/sudoku/generator/generator.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

struct Symmetry {
    const char* id;
    const char* title;
    /// Where it takes a cell, as a row and a column; `last` is the last of either.
    std::pair<int, int> (*image)(int row, int column, int last);
};

constexpr std::array<Symmetry, 6> allSymmetries{{
    {"none", Tr::noop("None"), [](int row, int column, int) { return std::pair(row, column); }},
    {"rotate180", Tr::noop("Half turn"),
     [](int row, int column, int last) { return std::pair(last - row, last - column); }},
    {"rotate90", Tr::noop("Quarter turn"),
     [](int row, int column, int last) { return std::pair(column, last - row); }},
    {"mirror", Tr::noop("Left to right"),
     [](int row, int column, int last) { return std::pair(row, last - column); }},
    {"flip", Tr::noop("Top to bottom"),
     [](int row, int column, int last) { return std::pair(last - row, column); }},
    {"diagonal", Tr::noop("Diagonal"), [](int row, int column, int) { return std::pair(column, row); }},
}};

template <class Table>
QString listIds(const Table& table) {
    QStringList ids;
    for (const auto& item : table)
        ids.append(item.id);
    return ids.join(", ");
}

QString settingOf(const GeneratorOptions& options, const QString& name) {
    return options.settings[name].toString().trimmed().toLower();
}

/// Null where the setting is not given.
template <class Item>
const Item* readChoice(const GeneratorOptions& options, const QString& name, std::span<const Item> table) {
    const QString id = settingOf(options, name);
    const auto found = std::ranges::find_if(table, [&](const Item& item) { return id == item.id; });
    if (found == table.end() && !id.isEmpty())
        Fields::fail(name, Tr::tr("%1 is not one of %2").arg(quoted(id), listIds(table)));
    return id.isEmpty() ? nullptr : &*found;
}

Orbits orbitsOf(const Symmetry& symmetry, const Shape& shape) {
    Orbits orbits;
    std::vector<bool> taken(shape.cells());
    for (int first = 0; first < shape.cells(); ++first) {
        Cells orbit;
        for (int cell = first; !taken[cell];) {
            taken[cell] = true;
            orbit.push_back(cell);
            const auto [row, column] = symmetry.image(shape.row(cell), shape.column(cell), shape.size() - 1);
            cell = row * shape.size() + column;
        }
        if (!orbit.empty())
            orbits.push_back(orbit);
    }
    return orbits;
}

std::shared_ptr<const Sudoku> readBlank(const GeneratorOptions& options) {
    Draft draft = options.draft;
    if (const QString size = settingOf(options, "size"); !size.isEmpty()) {
        if (size.toInt() < Shape::smallestSize || size.toInt() > Shape::largestSize)
            Fields::fail("size", Tr::tr("%1 is not a size from 4 to the limit of 25").arg(quoted(size)));
        const Shape shape = Shape::usual(size.toInt());
        if (!draft.fields.contains("box"))
            draft.fields.insert("box", QJsonArray{shape.boxRows, shape.boxColumns});
    }
    const std::vector<qint64> box = Fields(draft).integers("box");
    const qsizetype size = box[0] * box[1];
    if (const int asked = settingOf(options, "size").toInt(); asked != 0 && asked != size)
        Fields::fail("size", Tr::tr("boxes of %1 × %2 make a grid of size %3, not %4")
                                 .arg(box[0])
                                 .arg(box[1])
                                 .arg(size)
                                 .arg(asked));
    draft.fields.insert("grid", QJsonArray::fromStringList(QStringList(size, QString(size, '.'))));
    draft.fields.remove("candidates");
    for (const Field& field : draft.kind->fields)
        if (field.role == Field::Role::Play)
            draft.fields.remove(field.name);
    return std::static_pointer_cast<const Sudoku>(validate(draft));
}

QStringList randomIds() {
    QStringList ids;
    for (const ConstraintKind* kind : drawnKinds())
        if (kind->random.id && !ids.contains(kind->random.id))
            ids.append(kind->random.id);
    return ids;
}

ConstraintKinds readRandom(const GeneratorOptions& options) {
    const QStringList words = settingOf(options, "random").replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    for (const QString& word : words)
        if (!randomIds().contains(word))
            Fields::fail("random", Tr::tr("%1 is not one of %2").arg(quoted(word), randomIds().join(", ")));
    ConstraintKinds kinds = drawnKinds();
    std::erase_if(kinds, [&](const ConstraintKind* kind) { return !words.contains(kind->random.id); });
    return kinds;
}

void requireAttainable(const Specification& wanted) {

    if (!wanted.technique)
        return;
    if (wanted.technique->technique >= logic::Technique::NestedForcingChain)
        Fields::fail(
            "technique",
            Tr::tr("a puzzle that needs %1 is too rare to be found by chance").arg(wanted.technique->id));
    if (wanted.level && wanted.technique->least > wanted.level->most)
        Fields::fail("technique",
                     Tr::tr("%1 is harder than the level %2").arg(wanted.technique->id, wanted.level->id));
    if (wanted.technique->needs == logic::TechniqueInfo::Needs::KnownSums &&
        std::ranges::none_of(wanted.drawn, &ConstraintKind::addsUp) &&
        std::ranges::none_of(wanted.blank->layout().kinds(), &ConstraintKind::addsUp))
        Fields::fail(
            "technique",
            Tr::tr("%1 needs %2")
                .arg(wanted.technique->id,
                     Tr::tr((*std::ranges::find_if(constraintKinds(), &ConstraintKind::addsUp))->title)));
}

} // namespace

std::vector<Option> symmetries() {
    std::vector<Option> options;
    options.reserve(allSymmetries.size());
    for (const Symmetry& symmetry : allSymmetries)
        options.push_back({symmetry.id, Tr::tr(symmetry.title)});
    return options;
}

std::vector<Generator::Setting> generatorSettings() {
    return {{"level", Tr::tr("by the rating: %1; any unless given").arg(listIds(logic::levels()))},
            {"symmetry", Tr::tr("of the givens: %1").arg(listIds(allSymmetries))},
            {"technique", Tr::tr("one that the solution must use, such as x-wing")},
            {"size", Tr::tr("the number of rows, from 4 to 25; 9 unless given")},
            {"random", Tr::tr("new clues to draw too, with commas between: %1").arg(randomIds().join(", "))}};
}

Specification readSpecification(const GeneratorOptions& options) {
    Specification wanted{.blank = readBlank(options),
                         .level = readChoice(options, "level", logic::levels()),
                         .technique = readChoice(options, "technique", logic::techniques())};
    const auto* symmetry = readChoice<Symmetry>(options, "symmetry", allSymmetries);
    wanted.orbits = orbitsOf(symmetry ? *symmetry : allSymmetries.front(), wanted.blank->shape());
    wanted.drawn = readRandom(options);
    requireAttainable(wanted);
    return wanted;
}

} // namespace puzzlebench::sudoku
