#include "solvers/puzzles/tiles/methods/tuned/dense_layer.h"

#include "solvers/core/run/parallel.h"
#include "solvers/puzzles/tiles/methods/methods.h"

#include <numeric>

namespace puzzlebench::tiles {

std::vector<std::size_t> Approach::openEdges(int steps) const {
    std::vector<std::size_t> edges{steps > 0 ? values(steps - 1, across()) : 1};
    for (int step = steps - tiles.grid().lineLength(); step < steps; ++step)
        edges.push_back(step >= 0 ? values(step, down()) : 1);
    return edges;
}

double Approach::rowLength(int steps) const {
    const std::vector<std::size_t> edges = openEdges(steps);
    return std::accumulate(edges.begin(), edges.end(), 1.0, std::multiplies<>());
}

std::vector<std::size_t> partnerPlaces(const Tiles& tiles, int steps) {
    const Approach forwards{tiles, false};
    const std::vector<std::size_t> edges = forwards.openEdges(steps);
    std::vector<std::size_t> places{0};
    std::size_t worth = 1;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const std::size_t values = edges[edge];
        const std::size_t there = edge == 0 ? static_cast<std::size_t>(forwards.rowLength(steps)) / values
                                            : std::exchange(worth, worth * values);
        std::vector<std::size_t> longer;
        for (const std::size_t place : places)
            for (std::size_t value = 0; value < values; ++value)
                longer.push_back(place +
                                 there * ((tiles.facing(static_cast<Colour>(value + 1)) - 1U) % values));
        places = std::move(longer);
    }
    return places;
}

SetIndex::SetIndex(const Tiles& tiles, int largestSize, Monitor& monitor) : bySize_(largestSize + 1) {
    std::uint32_t sets = 1;
    for (int design = 0; design < std::ssize(tiles.designs()); ++design)
        if (const int copies = tiles.designs()[design].copies(); copies > 0)
            digits_.push_back({design, copies, std::exchange(sets, sets * (copies + 1))});
    rows_.resize(sets);
    const std::vector<double> sizes = tileSetsBySize(tiles);
    for (std::size_t size = 0; size < std::min(sizes.size(), bySize_.size()); ++size)
        bySize_[size].reserve(static_cast<std::size_t>(sizes[size]));

    std::vector<int> held(digits_.size());
    std::size_t size = 0;
    for (Set set; set.number < sets; ++set.number) {
        if (size < bySize_.size()) {
            rows_[set.number] = static_cast<std::uint32_t>(bySize_[size].size());
            bySize_[size].push_back(set);
        }
        std::size_t digit = 0;
        for (; digit < held.size() && held[digit] == digits_[digit].copies; ++digit)
            size -= std::exchange(held[digit], 0);
        if (digit < held.size()) {
            ++held[digit];
            ++size;
            set.designs = (set.designs >> digit | 1) << digit;
        }
        monitor.work();
    }
}

DenseStep::DenseStep(const Approach& approach, int at, const SetIndex& sets, const Trait* only)
    : rights(approach.values(at, approach.across())),
      bottoms(approach.values(at, approach.down())),
      others(static_cast<std::size_t>(approach.rowLength(at + 1)) / rights / bottoms),
      pinned(approach.isPinned(at)),
      runs(sets.designs().size() + 1) {
    const Tiles& tiles = approach.tiles;
    const std::size_t tops = approach.values(at, opposite(approach.down()));
    for (const int index : tiles.facesFor(tiles.start(), approach.cell(at))) {
        if (only && !only->covers(slotValue(index)))
            continue;
        const Face& face = tiles.faces()[index];
        const auto digit = [&](Side side, Colour colour) {
            return (colour - 1U) % approach.values(at, side);
        };
        const auto shown = [&](Side side) { return digit(side, face.edges[side]); };
        const auto asked = [&](Side side) { return digit(side, tiles.facing(face.edges[side])); };
        const auto design = std::ranges::find(sets.designs(), face.design, &SetIndex::Digit::design);
        const std::ptrdiff_t list = pinned ? 0 : design - sets.designs().begin();
        runs[list].push_back(
            {(shown(opposite(approach.across())) * tops + shown(opposite(approach.down()))) * others,
             (asked(approach.across()) * bottoms + asked(approach.down())) * others});
        designs |= 1U << list;
    }
}

void forRows(std::size_t rows, std::size_t rowLength, Monitor& monitor,
             const std::function<void(std::size_t first, std::size_t end, Monitor&)>& work) {
    const std::size_t inPart = 200'000 / (rowLength + 32) + 1;
    if (rows <= inPart) {
        work(0, rows, monitor);
        return;
    }
    runParts(monitor, std::vector((rows + inPart - 1) / inPart, 1.0),
             [&](std::size_t part, int, Monitor& ofPart) {
                 work(part * inPart, std::min(rows, (part + 1) * inPart), ofPart);
             });
}

} // namespace puzzlebench::tiles
