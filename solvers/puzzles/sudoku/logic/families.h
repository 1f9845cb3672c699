#pragma once

#include "solvers/puzzles/sudoku/logic/technique.h"

#include <QString>

#include <vector>

namespace puzzlebench::sudoku::logic {

/// Techniques that share their idea, and a page of the manual.
struct Family {
    const char* id;
    const char* title;
    std::vector<Technique> members;
};

/// Each technique but Technique::Search is in one of them.
const std::vector<Family>& families();

const Family& familyOf(Technique technique);

/// `names` has IDs of techniques and of families, or "all", with commas between them. Singles are always in
/// the result. Throws an InputError for any other name.
TechniqueSet techniquesNamed(const QString& names);

/// Whether a list of all steps should have this technique's. A nested chain is worth showing only where it is
/// the only step.
inline bool isListed(Technique technique, const TechniqueSet& chosen, bool hasOthers) {
    return chosen.has(technique) && technique != Technique::Search &&
           (technique != Technique::NestedForcingChain || !hasOthers);
}

} // namespace puzzlebench::sudoku::logic
