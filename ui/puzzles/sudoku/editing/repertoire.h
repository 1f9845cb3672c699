#pragma once

#include "solvers/puzzles/sudoku/logic/technique.h"

namespace puzzlebench::sudoku {

/// The techniques that the player has left switched on, for hints and for the coach.
logic::TechniqueSet chosenTechniques();
void chooseTechniques(const logic::TechniqueSet& chosen);

/// With all the marks in sight, a direct pattern would be a detour beside a naked single or its own plain
/// form.
logic::TechniqueSet withoutDirect(logic::TechniqueSet techniques);

} // namespace puzzlebench::sudoku
