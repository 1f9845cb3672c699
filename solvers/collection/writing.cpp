#include "solvers/collection/writing.h"

#include "solvers/files/csv.h"
#include "solvers/files/document_format.h"
#include "solvers/files/writing.h"

namespace puzzlebench::collection {
namespace {

void inPieces(std::span<const Row> rows, const Writer& writer,
              const std::function<void(std::span<const Row>)>& write) {
    constexpr std::size_t rowsInPiece = 256;
    writer.progress.total = std::ssize(rows);
    for (std::size_t at = 0; at < rows.size(); at += rowsInPiece) {
        endIfStopped(writer.stop);
        const auto piece = rows.subspan(at, std::min(rowsInPiece, rows.size() - at));
        write(piece);
        writer.progress.done += std::ssize(piece);
    }
    endIfStopped(writer.stop);
}

/// The whole puzzle on one line, in the first form that holds it so.
QByteArray wholePuzzle(const Rows& rows, Row row) {
    if (!rows.isValid(row) || !rows.shorthand(row).isEmpty())
        return rows.shorthand(row).toByteArray();
    const PuzzlePtr puzzle = rows.puzzle(row);
    for (const Format& format : rows.kind().formats) {
        if (!format.write)
            continue;
        try {
            if (const QByteArray line = PuzzleWriter(format.name).write(*puzzle); line.count('\n') == 1)
                return line.chopped(1);
        } catch (const InputError&) {
            continue;
        }
    }
    return writeDocument(puzzle->draft(), Spacing::OneLine).chopped(1);
}

QByteArray textCell(QByteArrayView text) {
    const bool plain = std::ranges::all_of(text, [](char c) { return c == '.' || (c >= '0' && c <= '9'); });
    return plain ? text.toByteArray() : csvCell(QString::fromUtf8(text));
}

QByteArray cellFor(const Table& table, Row row, int column) {
    const Heading& heading = table.headings()[column];
    if (column == Table::puzzleColumn)
        return textCell(wholePuzzle(table.rows(), row));
    if (table.hasWords(column))
        return textCell(table.words(row, column));
    const std::optional<double> number = table.number(row, column);
    if (!number)
        return {};
    if (heading.type == Heading::Type::Played)
        return clockTime(static_cast<qint64>(*number)).toUtf8();
    if (heading.type == Heading::Type::Time)
        return QByteArray::number(*number / 1e9, 'f', 9);
    if (const int decimals = heading.figures ? heading.figures->column().decimals : 0; decimals > 0)
        return QByteArray::number(*number, 'f', decimals);
    const bool orMore = column == table.answerColumn() && *number > 1;
    return QByteArray::number(static_cast<qint64>(*number)) + (orMore ? "+" : "");
}

QByteArray csvHeader(const Table& table) {
    QByteArrayList cells;
    for (const Heading& heading : table.headings())
        cells.append(csvCell(heading.type == Heading::Type::Time ? Tr::tr("Seconds") : heading.label));
    if (table.kind().answerIsSolution)
        cells.append(csvCell(table.kind().answerLabel));
    return (cells << csvCell(Tr::tr("Line")) << csvCell(Tr::tr("Remark")) << csvCell(Tr::tr("Title")))
               .join(',') +
           "\r\n";
}

void appendCsvRow(const Table& table, Row row, QByteArray& csv) {
    for (int column = 0; column < table.columns(); ++column)
        csv.append(cellFor(table, row, column)).append(',');
    if (table.kind().answerIsSolution) {
        const Answer answer = table.answers().at(row);
        csv.append(answer.state == Answer::State::Solved ? textCell(answer.text) : QByteArray()).append(',');
    }
    csv.append(QByteArray::number(table.rows().line(row))).append(',');
    if (const std::optional<Note> note = table.note(row))
        csv.append(csvCell(note->text));
    csv.append(',');
    if (const QString title = table.rows().title(row); !title.isEmpty())
        csv.append(csvCell(title));
    csv.append("\r\n");
}

QByteArray writePiece(const Rows& rows, std::span<const Row> piece, PuzzleWriter& writer) {
    std::vector<QByteArray> shorthands;
    for (const Row row : piece)
        shorthands.push_back(rows.shorthand(row).toByteArray());
    const bool titled = std::ranges::any_of(piece, [&](Row row) { return !rows.title(row).isEmpty(); });
    QByteArray bytes = titled ? QByteArray() : writer.write(rows.kind(), shorthands);
    for (const Row row : bytes.isEmpty() ? piece : std::span<const Row>()) {
        try {
            bytes += writer.write(*rows.puzzle(row));
        } catch (const InputError& error) {
            throw InputError(Tr::tr("puzzle %1: %2").arg(grouped(row + 1), error.message()));
        }
    }
    return bytes;
}

} // namespace

std::vector<const Format*> formatsForMany(const Rows& rows, Row sample) {
    std::vector<const Format*> formats;
    for (const Format& format : rows.kind().formats)
        if (!format.title.isEmpty() && holds(format, *rows.puzzle(sample), 2))
            formats.push_back(&format);
    return formats;
}

Row Writer::csv(const ByteSink& sink) const {
    sink(csvHeader(table));
    inPieces(rows, *this, [&](std::span<const Row> piece) {
        QByteArray bytes;
        for (const Row row : piece)
            appendCsvRow(table, row, bytes);
        sink(bytes);
    });
    return static_cast<Row>(rows.size());
}

Row Writer::puzzles(const Format* format, const ByteSink& sink) const {
    std::vector<Row> valid;
    std::ranges::copy_if(rows, std::back_inserter(valid), [&](Row row) { return table.rows().isValid(row); });
    if (valid.empty())
        throw InputError(Tr::tr("none of the rows shown is a valid puzzle"));
    if (format && format->writeHeader)
        sink(format->writeHeader(std::ssize(valid)));
    PuzzleWriter writer(format ? format->name : documentForm);
    writer.keepTitles();
    inPieces(valid, *this,
             [&](std::span<const Row> piece) { sink(writePiece(table.rows(), piece, writer)); });
    return static_cast<Row>(valid.size());
}

} // namespace puzzlebench::collection
