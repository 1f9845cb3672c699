#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

#include <map>

namespace puzzlebench::sudoku::logic {
namespace {

/// Cells of one row or one column are written together, as in r1c23.
QString eurekaCells(const StepNames& names, const Cells& cells) {
    const Shape& shape = names.layout().shape();
    std::map<int, int> rows;
    std::map<int, int> columns;
    for (const int cell : cells) {
        ++rows[shape.row(cell) + 1];
        ++columns[shape.column(cell) + 1];
    }
    if (shape.size() > 9 || (rows.size() > 1 && columns.size() > 1))
        return names.cells(cells).join(',');
    const auto run = [](const std::map<int, int>& lines) {
        QString text;
        for (const auto& [line, count] : lines)
            text += QString::number(line);
        return text;
    };
    return 'r' + run(rows) + 'c' + run(columns);
}

QString eurekaLine(const StepNames& names, const Inference& assumption) {
    QString line;
    QString digits = names.digit(assumption.digit);
    Cells cells = assumption.cells;
    const auto node = [&] { return '(' + digits + ')' + eurekaCells(names, cells); };
    for (const Inference& next : assumption.consequences) {
        const QChar link = next.holds ? '=' : '-';
        const bool inSet = next.reason == Inference::Reason::LastInSet;
        if (inSet || next.cells == cells) {
            digits += link + names.digit(next.digit);
        } else {
            line += node() + ' ' + link + ' ';
            digits = names.digit(next.digit);
        }
        cells = inSet ? names.step().sets[next.source] : next.cells;
    }
    return line + node();
}

} // namespace

QString toEureka(const Sudoku& sudoku, const Deduction& deduction) {
    using enum Technique;
    const Technique technique = deduction.technique;
    if (deduction.cases.empty() || technique == Nishio || technique >= DynamicForcingChain)
        return {};
    QStringList lines;
    for (const Deduction& part : deduction.parts.empty() ? std::span(&deduction, 1) : deduction.parts)
        for (const Inference& assumption : part.cases)
            lines.append(eurekaLine({sudoku, part}, assumption));
    const StepNames names(sudoku, deduction);
    QStringList results;
    for (const auto [cell, digit] : deduction.placements)
        results.append(names.cell(cell) + '=' + names.digit(digit));
    for (const auto [cell, digit] : deduction.eliminations)
        results.append(names.cell(cell) + "<>" + names.digit(digit));
    return lines.join('\n') + (technique == ContinuousLoop ? " - loop => " : " => ") + results.join(", ");
}

} // namespace puzzlebench::sudoku::logic
