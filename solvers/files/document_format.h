#pragma once

#include "solvers/core/model/kind.h"

namespace puzzlebench {

struct Line;

/// Whether the text has the `format` of a document, or a `puzzle` that is one of the catalogue's.
bool hasDocumentMember(const QString& text, const Catalogue& catalogue);

/// A document that stands on this one line.
Entry readDocumentLine(const Line& line, const Catalogue& catalogue);

/// Reads a `.puzzle` document, or several, and skips comments between them. Any other line among them goes to
/// `readOther`, and is refused unless that returns true.
void readDocuments(TextSource& source, const Catalogue& catalogue, const EntrySink& sink,
                   const std::function<bool(const Line&)>& readOther = {});

enum class Spacing { OneLine, LinePerField };

QByteArray writeDocument(const Draft& draft, Spacing spacing);

} // namespace puzzlebench
