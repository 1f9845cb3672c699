#pragma once

#include "solvers/core/run/step.h"

#include <deque>

namespace puzzlebench::tracing {

struct Layer {
    std::int64_t number = 1;
    std::int64_t first = 0; ///< step
    std::int64_t last = 0;
    std::int64_t states = 0;
    std::int64_t merges = 0;
    std::int64_t statesBefore = 0;
    std::int64_t mergesBefore = 0;
};

/// The layers of a method that fills a table, grown from its steps. Such a method moves its share done on
/// once for each layer, so new states under a new share begin one. The oldest layers go.
class LayerList {
public:
    static constexpr std::size_t mostLayers = 200'000;

    void add(const Frame& frame);

    std::int64_t steps() const { return counters_.steps; }
    const std::deque<Layer>& layers() const { return layers_; }
    /// The place of the layer in hand at that moment; -1 before the first.
    int placeAt(std::int64_t step) const;

private:
    std::deque<Layer> layers_;
    Counters counters_;
    double share_ = 0; ///< as the last layer began
};

} // namespace puzzlebench::tracing
