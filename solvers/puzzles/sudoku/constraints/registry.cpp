#include "solvers/puzzles/sudoku/constraints/registry.h"

#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

ConstraintKinds kindsThatAre(bool switches) {
    ConstraintKinds kinds = constraintKinds();
    std::erase_if(kinds,
                  [&](const ConstraintKind* kind) { return (kind->asSwitch() != nullptr) != switches; });
    return kinds;
}

QStringList switchNames() {
    QStringList names;
    for (const ConstraintKind* kind : switchKinds())
        names.append(kind->id);
    return names;
}

Shape readShape(const Fields& fields) {
    const std::vector<qint64> box = fields.integers("box");
    const Shape shape{static_cast<int>(box[0]), static_cast<int>(box[1])};
    if (shape.size() > Shape::largestSize)
        Fields::fail("box", Tr::tr("a grid of %1 × %1 is past the limit of 25 × 25").arg(shape.size()));
    return shape;
}

Constraints readSwitches(const Fields& fields, const Shape& shape) {
    QStringList named;
    for (const QString& name : fields.texts("rules")) {
        named.append(name.trimmed().toLower());
        if (!switchNames().contains(named.back()))
            Fields::fail("rules", Tr::tr("%1 is not one of %2").arg(quoted(name), switchNames().join(", ")));
    }
    Constraints constraints;
    for (const ConstraintKind* kind : switchKinds()) {
        if (!named.contains(QLatin1String(kind->id)))
            continue;
        const Switch& rule = *kind->asSwitch();
        if (!rule.fits(shape))
            Fields::fail("rules", rule.refusal(shape));
        std::ranges::move(rule.make(shape), std::back_inserter(constraints));
    }
    return constraints;
}

} // namespace

const ConstraintKinds& constraintKinds() {
    static const ConstraintKinds kinds{&diagonals,  &windoku,       &antiKing,
                                       &antiKnight, &jigsawRegions, &killerCages};
    return kinds;
}

const ConstraintKinds& switchKinds() {
    static const ConstraintKinds kinds = kindsThatAre(true);
    return kinds;
}

const ConstraintKinds& drawnKinds() {
    static const ConstraintKinds kinds = kindsThatAre(false);
    return kinds;
}

const std::vector<Field>& constraintFields() {
    static const std::vector<Field> fields = [] {
        const QStringList names = switchNames();
        std::vector<Field> all{
            {.name = "rules",
             .help = Tr::tr("Any of %1 and %2.").arg(names.first(names.size() - 1).join(", "), names.last()),
             .type = Field::Type::Texts,
             .longest = names.size()}};
        for (const ConstraintKind* kind : drawnKinds())
            all.push_back(kind->field.describe());
        for (Field& field : all) {
            field.classic = QJsonArray();
            field.role = Field::Role::OnBoard;
        }
        return all;
    }();
    return fields;
}

std::shared_ptr<const Layout> readLayout(const Fields& fields) {
    const Shape shape = readShape(fields);
    Constraints constraints = readSwitches(fields, shape);
    for (const ConstraintKind* kind : drawnKinds())
        std::ranges::move(kind->field.read(fields, shape), std::back_inserter(constraints));
    if (shape == Shape{3, 3} && constraints.empty())
        return plainNine();
    return std::make_shared<const Layout>(shape, std::move(constraints));
}

Sudoku::Sudoku(const Fields& fields) : Sudoku(fields, readLayout(fields)) {}

QJsonArray writeSwitches(const std::function<bool(const ConstraintKind&)>& isOn) {
    QJsonArray names;
    for (const ConstraintKind* kind : switchKinds())
        if (isOn(*kind))
            names.append(kind->id);
    return names;
}

std::optional<QJsonArray> normalForm(const Layout& layout, const QString& field) {
    if (field == u"rules")
        return writeSwitches([&](const ConstraintKind& kind) { return layout.has(kind); });
    for (const ConstraintKind* kind : drawnKinds())
        if (field == QLatin1String(kind->id)) {
            Constraints constraints = layout.constraintsOf(*kind);
            std::ranges::sort(constraints, {}, [](const ConstraintPtr& each) {
                return std::pair(each->cells(), each->number());
            });
            return kind->field.write(layout.shape(), constraints);
        }
    return std::nullopt;
}

} // namespace puzzlebench::sudoku
