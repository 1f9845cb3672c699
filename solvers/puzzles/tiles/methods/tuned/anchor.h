#pragma once

#include "solvers/puzzles/tiles/methods/tuned/fill_order.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

/// The faces that a search of the whole board has to try.
///
/// Turning the board moves a tile that has no equal, and four different faces, to a new cell or face each
/// time. So holding it, the anchor, to the first of those meets each picture in just one of its turns.
struct AnchoredFaces {
    AnchoredFaces(const Tiles& tiles, const FillOrder& order);

    std::vector<std::vector<int>> byStop;
    /// How many pictures each one that is met stands for; 1 where no tile can be the anchor.
    int turnsSaved = 1;
};

/// Turns the pictures that a search meets, on several threads, into the run's solutions.
class AnchoredCount {
public:
    AnchoredCount(const Tiles& tiles, int turnsSaved, const Monitor& whole);

    void add(std::uint64_t pictures, int thread, Monitor& ofPart);
    void finish(Monitor& whole) const;

private:
    const Tiles& tiles_;
    int turnsSaved_;
    /// By thread. With no anchor, the classes of pictures up to turning are known only at the end.
    std::vector<std::uint64_t> unsorted_;
};

} // namespace puzzlebench::tiles
