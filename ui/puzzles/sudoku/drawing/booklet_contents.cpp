#include "ui/puzzles/sudoku/drawing/booklet_contents.h"

#include "solvers/files/document_format.h"
#include "solvers/puzzles/sudoku/play/status.h"
#include "ui/puzzles/sudoku/drawing/constraint_picture.h"

#include <QRegularExpression>

namespace puzzlebench::sudoku {
namespace {

PrintedGrid solutionFigure(const PrintedGrid& posed, const PuzzleStatus& status) {
    PrintedGrid figure{posed.puzzle, posed.board, Tr::tr("Solution %1").arg(posed.title)};
    if (status.solutions.size() != 1)
        figure.remark = status.solutions.empty() ? Tr::tr("There is none") : Tr::tr("One of several");
    for (std::size_t cell = 0; cell < figure.board.size() && !status.solutions.empty(); ++cell)
        if (figure.board[cell] == 0)
            figure.board[cell] = slotValue(status.solutions.front()[cell], Origin::Forced);
    return figure;
}

void addSettersWords(const Sudoku& sudoku, PrintedGrid& figure) {
    static const QRegularExpression line(R"(\S.{0,84}(?=\s|$)|\S{85})");
    constexpr qsizetype mostLines = 14;
    QStringList words{sudoku.credits()};
    for (const QRegularExpressionMatch& match : line.globalMatch(sudoku.ruleset()))
        words.append(match.captured());
    words.removeAll(QString());
    if (words.size() > mostLines)
        words = words.first(mostLines) << "…";
    figure.notes = words + figure.notes;
}

} // namespace

BookletContents::BookletContents(const BookletSource& source, RunControl& control) {
    std::vector<std::pair<PuzzlePtr, PuzzleStatus>> rated;
    for (int index = 0; index < source.count; ++index) {
        control.beginPhase(1.0 * index / source.count, (index + 1.0) / source.count);
        control.work(100'000); // enough for it to look at the stop request
        if (const PuzzlePtr puzzle = source.puzzleAt(index, control))
            rated.emplace_back(puzzle, statusOf(static_cast<const Sudoku&>(*puzzle), control));
    }
    if (rated.empty())
        throw Error(Tr::tr("none of the puzzles is valid"));
    leftOut = source.count - static_cast<int>(rated.size());
    if (source.rising)
        std::ranges::stable_sort(rated, {}, [](const auto& each) {
            return each.second.difficulty ? each.second.difficulty->rating : logic::searchRating + 1;
        });
    for (const auto& [puzzle, status] : rated) {
        const auto& sudoku = static_cast<const Sudoku&>(*puzzle);
        puzzles.push_back({puzzle, sudoku.start(), QString::number(puzzles.size() + 1), status.summary,
                           allNotes(sudoku.layout())});
        addSettersWords(sudoku, puzzles.back());
        if (sudoku.isPencilMarkGrid())
            puzzles.back().notes.append(Tr::tr("A cell takes one of its small digits."));
        solutions.push_back(solutionFigure(puzzles.back(), status));
    }
}

QByteArray BookletContents::asCollection(const QString& title) const {
    QByteArray lines;
    for (const PrintedGrid& each : puzzles) {
        Draft draft = each.puzzle->draft();
        if (!draft.fields.contains("title"))
            draft.fields.insert("title", (title.isEmpty() ? Tr::tr("Puzzle") : title) + ' ' + each.title);
        lines += writeDocument(draft, Spacing::OneLine);
    }
    return lines;
}

} // namespace puzzlebench::sudoku
