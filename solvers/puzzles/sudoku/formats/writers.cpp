#include "solvers/puzzles/sudoku/formats/writers.h"

#include "solvers/files/csv.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

void requireNine(const Sudoku& sudoku) {
    if (sudoku.shape().size() != 9)
        Fields::fail("box", Tr::tr("its grid is 9 × 9"));
}

template <class Cells>
bool anyIn(const Cells& cells) {
    return std::ranges::any_of(cells, [](auto cell) { return cell != 0; });
}

QString digitsIn(Digits digits) {
    QString text;
    for (; digits; digits &= digits - 1)
        text += QString::number(lowest(digits));
    return text;
}

/// The givens and the entries.
std::vector<int> filledCells(const Sudoku& sudoku) {
    std::vector<int> digits = sudoku.givens();
    std::ranges::transform(digits, sudoku.play().entries, digits.begin(),
                           [](int given, int entry) { return given != 0 ? given : entry; });
    return digits;
}

/// What is left for each empty cell. Marks by hand rule a digit out only once every empty cell has some.
Candidates openCandidates(const Sudoku& sudoku) {
    const Play& play = sudoku.play();
    const std::vector<int> digits = filledCells(sudoku);
    const UnusedDigits unused(sudoku.layout(), Board(digits.begin(), digits.end()));
    const bool byHand = !play.autoMarks.value_or(false) &&
                        std::ranges::equal(digits, play.marks,
                                           [](int digit, Digits marks) { return digit != 0 || marks != 0; });
    Candidates open(digits.size());
    for (int cell = 0; cell < std::ssize(digits); ++cell)
        if (digits[cell] == 0)
            open[cell] = unused.candidates(cell) & sudoku.allowed()[cell] & ~play.struck[cell] &
                         (byHand ? play.marks[cell] : ~Digits{0});
    return open;
}

QString nineRows(const std::function<QString(int)>& textOf, const QString& separator = {}) {
    QString text;
    for (int cell = 0; cell < 81; ++cell)
        text += textOf(cell) + (cell % 9 == 8 ? "\n" : separator);
    return text;
}

QString digitOrStop(int digit) {
    return digit == 0 ? "." : QString::number(digit);
}

QString digitRows(const std::vector<int>& digits) {
    return nineRows([&](int cell) { return digitOrStop(digits[cell]); });
}

/// Each column is as wide as its longest word.
QByteArray framed(const Shape& shape, const QStringList& words) {
    std::vector<qsizetype> widths(shape.size());
    for (int cell = 0; cell < shape.cells(); ++cell)
        widths[shape.column(cell)] = std::max(widths[shape.column(cell)], words[cell].size());
    QString border;
    for (int column = 0; column < shape.size(); ++column)
        border += (column % shape.boxColumns == 0 ? "+-" : "") + QString(widths[column] + 1, '-');
    border += "+\n";
    QString text;
    for (int row = 0; row < shape.size(); ++row) {
        if (row % shape.boxRows == 0)
            text += border;
        for (int column = 0; column < shape.size(); ++column)
            text += (column % shape.boxColumns == 0 ? "| " : "") +
                    words[row * shape.size() + column].leftJustified(widths[column] + 1);
        text += "|\n";
    }
    return (text + border).toUtf8();
}

/// In the order of play, and then whatever that order lacks.
std::vector<HandMove> movesMade(const Sudoku& sudoku) {
    const Play& play = sudoku.play();
    std::vector<HandMove> offered = play.order;
    for (int cell = 0; cell < sudoku.shape().cells(); ++cell)
        for (int struck = 0; struck <= sudoku.shape().size(); ++struck)
            offered.push_back({cell, struck});
    std::vector<HandMove> moves;
    for (const HandMove& move : offered) {
        const bool made = move.struck == 0 ? play.entries[move.cell] != 0
                                           : (play.struck[move.cell] & only(move.struck)) != 0;
        if (made && sudoku.givens()[move.cell] == 0 && std::ranges::count(moves, move) == 0)
            moves.push_back(move);
    }
    return moves;
}

} // namespace

