#pragma once

#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/logic/technique.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

/// The generator's options, checked.
struct Specification {
    /// With the size, the symbols and the rules, and no givens.
    std::shared_ptr<const Sudoku> blank;
    Orbits orbits;
    const logic::Level* level = nullptr;
    const logic::TechniqueInfo* technique = nullptr;
    /// The kinds that each puzzle gets new constraints of, in the order of the registry.
    ConstraintKinds drawn;
};

std::vector<Generator::Setting> generatorSettings();

/// Throws an InputError that names the setting or the field.
Specification readSpecification(const GeneratorOptions& options);

} // namespace puzzlebench::sudoku
