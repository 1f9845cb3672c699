#include "solvers/puzzles/sudoku/formats/text/borders.h"

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/formats/text/entries.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::sudoku {
namespace {

/// How strongly two neighbours are set apart.
enum class Wall { None, Space, Thin, Thick };

Wall wallIn(QStringView between) {
    const auto count = [&](QStringView symbols) {
        return std::ranges::count_if(between, [&](QChar symbol) { return symbols.contains(symbol); });
    };
    const auto thin = count(u"|!│");
    if (count(u"┃║") > 0 || thin > 1)
        return Wall::Thick;
    return thin == 1 ? Wall::Thin : Wall::None;
}

/// Where the cells of a row stand in its line, and the wall before each but the first.
struct DrawnRow {
    std::vector<qsizetype> places;
    std::vector<Wall> walls;
};

/// Empty where the cells cannot be placed, as in a table with empty ones.
DrawnRow drawnRow(const TextLine& row) {
    static const QRegularExpression label(R"(^\s*[rR]\d\d?(?=[\s:|]))");
    static const QRegularExpression note(
        R"( (?:#|//|<-|\(?[A-Za-z][A-Za-z-]+[=:]|\(?[A-Za-z][a-z-]*[q-wyz]).*)");
    static const QRegularExpression word(R"([^\s,;:"'|!\[\]{}()\x{2500}-\x{257F}]+)");
    static const QRegularExpression symbol(R"([^\s,;:"'|!\[\]{}()\x{2500}-\x{257F}])");
    const QString text = QString(row.text).remove(note);
    const qsizetype start = std::max<qsizetype>(label.match(text).capturedEnd(), 0);
    for (const QRegularExpression* cell : {&word, &symbol}) {
        DrawnRow drawn;
        std::vector<QStringView> gaps;
        qsizetype end = 0;
        for (const auto& match : cell->globalMatch(text, start)) {
            gaps.push_back(QStringView(text).sliced(end, match.capturedStart() - end));
            end = match.capturedEnd();
            drawn.places.push_back(end - 1);
        }
        const qsizetype labels = std::ssize(gaps) - row.cells.size();
        if (labels != 0 && labels != 1)
            continue;
        drawn.places.erase(drawn.places.begin(), drawn.places.begin() + labels);
        gaps.erase(gaps.begin(), gaps.begin() + labels + 1);
        const qsizetype narrowest = std::ranges::min(gaps, {}, &QStringView::size).size();
        for (const QStringView gap : gaps)
            drawn.walls.push_back(std::max(wallIn(gap), gap.size() > narrowest ? Wall::Space : Wall::None));
        return drawn;
    }
    return {};
}

/// A border that has no holes in it runs along every cell, however it is aligned.
Wall wallAbove(const QString& border, qsizetype place) {
    static const QRegularExpression holes(R"([^-=─━═\s] {2,}\S|\S {2,}[^-=─━═\s]|[+┼├] [+┼┤]|^\s*\|\s)");
    static const QRegularExpression thick("[=━═]");
    if (!border.contains(holes))
        return border.contains(thick) ? Wall::Thick : Wall::Thin;
    const QString symbol = border.mid(place, 1);
    if (symbol.contains(thick))
        return Wall::Thick;
    return symbol == "-" || symbol == "─" ? Wall::Thin : Wall::None;
}

/// The walls that cut lines of cells: for each row those between its cells, or the same for each column.
struct Walls {
    std::vector<std::vector<Wall>> lines;

    /// Where every cell is framed, only the stronger walls tell anything.
    void keepTelling() {
        Wall weakest = Wall::Thick;
        Wall strongest = Wall::None;
        for (const std::vector<Wall>& line : lines) {
            weakest = std::min(weakest, std::ranges::min(line));
            strongest = std::max(strongest, std::ranges::max(line));
        }
        drawn = strongest >= Wall::Thin && strongest > weakest;
        const Wall floor = drawn ? std::max(weakest, Wall::Space) : weakest;
        for (std::vector<Wall>& line : lines)
            std::ranges::replace_if(line, [&](Wall wall) { return wall <= floor; }, Wall::None);
    }

    /// The distance between the walls, where that is the same everywhere and divides the grid; else 0.
    int pitch() const {
        const int size = static_cast<int>(lines.size());
        const auto isWall = [](Wall wall) { return wall != Wall::None; };
        const auto step = static_cast<int>(std::ranges::find_if(lines[0], isWall) - lines[0].begin()) + 1;
        for (const std::vector<Wall>& line : lines)
            for (int at = 1; at < size; ++at)
                if (isWall(line[at - 1]) != (at % step == 0))
                    return 0;
        return step > 1 && step < size && size % step == 0 ? step : 0;
    }

    /// Whether no line is drawn but at multiples of this distance.
    bool fitPitch(int step) const {
        for (const std::vector<Wall>& line : lines)
            for (int at = 1; at <= std::ssize(line); ++at)
                if (line[at - 1] >= Wall::Thin && at % step != 0)
                    return false;
        return true;
    }

    /// With lines, and not just spaces.
    bool drawn = false;
};

QString labelsBetween(const Walls& inRows, const Walls& inColumns, qint64 line) {
    const int size = static_cast<int>(inRows.lines.size());
    std::vector<int> first(size * size);
    std::iota(first.begin(), first.end(), 0);
    const auto join = [&](int one, int other) {
        const auto [kept, dropped] = std::minmax({first[one], first[other]});
        std::ranges::replace(first, dropped, kept);
    };
    for (int along = 0; along < size; ++along)
        for (int at = 0; at + 1 < size; ++at) {
            if (inRows.lines[along][at] == Wall::None)
                join(along * size + at, along * size + at + 1);
            if (inColumns.lines[along][at] == Wall::None)
                join(at * size + along, (at + 1) * size + along);
        }
    QString labels;
    int regions = 0;
    for (int cell = 0; cell < size * size; ++cell) {
        if (const auto cells = std::ranges::count(first, first[cell]); cells != size)
            throw InputError(
                Tr::tr("the borders draw neither boxes nor regions: they put %1 in an area of %2, not %3")
                    .arg(cellName(cell / size, cell % size), Tr::tr("%Ln cells", nullptr, cells))
                    .arg(size),
                line);
        labels += first[cell] == cell ? QChar('A' + regions++) : labels.at(first[cell]);
    }
    return labels;
}

/// Those within the rows, and those within the columns.
std::pair<Walls, Walls> wallsOf(const GridRows& rows) {
    const int size = static_cast<int>(rows.count());
    Walls inRows;
    Walls inColumns{std::vector(size, std::vector<Wall>())};
    bool placed = true;
    for (const TextLine& row : rows.lines) {
        DrawnRow drawn = drawnRow(row);
        placed &= !drawn.places.empty();
        drawn.places.resize(size);
        drawn.walls.resize(size - 1);
        inRows.lines.push_back(drawn.walls);
        const QString border = rows.above.value(row.number);
        const Wall gap = rows.above.contains(row.number) ? Wall::Space : Wall::None;
        for (int column = 0; column < size && inRows.lines.size() > 1; ++column)
            inColumns.lines[column].push_back(border.isEmpty() ? gap
                                                               : wallAbove(border, drawn.places[column]));
    }
    if (!placed)
        inRows.lines.assign(size, std::vector(size - 1, Wall::None));
    inRows.keepTelling();
    inColumns.keepTelling();
    return {inRows, inColumns};
}

} // namespace

QString drawnRegions(const GridRows& rows) {
    const int size = static_cast<int>(rows.count());
    const auto [inRows, inColumns] = wallsOf(rows);
    // Spaces count only where they set off boxes, and no lines say otherwise.
    const int columns = inRows.drawn || !inColumns.drawn ? inRows.pitch() : 0;
    const int boxRows = inColumns.drawn || !inRows.drawn ? inColumns.pitch() : 0;
    if (columns * boxRows == size)
        return boxLabels({boxRows, columns});
    const Shape usual = *Shape::forSize(size);
    if (columns > 0 && boxRows == 0 && !inColumns.drawn &&
        (inRows.drawn || usual.boxRows != usual.boxColumns))
        return boxLabels({size / columns, columns});
    if (boxRows > 0 && columns == 0 && !inRows.drawn && inColumns.drawn)
        return boxLabels({boxRows, size / boxRows});
    if (!inRows.drawn && !inColumns.drawn)
        return {};
    // Borders with gaps in them still tell the boxes, where they fit only one shape.
    std::vector<Shape> fitting;
    for (int height = 2; height < size; ++height)
        if (size % height == 0 && inRows.fitPitch(size / height) && inColumns.fitPitch(height))
            fitting.push_back({height, size / height});
    return fitting.size() == 1 ? boxLabels(fitting.front())
                               : labelsBetween(inRows, inColumns, rows.lines.front().number);
}

} // namespace puzzlebench::sudoku
