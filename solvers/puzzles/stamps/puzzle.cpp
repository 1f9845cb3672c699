#include "solvers/puzzles/stamps/puzzle.h"

#include "solvers/puzzles/stamps/methods.h"

#include <algorithm>
#include <cmath>

namespace puzzlebench::stamps {
namespace {

Sheet readSheet(const Fields& fields) {
    const QStringList rows = fields.texts("sheet");
    const qsizetype columns = rows.front().size();
    if (columns == 0)
        Fields::fail("sheet", Tr::tr("row 1 is empty; write # for a stamp and . for a gap"));
    requireSheetFits("sheet", rows.size(), columns);
    Sheet sheet{static_cast<int>(rows.size()), static_cast<int>(columns)};
    for (int row = 0; row < sheet.rows; ++row) {
        if (rows[row].size() != columns)
            Fields::fail("sheet", Tr::tr("row %1 has %2, and row 1 has %3; write . for a gap")
                                      .arg(row + 1)
                                      .arg(Tr::tr("%Ln cells", nullptr, rows[row].size()), grouped(columns)));
        for (int column = 0; column < sheet.columns; ++column) {
            const auto cell = cellFor(rows[row][column]);
            if (!cell)
                Fields::fail("sheet",
                             Tr::tr("row %1, column %2 holds %3, which is none of # (a stamp), . (a gap) "
                                    "and X (a required stamp)")
                                 .arg(row + 1)
                                 .arg(column + 1)
                                 .arg(quoted(rows[row].sliced(column, 1))));
            sheet.cells.push_back(*cell);
        }
    }
    return sheet;
}

std::vector<int> readSelection(const Fields& fields, const Sheet& sheet) {
    std::vector<int> cells;
    for (const qint64 number : fields.integers("selected")) {
        const int cell = static_cast<int>(number) - 1;
        if (cell >= sheet.size() || !sheet.hasStamp(cell))
            Fields::fail("selected", Tr::tr("the sheet has no stamp %1").arg(number));
        cells.push_back(cell);
    }
    std::ranges::sort(cells);
    if (const auto twice = std::ranges::adjacent_find(cells); twice != cells.end())
        Fields::fail("selected", Tr::tr("stamp %1 stands twice").arg(*twice + 1));
    return cells;
}

/// Whether fewer than one stamp in five is the top left of a square of four.
bool isLacy(const Sheet& sheet, const std::vector<int>& stamps) {
    const auto beginsSquare = [&](int cell) {
        const int below = cell + sheet.columns;
        return sheet.column(cell) + 1 < sheet.columns && below < sheet.size() && sheet.hasStamp(cell + 1) &&
               sheet.hasStamp(below) && sheet.hasStamp(below + 1);
    };
    return 5 * std::ranges::count_if(stamps, beginsSquare) < std::ssize(stamps);
}

} // namespace

void requireSheetFits(const QString& field, qint64 rows, qint64 columns) {
    if (rows * columns > Sheet::mostCells)
        Fields::fail(field, Tr::tr("a sheet of %1 × %2 is past the limit of %3 cells")
                                .arg(grouped(rows), grouped(columns), grouped(Sheet::mostCells)));
}

Stamps::Stamps(const Fields& fields)
    : Puzzle(fields),
      sheet_(readSheet(fields)),
      cut_(fields.integerOrWord("cut")),
      selected_(readSelection(fields, sheet_)) {
    for (int cell = 0; cell < sheet_.size(); ++cell) {
        if (sheet_.hasStamp(cell))
            stamps_.push_back(cell);
        if (sheet_.isRequired(cell))
            required_.push_back(cell);
    }
}

Sizes Stamps::sizesFor(Goal goal) const {
    const int all = static_cast<int>(stamps_.size());
    const int fewest = std::max(1, static_cast<int>(required_.size()));
    if (!cut_ || goal == Goal::CountBySize)
        return {fewest, all};
    return {std::max(*cut_, fewest), std::min(*cut_, all)};
}

QString Stamps::animalOn(int cell) const {
    constexpr std::array animals{Tr::noop("Rat"),     Tr::noop("Ox"),     Tr::noop("Tiger"),
                                 Tr::noop("Rabbit"),  Tr::noop("Dragon"), Tr::noop("Snake"),
                                 Tr::noop("Horse"),   Tr::noop("Goat"),   Tr::noop("Monkey"),
                                 Tr::noop("Rooster"), Tr::noop("Dog"),    Tr::noop("Pig")};
    return sheet_.size() == std::ssize(animals) ? Tr::tr(animals[cell]) : QString();
}

Board Stamps::start() const {
    Board board(sheet_.size() + 1, Unmarked);
    board[anchorSlot()] = noSlot;
    return board;
}

QStringList Stamps::rankMethods(Goal goal) const {
    // Logarithms of the work for each stamp: there are about 4^n / 3n pieces of n stamps that begin at it,
    // and about 2.7^w frontiers of width w, each with a count for every size.
    const int width = SweepOrder(*this).width;
    const double largest = std::max(1, sizesFor(goal).largest);
    const double roots = required_.empty() ? 1 : largest / static_cast<double>(stamps_.size());
    const double growing = largest * std::log(4.0) + std::log(roots / (3 * largest));
    const double sweeping = width * std::log(2.7) + std::log(1 + largest / 10);
    QStringList ranked =
        growing < sweeping ? QStringList{"grow", "sweep", "flood"} : QStringList{"sweep", "grow", "flood"};

    // Tables hold every state, while sweep holds those that occur: few, where the sheet is narrow or lacy.
    constexpr int narrowestIndexed = 4;
    constexpr double gainOfIndexing = 9;
    if (width < narrowestIndexed || width > widestIndexed || isLacy(sheet_, stamps_))
        ranked.insert(2, "indexed");
    else if (growing < sweeping - std::log(gainOfIndexing))
        ranked = {"grow", "indexed", "sweep", "flood"};
    else
        ranked.prepend("indexed");
    return ranked;
}

QString Stamps::refusal(const Method& method) const {
    if (method.name == "flood" && cut_.value_or(0) - std::ssize(required_) > mostChosenByFlood)
        return Tr::tr("cut: flood has a limit of %1 stamps to choose; use grow or sweep")
            .arg(grouped(mostChosenByFlood));
    if (method.name == "sweep" && SweepOrder(*this).width > widestSweep)
        return Tr::tr("sheet: sweep has a limit of %1 cells on the shorter side; use grow").arg(widestSweep);
    if (method.name == "indexed" && SweepOrder(*this).width > widestIndexed)
        return Tr::tr("sheet: indexed has a limit of %1 cells on the shorter side; use grow or sweep")
            .arg(widestIndexed);
    return {};
}

QString Stamps::describe(const Board& solution) const {
    const Value reach = Value{cut_.value_or(sheet_.rows)} * sheet_.columns;
    const Value anchor = solution[anchorSlot()];
    const Value end = std::min<Value>(anchor + reach, sheet_.size());
    QStringList numbers;
    for (Value cell = std::max<Value>(anchor - reach, 0); cell < end; ++cell)
        if (solution[cell] == InPiece)
            numbers.append(QString::number(cell + 1));
    return numbers.join(' ');
}

void Stamps::conclude(Outcome& outcome) const {
    outcome.facts.push_back({Tr::tr("Stamps"), grouped(std::ssize(stamps_))});
    if (cut_ > std::ssize(stamps_))
        outcome.remark =
            Tr::tr("the sheet has only %1").arg(Tr::tr("%Ln stamps", nullptr, std::ssize(stamps_)));
    else if (cut_ && *cut_ < std::ssize(required_))
        outcome.remark = Tr::tr("%1 stamps are required, which is more than the piece has")
                             .arg(grouped(std::ssize(required_)));
}

QString Stamps::conditions() const {
    const QString size = cut_ ? Tr::tr("%Ln stamps", nullptr, *cut_) : Tr::tr("any size");
    if (required_.empty())
        return Tr::tr("Pieces of %1, joined along edges.").arg(size);
    return Tr::tr("Pieces of %1, joined along edges, that hold the %2.")
        .arg(size, required_.size() == 1 ? Tr::tr("required stamp")
                                         : Tr::tr("%1 required stamps").arg(grouped(std::ssize(required_))));
}

QString Stamps::name(QStringView what, Value value) const {
    if (what == u"stamps")
        return Tr::tr("%Ln stamps", nullptr, value);
    if (what == u"states")
        return Tr::tr("%Ln states", nullptr, value);
    const QString animal = animalOn(static_cast<int>(value));
    if (what == u"brief")
        return animal.isEmpty() ? QString::number(value + 1) : animal;
    return animal.isEmpty() ? Tr::tr("stamp %1").arg(value + 1)
                            : Tr::tr("the %1 (%2)").arg(animal).arg(value + 1);
}

QJsonValue Stamps::normalValue(const Field& field) const {
    return field.name == "sheet" ? sheet().toRows().join('\n') : Puzzle::normalValue(field);
}

QJsonValue Stamps::formValue(const Field& field) const {
    if (field.name == "rows")
        return sheet_.rows;
    return field.name == "columns" ? sheet_.columns : Puzzle::formValue(field);
}

} // namespace puzzlebench::stamps
