#pragma once

#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/logic/technique.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {

/// The generator's options, checked.
struct Order {
    /// With the size, the symbols and the rules, and no givens.
    std::shared_ptr<const Sudoku> blank;
    Orbits orbits;
    const logic::Level* level = nullptr;
    const logic::TechniqueInfo* technique = nullptr;
    bool drawsRegions = false;
    bool drawsCages = false;
};

std::vector<Generator::Setting> orderSettings();

/// Throws an InputError that names the setting or the field.
Order readOrder(const GeneratorOptions& options);

} // namespace puzzlebench::sudoku
