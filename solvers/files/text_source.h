#pragma once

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

    bool isBlank() const { return QStringView(text).trimmed().isEmpty(); }
    /// What stands between spaces, commas, semicolons and double quotes. The views point into `text`.
    QList<QStringView> words() const;
};

/// The lines of a file or a pipe, read no further ahead than they are asked for. A very long line comes in
/// pieces, cut between words and with the same number, so that no reader holds ten million values as text.
class TextSource {
public:
    explicit TextSource(QIODevice& device);
    ~TextSource();

    std::optional<Line> next();
    /// The line that far ahead, or null past the end. It stays valid until next() has returned it.
    const Line* peek(std::size_t ahead = 0);
    /// Drops blank lines, and returns what peek() then gives.
    const Line* skipBlankLines();
    /// Whether one of the lines near the start fits: as far as a title or a header may reach.
    bool headHas(const std::function<bool(const Line&)>& fits);

private:
    bool readAhead();

    std::unique_ptr<QTextStream> stream_;
    std::deque<Line> ahead_;
    QString unfinishedWord_;
    qint64 lineNumber_ = 0;
    bool midLine_ = false;
};

} // namespace puzzlebench
