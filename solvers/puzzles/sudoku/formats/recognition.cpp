#include "solvers/puzzles/sudoku/formats/literal_grids.h"
#include "solvers/puzzles/sudoku/formats/readers.h"
#include "solvers/puzzles/sudoku/formats/text/mark_grid.h"
#include "solvers/puzzles/sudoku/search/plain_nine.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// Four numbers that are no row of a 4 × 4, as a list of tiles has them. Run together, their digits would be
/// a row of a larger grid.
bool isFourLargeNumbers(const Line& line) {
    static const QRegularExpression four(
        R"re(^\s*(?:"?(?:0|[1-9]\d{0,2})"?(?:[\s,;]+|$)){4}(?:#.*|//.*)?$)re");
    static const QRegularExpression large(R"([5-9]|\d\d)");
    return line.text.contains(four) && line.text.section('#', 0, 0).contains(large);
}

/// Whether lines of four numbers are more, or larger, than a 4 × 4 with a title would have.
bool isListOfFours(TextSource& source) {
    int lines = 0;
    return source.headHas(
        [&](const Line& line) { return isFourLargeNumbers(line) || (!line.isBlank() && ++lines > 8); });
}

/// Other puzzles are lists of numbers too, so it takes a long unbroken line or a square of rows.
class Recogniser {
public:
    explicit Recogniser(TextSource& source) : source_(source) {}

    bool isConvincedBy(const Line& line) {
        static const QRegularExpression drawnSheet(R"(^[.xX\s,;"]*#[#.xX\s,;"]*$)");
        const std::size_t ahead = seen_++;
        const bool veryLong = line.text.size() > 4 * Shape::largestSize * Shape::largestSize;
        if (veryLong && !toShorthand(QStringView(line.text).first(81)).isEmpty() && line.text[81] == ',')
            return true;
        if (line.text.contains(drawnSheet))
            return false;
        const TextLine seen = classify({line.text.left(10'000), line.number});
        if (seen.look == Look::Literal)
            return ++literals_ <= mostLiterals && literalHoldsGrid(source_, ahead);
        if (seen.look == Look::Marks || seen.look == Look::Library || seen.look == Look::Variant)
            return true;
        if (!seen.marks.isEmpty())
            marks_.push_back(seen.marks);
        if (areMarkRows(marks_))
            return true;
        // Lists of tiles may give their colours in binary.
        const bool binary = seen.cells.count('0') + seen.cells.count('1') == seen.cells.size() &&
                            !shapeForCells(seen.cells.size());
        if (seen.look == Look::WholeGrid && !veryLong && !binary)
            return line.words().size() < 10 || line.text.contains(seen.cells) ||
                   (seen.cells.size() == 81 && seen.cells.count('1') <= 9);
        return seen.look == Look::Row && !isFourLargeNumbers(line) && completesRows(seen);
    }

private:
    static constexpr int mostLiterals = 10;

    bool completesRows(const TextLine& row) {
        const QString& cells = row.cells;
        const bool repeats = QSet<QChar>(cells.begin(), cells.end()).size() < cells.size();
        if (cells.contains('=') || (cells.size() > 9 && std::ranges::none_of(cells, marksBlank) && repeats))
            return false;
        if (cells.size() == 16 && row.text.contains(cells) && cells.contains('.'))
            return true;
        rows_ = cells.size() == width_ ? rows_ + 1 : 1;
        width_ = cells.size();
        drawn_ |= row.text.contains('|') || row.text.contains('.');
        const bool mayBeTiles = width_ == 4 && !drawn_ && isListOfFours(source_);
        return rows_ >= 4 && Shape::forSize(width_) && !mayBeTiles;
    }

    TextSource& source_;
    std::size_t seen_ = 0;
    int literals_ = 0;
    std::vector<QStringList> marks_;
    qsizetype width_ = 0;
    qsizetype rows_ = 0;
    /// A row has bars or full stops, which a list of numbers has not.
    bool drawn_ = false;
};

} // namespace

bool looksLikePlainText(TextSource& source) {
    Recogniser recogniser(source);
    return source.headHas([&](const Line& line) { return recogniser.isConvincedBy(line); });
}

} // namespace puzzlebench::sudoku