QByteArray writeLine(const Sudoku& sudoku) {
    return sudoku.describe(sudoku.start()).toUtf8() + '\n';
}

QByteArray writeGrid(const Sudoku& sudoku) {
    return framed(sudoku.shape(), sudoku.describe(sudoku.start()).split(QString(), Qt::SkipEmptyParts));
}

QByteArray writeTable(const Sudoku& sudoku) {
    const Shape& shape = sudoku.shape();
    QByteArray csv;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (const int given = sudoku.givens()[cell])
            csv += csvCell(sudoku.symbol(given));
        csv += shape.column(cell) == shape.size() - 1 ? "\r\n" : ",";
    }
    return csv;
}

QByteArray writeSadMan(const Sudoku& sudoku) {
    requireNine(sudoku);
    const Play& play = sudoku.play();
    const Candidates marks = anyIn(play.struck) ? openCandidates(sudoku) : play.marks;
    QString work;
    if (anyIn(play.entries))
        work += "[State]\n" + digitRows(filledCells(sudoku));
    if (anyIn(marks))
        work += "[PencilMarks]\n" + nineRows([&](int cell) { return digitsIn(marks[cell]); }, ",");
    std::vector<int> colours; // the form has one for each cell
    for (const Digits set : play.colours)
        colours.push_back(set == 0 ? 0 : lowest(set));
    if (anyIn(colours))
        work += "[Colours]\n" + digitRows(colours);
    // Other programs read the bare rows too.
    return ((work.isEmpty() ? "" : "[Puzzle]\n") + digitRows(sudoku.givens()) + work).toUtf8();
}

QByteArray writeSimpleSudoku(const Sudoku& sudoku) {
    requireNine(sudoku);
    QStringList lines =
        nineRows([&](int cell) {
            return digitOrStop(sudoku.givens()[cell]) + (cell % 9 == 2 || cell % 9 == 5 ? "|" : "");
        }).split('\n');
    for (const int band : {6, 3})
        lines.insert(band, QString(11, '-'));
    QString moves;
    for (const auto& [cell, struck] : movesMade(sudoku))
        moves += struck == 0 ? QString::asprintf("I%02d%d\n", cell, sudoku.play().entries[cell])
                             : QString::asprintf("E%02d%03d\n", cell, struck);
    return (lines.join('\n') + (moves.isEmpty() ? "" : "\n") + moves).toUtf8();
}

QByteArray writeMarks(const Sudoku& sudoku) {
    requireNine(sudoku);
    const std::vector<int> digits = filledCells(sudoku);
    const Candidates open = openCandidates(sudoku);
    QStringList words;
    for (int cell = 0; cell < 81; ++cell)
        words.append(open[cell] != 0 ? digitsIn(open[cell]) : digitOrStop(digits[cell]));
    return framed(sudoku.shape(), words);
}

QStringList fieldsLostInMarks(const Sudoku& sudoku, const Sudoku& readBack) {
    QStringList lost = sudoku.fieldsDifferingFrom(readBack);
    lost.removeOne("grid");
    lost.removeOne("candidates");
    if (!lost.isEmpty())
        return lost;
    RunControl control;
    for (int cell = 0; cell < sudoku.shape().cells(); ++cell) {
        // Each of the two must rule out whatever only the other allows.
        for (const auto& [wider, narrower] : {std::pair(&sudoku, &readBack), {&readBack, &sudoku}}) {
            Candidates dropped = wider->allowed();
            dropped[cell] &= ~narrower->allowed()[cell];
            if (dropped[cell] != 0 && !findSolutions(sudoku.layout(), dropped, 1, control).empty())
                return wider == &sudoku ? QStringList{"entries", "marks", "struck"}
                                        : QStringList{"candidates"};
        }
    }
    return {};
}

} // namespace puzzlebench::sudoku
