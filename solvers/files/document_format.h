#pragma once

#include "solvers/core/kind.h"

namespace puzzlebench {

/// Reads a `.puzzle` document, or several that stand one on a line.
void readDocuments(TextSource& source, const Catalogue& catalogue, const EntrySink& sink);

enum class Spacing { OneLine, LinePerField };

QByteArray writeDocument(const Draft& draft, Spacing spacing);

} // namespace puzzlebench
