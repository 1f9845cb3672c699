#pragma once

#include "solvers/core/base/errors.h"
#include "solvers/core/model/draft.h"

#include <QHash>

#include <functional>

namespace puzzlebench {

class Puzzle;
class TextSource;

/// Text that reads in several ways, so that the user has to give one of the options for a field.
class Ambiguity : public InputError {
public:
    Ambiguity(const QString& doubt, qint64 line, const QString& field, std::vector<Option> options);

    /// The cause, without the command line's remedy.
    const QString& doubt() const { return doubt_; }
    const std::vector<Option>& options() const { return options_; }

private:
    QString doubt_;
    std::vector<Option> options_;
};

/// One puzzle of a file, or the reason why that part of the file is none.
struct Entry {
    /// A format may leave the kind out: it is the format's own.
    Draft draft;
    qint64 line = 0;
    std::optional<InputError> error;
    /// The file is of a sort that holds many, so the command line marks a bad one's place.
    bool oneOfMany = false;
    /// How the file names it, as in "Case 2".
    QString label;
    /// The name or the comment that the file gives it. It becomes the puzzle's title.
    QString title;
    /// What the judge prints before the answer.
    QByteArray answerPrefix;
    /// Where fields stand, if not on `line`.
    QHash<QString, qint64> fieldLines;
    /// Where not empty, this stands for the draft's fields; see BatchSolver.
    QByteArray shorthand;
    /// The draft is not valid until each of these fields is given.
    std::vector<Ambiguity> ambiguities;
    /// What reading it took of the time limit.
    double secondsToRead = 0;
};

using EntrySink = std::function<void(Entry&&)>;

/// A text form of one kind of puzzle.
struct Format {
    QString name;
    /// Whether the input looks like this, even if damaged. It only peeks. Of the formats that a kind
    /// reads, the first is also the one tried where none is recognised.
    std::function<bool(TextSource&)> recognise;
    /// Hands over each puzzle as soon as it is read. It throws an InputError where it cannot go on.
    std::function<void(TextSource&, const EntrySink&)> read;
    /// Ends with a line break. It writes what the form has room for, and PuzzleWriter finds out whether that
    /// is the whole puzzle. Where nothing sensible can be written, it throws an InputError that names the
    /// field.
    std::function<QByteArray(const Puzzle&)> write;
    /// For a form that opens with the number of puzzles: what comes before them.
    std::function<QByteArray(qint64 puzzles)> writeHeader;
    /// For menus. Without one, the window does not offer to write it.
    QString title;
    QString suffix = "txt";
    /// Where not empty, the window offers the form under this title for a puzzle that it cannot hold whole.
    QString partialTitle;
    /// For a form that spells a puzzle in other fields than its own: the fields that were lost on the way
    /// from the first puzzle to the second. Without it, each field must read back as it was.
    std::function<QStringList(const Puzzle&, const Puzzle&)> fieldsLost;
    /// Where `write` is slow, as it adds the solution: the same without that, for finding out whether it
    /// holds a puzzle.
    std::function<QByteArray(const Puzzle&)> writeQuickly;
    /// A title may follow a puzzle on its line, after a #.
    bool takesComment = false;
    /// A puzzle that it cannot hold is written as a `.puzzle` line, and is not refused.
    bool fallsBackToDocument = false;
    /// It is too plain to tell by its content, so it is read only under --puzzle or in the puzzle's own tab.
    bool needsPuzzleNamed = false;
};

} // namespace puzzlebench
