#include "solvers/puzzles/sudoku/model/puzzle.h"

#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "solvers/puzzles/sudoku/model/drawings.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

QString readSymbols(const Fields& fields, int size) {
    QString symbols = fields.text("alphabet");
    if (symbols.isEmpty())
        return standardSymbols.first(size).toString();
    if (symbols.size() != size)
        Fields::fail("alphabet", Tr::tr("it has %1, and this grid needs %2")
                                     .arg(Tr::tr("%Ln symbols", nullptr, symbols.size()))
                                     .arg(size));
    for (const QChar symbol : symbols) {
        if (symbol == '.' || symbol.isSpace() || !symbol.isPrint())
            Fields::fail("alphabet", Tr::tr("%1 cannot be a symbol").arg(quoted({&symbol, 1})));
        if (symbols.count(symbol, Qt::CaseInsensitive) > 1)
            Fields::fail("alphabet", Tr::tr("%1 stands twice").arg(quoted({&symbol, 1})));
    }
    return symbols;
}

void requireFullRow(const QString& field, int row, qsizetype cells, int size) {
    if (cells != size)
        Fields::fail(
            field,
            Tr::tr("row %1 has %2, not %3").arg(row + 1).arg(Tr::tr("%Ln cells", nullptr, cells)).arg(size));
}

} // namespace

Sudoku::Sudoku(const Fields& fields, std::shared_ptr<const Layout> layout)
    : Puzzle(fields),
      layout_(std::move(layout)),
      symbols_(readSymbols(fields, shape().size())),
      givens_(readDigits(fields, "grid")),
      allowed_(withGivens(marked())),
      clashes_(clashingCells(*layout_, Board(givens_.begin(), givens_.end()))),
      play_(readPlay(*this, fields)),
      drawings_(readDrawings(fields, shape())) {
    for (const char* note : {"ruleset", "extras"})
        fields.text(note); // refuses anything else
}

QString Sudoku::caveat() const {
    const bool hasWords = !ruleset().trimmed().isEmpty();
    if (drawings_.empty())
        return hasWords
                   ? Tr::tr("the rules text is not interpreted, and may hold a rule that was not applied")
                   : "";
    return hasWords
               ? Tr::tr("the drawings and the rules text are not interpreted, and may hold a rule that was "
                        "not applied")
               : Tr::tr("the drawings are not interpreted, and may stand for a rule that was not applied");
}

QJsonArray Sudoku::readRows(const Fields& fields, const QString& name) const {
    QJsonArray rows = fields.list(name);
    if (rows.size() != shape().size())
        Fields::fail(name, Tr::tr("it has %1, and a box of %2 × %3 needs %4")
                               .arg(Tr::tr("%Ln rows", nullptr, rows.size()))
                               .arg(shape().boxRows)
                               .arg(shape().boxColumns)
                               .arg(shape().size()));
    return rows;
}

std::vector<int> Sudoku::readDigits(const Fields& fields, const QString& name) const {
    const int size = shape().size();
    const QJsonArray rows = readRows(fields, name);
    std::vector<int> digits;
    for (int row = 0; row < size; ++row) {
        const QString text = rows[row].toString();
        const QJsonArray numbers = rows[row].toArray();
        const bool asText = rows[row].isString();
        requireFullRow(name, row, asText ? text.size() : numbers.size(), size);
        for (int column = 0; column < size; ++column) {
            const qint64 digit =
                asText ? digitOf(text[column]).value_or(-1) : toInteger(numbers[column]).value_or(-1);
            if (digit < 0 || digit > size)
                Fields::fail(name,
                             Tr::tr("%1 holds %2, which is neither a blank nor one of %3")
                                 .arg(cellName(row, column),
                                      asText ? quoted(text.sliced(column, 1)) : mention(numbers[column]),
                                      symbols_));
            digits.push_back(static_cast<int>(digit));
        }
    }
    return digits;
}

Candidates Sudoku::readSets(const Fields& fields, const QString& name) const {
    const QJsonArray rows = readRows(fields, name);
    Candidates sets;
    for (int row = 0; row < shape().size(); ++row) {
        const QStringList words = rows[row].toString().split(' ', Qt::SkipEmptyParts);
        requireFullRow(name, row, words.size(), shape().size());
        for (int column = 0; column < shape().size(); ++column) {
            Digits& set = sets.emplace_back();
            for (const QChar mark : words[column]) {
                const auto digit = digitOf(mark);
                if (!digit)
                    Fields::fail(name, Tr::tr("%1 holds %2, which is not one of %3")
                                           .arg(cellName(row, column), quoted({&mark, 1}), symbols_));
                set |= *digit == 0 ? 0 : only(*digit);
            }
        }
    }
    return sets;
}

