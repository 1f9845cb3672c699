#pragma once

#include "solvers/core/model/kind.h"
#include "solvers/files/text_source.h"

#include <QRegularExpression>

namespace puzzlebench {

/// Notices the words in a text file that may set a field, such as "base 16" in a title, which its reader
/// would skip. Which puzzles they are meant for cannot be known, so the user is asked.
class MentionFinder {
public:
    explicit MentionFinder(const Kind& kind);

    bool isIdle() const { return patterns_.empty(); }
    void search(const Line& line);
    /// Adds an ambiguity for each field that the words so far would change.
    void question(Entry& entry);
    /// At the end of the input. Throws an InputError for words that came after the last puzzle had gone.
    void requireAllHeard() const;

private:
    struct Pattern {
        const Field* field;
        QRegularExpression words;
        QJsonValue value;
    };
    struct Found {
        const Field* field;
        QJsonValue value;
        QString words;
        qint64 line;
    };

    void note(Found found);
    bool changesLastPuzzle(const Found& found) const;

    std::vector<Pattern> patterns_;
    std::vector<Found> found_;
    std::size_t heard_ = 0;
    QJsonObject lastFields_;
};

} // namespace puzzlebench
