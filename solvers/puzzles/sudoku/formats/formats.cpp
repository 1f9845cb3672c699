#include "solvers/puzzles/sudoku/formats/formats.h"

#include "solvers/puzzles/sudoku/formats/readers.h"
#include "solvers/puzzles/sudoku/formats/variants/writers.h"
#include "solvers/puzzles/sudoku/formats/writers.h"

namespace puzzlebench::sudoku {
namespace {

auto writes(QByteArray (*write)(const Sudoku&)) {
    return [write](const Puzzle& puzzle) { return write(static_cast<const Sudoku&>(puzzle)); };
}

auto compares(QStringList (*lost)(const Sudoku&, const Sudoku&)) {
    return [lost](const Puzzle& puzzle, const Puzzle& readBack) {
        return lost(static_cast<const Sudoku&>(puzzle), static_cast<const Sudoku&>(readBack));
    };
}

/// The other forms hold lines and rows too.
bool looksOnlyPlain(TextSource& source) {
    return !looksLikeSadMan(source) && !looksLikeOpenSudoku(source) && !looksLikeSolo(source) &&
           looksLikePlainText(source);
}

} // namespace

std::vector<Format> formats() {
    return {
        {.name = "line",
         .recognise = looksOnlyPlain,
         .read = readPlainText,
         .write = writes(writeLine),
         .title = Tr::tr("Line of Givens"),
         .partialTitle = Tr::tr("Givens Only (Without the Rest of the Puzzle)"),
         .takesComment = true},
        {.name = "grid", .write = writes(writeGrid), .title = Tr::tr("Grid of Givens")},
        {.name = "csv",
         .write = writes(writeTable),
         .title = Tr::tr("Spreadsheet Grid (.csv)"),
         .suffix = "csv"},
        {.name = "sdk",
         .recognise = looksLikeSadMan,
         .read = readSadMan,
         .write = writes(writeSadMan),
         .title = Tr::tr("SadMan Sudoku (.sdk)"),
         .suffix = "sdk"},
        {.name = "ss",
         .write = writes(writeSimpleSudoku),
         .title = Tr::tr("Simple Sudoku (.ss)"),
         .suffix = "ss"},
        {.name = "marks",
         .write = writes(writeMarks),
         .title = Tr::tr("Pencil-Mark Grid"),
         .partialTitle = Tr::tr("Pencil Marks Only (This Position, Not the Puzzle)"),
         .fieldsLost = compares(fieldsLostInMarks)},
        {.name = "opensudoku", .recognise = looksLikeOpenSudoku, .read = readOpenSudoku},
        {.name = "solo", .recognise = looksLikeSolo, .read = readSolo},
        {.name = "short", .write = writes(writeLine), .fallsBackToDocument = true},
        // After `short`, so that a table spells a variant as a document, which people can read.
        {.name = "fpuzzles",
         .write = writes(writeFpuzzlesLink),
         .title = Tr::tr("f-puzzles Link"),
         .fieldsLost = compares(fieldsLostInConditions),
         .writeQuickly = writes(writeLinkWithoutSolution)},
        {.name = "sudokupad",
         .write = writes(writeSudokuPadLink),
         .title = Tr::tr("SudokuPad Link"),
         .fieldsLost = compares(fieldsLostInConditions),
         .writeQuickly = writes(writeLinkWithoutSolution)},
        {.name = "iss",
         .write = writes(writeIss),
         .title = Tr::tr("Interactive Sudoku Solver String"),
         .fieldsLost = compares(fieldsLostInConditions)},
    };
}

} // namespace puzzlebench::sudoku
