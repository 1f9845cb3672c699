#include "solvers/files/wrappers.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace puzzlebench {
namespace {

bool isFence(const Line& line) {
    static const QRegularExpression fence(R"(^\s*(?:`{3,}[^`]*|~{3}\s*\w*\s*)$)");
    return line.text.size() < 200 && line.text.contains(fence);
}

bool isCodeSpan(const Line& line) {
    static const QRegularExpression span(R"(^\s*(`+)[^`]+\1\s*$)");
    return line.text.contains(span);
}

} // namespace

bool isProse(const Line& line) {
    static const QRegularExpression comment(R"(^\s*(?:$|#+ *[^#.\s]|//))");
    static const QRegularExpression phrase(R"(\p{L}\p{Ll},? \p{L}+,? \p{L}+)");
    static const QRegularExpression word(R"(\p{L}\p{Ll})");
    static const QRegularExpression data(R"([=<>{]|[\d.]{16})");
    const QString start = line.text.left(1000);
    if (start.contains(comment))
        return true;
    const auto letters = std::ranges::count_if(start, [](QChar symbol) { return symbol.isLetter(); });
    if (start.contains(data))
        return start.contains(phrase) && 2 * letters > start.size() && !start.trimmed().startsWith('{');
    return start.contains(word) && 4 * letters > start.size();
}

void removeFences(TextSource& source, bool throughProseOnly) {
    bool fenced = false;
    source.headHas([&](const Line& line) {
        fenced = isFence(line) || isCodeSpan(line);
        return fenced || (throughProseOnly && !isProse(line));
    });
    if (!fenced)
        return;
    source.headHas([](const Line&) { return false; }); // the prose after the fence may name a rule
    source.rewriteLines([inside = false](Line& line) mutable {
        if (isFence(line)) {
            inside = !inside;
            line.text.clear();
        } else if (!inside && isCodeSpan(line)) {
            line.text.remove('`');
        } else if (!inside && isProse(line)) {
            line.prose = std::exchange(line.text, {});
        }
    });
}

std::optional<Link> findLink(const QString& text) {
    static const QRegularExpression address(R"((?:\b[a-z]{3,12}://|\bwww\.)[^\s<>"]+)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression separator("[/?&;=]");
    if (!text.contains("://") && !text.contains("www."))
        return std::nullopt;
    const QRegularExpressionMatch match = address.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    QString written = match.captured();
    if (written.endsWith(')') && !written.contains('(')) // Markdown's [name](link)
        written.chop(1);
    const QUrl url(written.contains("://") ? written : "https://" + written);
    Link link{.host = url.host(), .around = QString(text).replace(match.captured(), " ")};
    for (const QString& section :
         {url.path(QUrl::FullyEncoded), url.query(QUrl::FullyEncoded), url.fragment(QUrl::FullyEncoded)})
        for (const QString& part : section.split(separator, Qt::SkipEmptyParts))
            link.parts.append(QUrl::fromPercentEncoding(part.toUtf8()));
    return link;
}

} // namespace puzzlebench
