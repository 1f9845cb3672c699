#pragma once

#include "solvers/core/run/run_control.h"

#include <QList>
#include <QString>

#include <deque>
#include <functional>
#include <memory>
#include <optional>

class QIODevice;
class QTextStream;

namespace puzzlebench {

struct Line {
    QString text;
    qint64 number = 0;
    /// Prose outside a Markdown fence, in place of `text`: never a puzzle, but it may name a rule.
    QString prose;

    bool isBlank() const { return QStringView(text).trimmed().isEmpty(); }
    /// What stands between spaces, commas, semicolons and double quotes. The views point into `text`.
    QList<QStringView> words() const;
};

/// The lines of a file or a pipe, read no further ahead than they are asked for. A very long line comes in
/// pieces, cut between words and with the same number, so that no reader holds ten million values as text.
class TextSource {
public:
    /// The budget bounds what reading any one puzzle may take; past it, the calls below throw Stopped.
    explicit TextSource(QIODevice& device, Budget budget = {});
    ~TextSource();

    std::optional<Line> next();
    /// The line that far ahead, or null past the end. It stays valid until next() has returned it.
    const Line* peek(std::size_t ahead = 0);
    /// Drops blank lines, and returns what peek() then gives.
    const Line* skipBlankLines();
    /// Whether one of the lines near the start fits: as far as a title or a header may reach.
    bool headHas(const std::function<bool(const Line&)>& fits);
    /// Passes every line that is still to come through this, after those that were given before.
    void rewriteLines(std::function<void(Line&)> rewrite);

    /// Call when a puzzle is handed over. Returns the seconds that reading it has taken, if it was a large
    /// one.
    double endPuzzle();

    /// A reader that holds a puzzle back sets this, and hands the puzzle over when a pipe runs dry.
    std::function<void()> beforeWaiting;

private:
    void append(Line line);
    bool readAhead();
    void chargeFor(const QString& text);

    std::unique_ptr<QTextStream> stream_;
    std::deque<Line> ahead_;
    std::vector<std::function<void(Line&)>> rewrites_;
    Budget budget_;
    double bytesHeld_ = 0;
    std::optional<RunControl> largePuzzle_;
    QString unfinishedWord_;
    qint64 lineNumber_ = 0;
    bool midLine_ = false;
};

} // namespace puzzlebench
