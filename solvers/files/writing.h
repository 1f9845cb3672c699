#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench {

/// The name of the form that holds every puzzle: a `.puzzle` document on one line.
inline constexpr const char* documentForm = "puzzle";

/// Writes puzzles one after another, and holds every form to one rule: what is written reads back as the same
/// puzzles, or is refused. It finds that out by reading back each puzzle together with the one before it.
class PuzzleWriter {
public:
    /// `form` names one of each puzzle's own formats, or is documentForm.
    explicit PuzzleWriter(QString form) : form_(std::move(form)) {}

    /// Throws an InputError that names the fields which the form cannot hold, and a UsageError where the
    /// puzzle has no such form.
    QByteArray write(const Puzzle& puzzle);
    /// The same for many at once, far more quickly. Empty where they have to be written one by one.
    QByteArray write(const Kind& kind, std::span<const QByteArray> shorthands);

    /// Whether the file opens with the number of its puzzles. Known once a puzzle is written.
    bool hasHeader() const { return format_ && format_->writeHeader; }
    QByteArray header(qint64 puzzles) const;
    /// Where the form takes a comment, a puzzle's title follows it.
    void keepTitles() { keepsTitles_ = true; }
    /// What it writes from now on is thrown away, and may lack what takes long to work out.
    void onlyCheck() { onlyChecks_ = true; }

private:
    /// The entries that the text gives when it follows what was written last.
    std::vector<Entry> readBack(const Kind& kind, const QByteArray& text, qsizetype puzzles) const;
    QStringList fieldsLost(const Puzzle& puzzle, const QByteArray& text) const;
    QByteArray writeChecked(const Puzzle& puzzle) const;

    QString form_;
    const Format* format_ = nullptr;
    QByteArray last_;
    bool onlyChecks_ = false;
    bool keepsTitles_ = false;
    bool writesShorthand_ = false;
};

/// A file of this one puzzle. It throws as PuzzleWriter::write does.
QByteArray writeAlone(const Format& format, const Puzzle& puzzle);

/// Whether the format holds the whole puzzle, and with `copies`, a file of so many like it.
bool holds(const Format& format, const Puzzle& puzzle, int copies = 1);

} // namespace puzzlebench
