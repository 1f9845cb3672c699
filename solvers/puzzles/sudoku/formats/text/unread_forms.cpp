#include "solvers/puzzles/sudoku/formats/text/unread_forms.h"

#include "solvers/core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace puzzlebench::sudoku {

InputError unreadForm(const QString& name, qint64 line) {
    return InputError(Tr::tr("this puzzle is in the form of %1, which this version does not read").arg(name),
                      line);
}

std::optional<InputError> unreadFormIn(const QString& text, qint64 line) {
    static const std::array<std::pair<const char*, QRegularExpression>, 6> forms{
        {{"SudokuPad",
          QRegularExpression(
              R"((?:sudokupad\.app|crackingthecryptic\.com)/\S|sudokupad://|^(?:fpuz\w*|scl|ctc)N4I)")},
         {"f-puzzles", QRegularExpression(R"(f-puzzles\.com/?\?|^N4I[\w+/]{8})")},
         {"SudokuMaker", QRegularExpression(R"(sudokumaker\.app/?\?)")},
         {"Penpa+", QRegularExpression(R"(penpa-edit/?[?#])")},
         {"Interactive Sudoku Solver (ISS)",
          QRegularExpression(
              R"(Interactive-Sudoku-Solver/?\?|^(?:\.[A-Z][a-z]{2}[A-Za-z]*)*\.(?:[A-Z][A-Za-z]*)?~[\w-]|)"
              R"(^(?:\.[A-Z][a-z]{2}[A-Za-z]+)+\.?$)")},
         {"SumoCue or JSudoku", QRegularExpression(R"(^SumoCueV\d|^\dx\d:d?:k:)")}}};
    // Each has a slash, a colon, a tilde or a capital, which most lines of a collection have not.
    if (std::ranges::none_of(text, [](QChar sign) {
            return sign == '/' || sign == ':' || sign == '~' || (sign >= 'A' && sign <= 'Z');
        }))
        return std::nullopt;
    for (const auto& [name, form] : forms)
        if (text.contains(form))
            return unreadForm(name, line);
    return std::nullopt;
}

} // namespace puzzlebench::sudoku
