#include "solvers/puzzles/sudoku/formats/moves.h"

#include "solvers/core/base/text.h"

namespace puzzlebench::sudoku {

void Replay::play(const TextLine& move) {
    if (grid_.error)
        return;
    if (game_.givens.isEmpty()) {
        for (const QJsonValue row : grid_.draft.fields.value("grid").toArray())
            game_.givens += row.toString();
        game_.entries.fill('.', 81);
        game_.struck.resize(81);
    }
    const int cell = move.cells.sliced(1, 2).toInt();
    const QChar digit = move.cells.back();
    const bool strikes = move.cells.startsWith('E');
    if (cell >= 81 || game_.givens[cell] != '.' || (strikes && digit == '0')) {
        grid_ = refusal(InputError(
            Tr::tr("%1 is not a move in an empty cell of this grid").arg(quoted(move.cells)), move.number));
        return;
    }
    QString name = cellName(cell / 9, cell % 9);
    if (strikes) {
        game_.struck[cell].remove(digit).append(digit);
        name.append('-').append(digit);
    } else {
        game_.entries[cell] = digit == '0' ? '.' : digit;
    }
    game_.order.removeOne(name);
    if (digit != '0')
        game_.order.append(name);
}

Entry Replay::finish() const {
    return grid_.error || game_.givens.isEmpty() ? grid_ : toEntry(game_, grid_.line);
}

} // namespace puzzlebench::sudoku
