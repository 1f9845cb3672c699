#pragma once

// What a puzzle of any kind may come wrapped in: Markdown, or a link.

#include "solvers/files/text_source.h"

namespace puzzlebench {

/// Whether the line is blank, a comment, or mostly words, as a title or a sentence is.
bool isProse(const Line& line);

/// Where a fence stands near the start, blanks the fences and moves the prose outside them to Line::prose.
/// With `throughProseOnly`, it looks no further than the first other line, so that no pipe is kept waiting.
void removeFences(TextSource& source, bool throughProseOnly);

struct Link {
    QString host;
    /// The steps of the path, then the names and values of the query and the fragment, all decoded.
    QStringList parts;
    /// The rest of the line.
    QString around;
};

/// The first link in the text.
std::optional<Link> findLink(const QString& text);

} // namespace puzzlebench
