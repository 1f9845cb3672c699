#pragma once

#include "solvers/files/reading.h"
#include "ui/panels/case_list.h"

namespace puzzlebench {

/// The puzzles of one file or paste, all of one kind, at least one of them valid.
struct Loaded {
    static constexpr std::size_t mostCases = 10'000;

    std::vector<Case> cases;
    /// There are more than `mostCases`.
    bool cutShort = false;

    const Case& firstValid() const;
};

/// `read` hands entries to its argument. Throws the first InputError where no puzzle is valid.
/// Text that makes sense only with the switches of the `open` puzzle, as codes do with "decode", gets them.
Loaded load(const std::function<void(const EntrySink&)>& read, const Puzzle* open = nullptr);

} // namespace puzzlebench
