#pragma once

#include "solvers/puzzles/tiles/methods/tuned/search_plan.h"

#include <atomic>

namespace puzzlebench::tiles {

/// Takes pictures in any order and from several threads, and then numbers them by sorting.
class PictureStore {
public:
    /// Of the time to fill and sort it.
    static constexpr double shareOfFilling = 0.9;

    /// With `turnsSaved` above 1, each picture that is added stands for all its turns; see SearchPlan.
    PictureStore(const Tiles& tiles, int turnsSaved, const Monitor& monitor);

    /// Throws MemoryLimit when it is full.
    void add(int thread, const Picture& picture);
    SpacePtr close(Monitor& monitor);

    /// Pictures one after another, each as long as the board.
    using Page = std::vector<std::uint8_t>;

private:
    /// Where one turn of the board takes each position and each face.
    struct Turn {
        std::vector<int> positions;
        std::vector<std::uint8_t> faces;
    };

    Picture turned(const Picture& picture, const Turn& turn) const;
    void keep(int thread, const Picture& picture);

    const Tiles& tiles_;
    const Monitor& whole_;
    std::size_t cells_;
    bool addsTurns_;
    std::vector<Turn> turns_;
    std::vector<std::vector<Page>> pagesByThread_;
    std::int64_t mostBytes_;
    std::atomic<std::int64_t> bytes_ = 0;
};

} // namespace puzzlebench::tiles
