#include "solvers/puzzles/sudoku/formats/text/mark_grid.h"

#include "solvers/puzzles/sudoku/formats/text/cells.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench::sudoku {

QStringList marksOfLongLine(const QString& text) {
    static const QRegularExpression wholeGrid(
        R"(^((?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){81})(?![\d.]))");
    const QString places = text.size() < 729 ? QString() : wholeGrid.match(text).captured(1);
    QStringList words;
    for (qsizetype at = 0; at < places.size(); at += 9) {
        const QString digits = places.sliced(at, 9).remove('.').remove('0');
        words.append(digits.isEmpty() ? "." : digits);
    }
    return words;
}

QStringList marksOfRow(QString text) {
    static const QRegularExpression blank(R"((?<!\w)-1\b)");
    static const QRegularExpression signs(R"([*#@^+\-()\[\]{}])");
    static const QRegularExpression frames(R"([\s|:!,;"\x{2500}-\x{257F}]+)");
    static const QRegularExpression row(R"(^(?=.*\d)(?:(?:[1-9]{1,9}|u[1-9]|\.)(?: |$)){5,13}$)");
    if (text.size() <= 9 || text.size() > 1000 || text.contains(blank))
        return {};
    text = text.toLower().remove(signs).replace(frames, " ").trimmed();
    return text.contains(row) ? text.split(' ') : QStringList();
}

bool areMarkRows(const std::vector<QStringList>& rows) {
    const auto rises = [](const QString& word) {
        return word.startsWith('u') || std::ranges::adjacent_find(word, std::greater_equal()) == word.end();
    };
    int fitting = 0;
    bool several = false;
    for (const QStringList& words : rows)
        if (words.size() == 9 && std::ranges::all_of(words, rises)) {
            ++fitting;
            several |= words.join(QString()).size() > 9;
        }
    return fitting >= 5 && several;
}

Entry markEntry(const QStringList& words, qint64 line) {
    GameText game;
    for (const QString& word : words) {
        const bool entered = word.startsWith('u');
        game.givens += word.size() == 1 ? word : ".";
        game.entries += entered ? word.back() : '.';
        game.marks.append(entered || word.size() == 1 ? QString() : word);
    }
    if (game.entries.count('.') == game.entries.size())
        game = {.givens = game.givens, .candidates = words};
    return toEntry(game, line);
}

std::optional<GameText> gameOf(const QString& givens, const QString& position, const QStringList& words) {
    GameText game;
    for (int cell = 0; cell < 81; ++cell) {
        const bool filled = !marksBlank(position[cell]);
        const bool given = !marksBlank(givens[cell]);
        if (words[cell].startsWith('u') || (filled && words[cell] != position[cell]))
            return std::nullopt;
        game.givens += given ? givens[cell] : '.';
        game.entries += filled && !given ? position[cell] : '.';
        game.marks.append(filled ? QString() : words[cell]);
    }
    return game;
}

} // namespace puzzlebench::sudoku