Candidates Sudoku::marked() const {
    return draft().fields["candidates"] == QJsonValue(QJsonArray())
               ? Candidates(shape().cells(), shape().allDigits())
               : readSets(Fields(draft()), "candidates");
}

Candidates Sudoku::withGivens(Candidates allowed) const {
    for (int cell = 0; cell < shape().cells(); ++cell)
        if (givens_[cell] != 0)
            allowed[cell] = only(givens_[cell]);
    return allowed;
}

std::optional<int> Sudoku::digitOf(QChar symbol) const {
    if (const qsizetype position = symbols_.indexOf(symbol, 0, Qt::CaseInsensitive); position >= 0)
        return static_cast<int>(position) + 1;
    return symbol == '.' || symbol == '0' ? std::optional(0) : std::nullopt;
}

QJsonArray Sudoku::toRows(const std::vector<int>& digits) const {
    const QString line = describe(Board(digits.begin(), digits.end()));
    QJsonArray rows;
    for (int row = 0; row < shape().size(); ++row)
        rows.append(line.sliced(row * shape().size(), shape().size()));
    return rows;
}

QJsonArray Sudoku::setsToRows(const Candidates& sets) const {
    QStringList rows(shape().size());
    for (int cell = 0; cell < shape().cells(); ++cell) {
        QString& row = rows[shape().row(cell)];
        row += row.isEmpty() ? "" : " ";
        row += sets[cell] == 0 ? "." : name(u"digits", sets[cell]).remove(", ");
    }
    return QJsonArray::fromStringList(rows);
}

Board Sudoku::start() const {
    static_assert(slotValue(1, Origin::Given) == 1);
    return {givens_.begin(), givens_.end()};
}

QString Sudoku::describe(const Board& solution) const {
    QString line;
    for (int cell = 0; cell < shape().cells(); ++cell)
        line += symbol(digitIn(solution[cell]));
    return line;
}

void Sudoku::conclude(Outcome& outcome) const {
    const auto clues = shape().cells() - std::ranges::count(givens_, 0);
    outcome.facts.push_back({Tr::tr("Givens"), grouped(clues)});
    if (outcome.solutions == 0 && givensClash())
        outcome.remark = Tr::tr("the givens clash at %1").arg(cellNames(shape(), clashes_));
    if (!caveat().isEmpty())
        outcome.remark += (outcome.remark.isEmpty() ? "" : "; ") + caveat();
    if (outcome.solutions == 0) {
        outcome.answer = "none";
        outcome.headline = Tr::tr("No solution");
        return;
    }
    const bool several = outcome.solutions > 1;
    outcome.answer = describe(outcome.board).toUtf8() + (several ? " multiple" : "");
    if (several)
        outcome.headline = Tr::tr("Several solutions");
    else
        outcome.headline = outcome.cutShort ? Tr::tr("A solution") : Tr::tr("One solution");
}

QString Sudoku::conditions() const {
    QStringList extras;
    if (!shape().hasBoxes() && layout_->blockOf(0).type == House::Type::Row)
        extras.append(Tr::tr("no boxes"));
    for (const ConstraintKind* rule : layout_->kinds())
        extras.append(rule->count ? rule->count(static_cast<int>(layout_->cluesOf(*rule).size()))
                                  : Tr::tr(rule->title));
    if (isPencilMarkGrid())
        extras.append(Tr::tr("only the marked digits in each cell"));
    return extras.isEmpty() ? "" : Tr::tr("With %1.").arg(extras.join(", "));
}

std::int64_t Sudoku::bytes() const {
    constexpr std::int64_t layoutBytesForEachCell = 600;
    constexpr std::int64_t bytesOfConstraint = 400;
    std::int64_t total =
        Puzzle::bytes() + (layout().isPlainNine() ? 0 : shape().cells() * layoutBytesForEachCell);
    for (const ConstraintPtr& constraint : layout().constraints())
        total +=
            bytesOfConstraint + constraint->conditions().weight() * std::int64_t{sizeof(Automaton::Edge)};
    return total;
}

QString Sudoku::name(QStringView what, Value value) const {

    const int number = static_cast<int>(value);
    if (what == u"cell")
        return cellName(shape().row(number), shape().column(number));
    if (what == u"digit")
        return symbol(number);
    QStringList symbols;
    for (auto digits = static_cast<Digits>(value); digits; digits &= digits - 1)
        symbols.append(symbol(lowest(digits)));
    return symbols.join(", ");
}

} // namespace puzzlebench::sudoku
