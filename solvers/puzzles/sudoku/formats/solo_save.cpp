#include "solvers/puzzles/sudoku/formats/solo_save.h"

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/formats/text/entries.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <QRegularExpression>

namespace puzzlebench::sudoku {
namespace {

struct SoloSave {
    QHash<QString, Line> facts;
    /// A restart is an empty move.
    std::vector<Line> moves;
};

SoloSave takeSave(TextSource& source) {
    static const QRegularExpression record(R"(^([A-Z]+) *:(\d+):(.*)$)");
    constexpr std::size_t mostLines = 1'000'000;
    SoloSave save;
    std::optional<InputError> fault;
    source.next();
    for (std::size_t lines = 0; source.skipBlankLines() && !opensSoloSave(*source.peek()); ++lines) {
        const Line line = *source.next();
        const QRegularExpressionMatch match = record.match(line.text.trimmed());
        const QString key = match.captured(1);
        if (lines == mostLines)
            throw InputError(Tr::tr("the saved game is past the limit of %1 lines").arg(grouped(mostLines)),
                             line.number);
        if (!match.hasMatch() || match.captured(2).toInt() != match.capturedLength(3))
            fault =
                fault.value_or(InputError(Tr::tr("this line of Solo's saved game is damaged"), line.number));
        else if (key == "MOVE" || key == "SOLVE" || key == "RESTART")
            save.moves.push_back({key == "RESTART" ? QString() : match.captured(3), line.number});
        else
            save.facts.insert(key, {match.captured(3), line.number});
    }
    if (fault)
        throw InputError(*fault);
    return save;
}

/// `R2,0,7` enters 7 in column 2 of row 0, and 0 empties the cell. `P` toggles a mark likewise, `M` fills in
/// all marks, and `S` lists the whole solution.
class SoloPlayer {
public:
    explicit SoloPlayer(const QStringList& rows)
        : size_(static_cast<int>(rows.size())),
          givens_(rows.join(QString())),
          entries_(givens_.size(), '.'),
          marks_(givens_.size()) {}

    void play(const Line& move) {
        static const QRegularExpression inCell(R"(^([RP])(\d\d?),(\d\d?),(\d\d?)$)");
        const QRegularExpressionMatch match = inCell.match(move.text);
        const int column = match.captured(2).toInt();
        const int row = match.captured(3).toInt();
        if (match.hasMatch() && std::max(row, column) < size_) {
            write(row * size_ + column, match.captured(4).toInt(), match.captured(1) == "P", move);
            return;
        }
        const QStringList solution =
            move.text.startsWith('S') ? move.text.sliced(1).split(',') : QStringList();
        if (move.text != "M" && !move.text.isEmpty() && solution.size() != givens_.size())
            refuse(move);
        for (int cell = 0; cell < givens_.size(); ++cell) {
            if (move.text != "M")
                write(cell, solution.value(cell).toInt(), false, move);
            else if (givens_[cell] == '.' && entries_[cell] == '.')
                marks_[cell] = standardSymbols.first(size_).toString();
        }
    }

    void addTo(QJsonObject& fields) const {
        if (entries_.count('.') < entries_.size())
            fields.insert("entries", cutIntoRows(entries_, size_));
        if (marks_.join(QString()).isEmpty())
            return;
        fields.insert("marks", joinIntoRows(marks_, size_));
        fields.insert("autoMarks", false);
    }

private:
    [[noreturn]] static void refuse(const Line& move) {
        throw InputError(Tr::tr("%1 is not a move of Solo in this grid").arg(quoted(move.text)), move.number);
    }

    void write(int cell, int digit, bool pencil, const Line& move) {
        if (digit < 0 || digit > size_)
            refuse(move);
        if (givens_[cell] != '.')
            return;
        const QChar symbol = digit == 0 ? QChar('.') : standardSymbols[digit - 1];
        QString& marks = marks_[cell];
        if (!pencil || digit == 0) {
            entries_[cell] = symbol;
            marks.clear();
        } else if (marks.contains(symbol)) {
            marks.remove(symbol);
        } else {
            marks += symbol;
            std::ranges::sort(marks);
        }
    }

    int size_;
    QString givens_;
    QString entries_;
    QStringList marks_;
};

} // namespace

bool opensSoloSave(const Line& line) {
    return line.text.startsWith("SAVEFILE:");
}

Entry readSoloSave(TextSource& source, Entry (*readId)(const Line&)) {
    const qint64 firstLine = source.peek()->number;
    try {
        SoloSave save = takeSave(source);
        for (const char* key : {"GAME", "CPARAMS", "DESC", "STATEPOS"})
            if (!save.facts.contains(key))
                throw InputError(Tr::tr("Solo's saved game lacks its %1 line").arg(key), firstLine);
        if (const Line game = save.facts["GAME"]; game.text != "Solo")
            throw InputError(
                Tr::tr("this is a saved game of %1; of Simon Tatham's puzzles, only Solo is read")
                    .arg(quoted(game.text)),
                game.number);
        const Line description = save.facts["DESC"];
        Entry entry = readId({save.facts["CPARAMS"].text + ':' + description.text, description.number});
        if (entry.error)
            return entry;
        // The moves past the position were undone.
        save.moves.resize(
            std::clamp<qint64>(save.facts["STATEPOS"].text.toInt() - qint64{1}, 0, std::ssize(save.moves)));
        SoloPlayer player(entry.draft.fields.value("grid").toVariant().toStringList());
        for (const Line& move : save.moves)
            player.play(move);
        player.addTo(entry.draft.fields);
        return entry;
    } catch (const InputError& error) {
        return refusal(error);
    }
}

} // namespace puzzlebench::sudoku
