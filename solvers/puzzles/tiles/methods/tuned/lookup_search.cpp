#include "solvers/puzzles/tiles/methods/tuned/lookup_search.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace puzzlebench::tiles {
namespace {

std::vector<int> cellsOf(std::span<const FillOrder::Stop> stops) {
    std::vector<int> cells(stops.size());
    std::ranges::transform(stops, cells.begin(), &FillOrder::Stop::cell);
    return cells;
}

} // namespace

struct LookupSearch::Walk {
    State state;
    std::int64_t budget;
    RunControl& control;
    const Visitor& visit;
};

LookupSearch::LookupSearch(const Tiles& tiles, const FillOrder& order, Turns turns)
    : tiles_(tiles), colours_(tiles.palette().size() + 1) {
    addStages(order, cellsOf(order.stops), false, turns);
}

LookupSearch::LookupSearch(const Tiles& tiles, const FillOrder& order, int cut, Half half)
    : tiles_(tiles), colours_(tiles.palette().size() + 1) {
    const bool backwards = half == Half::BeforeCut;
    const std::span stops(order.stops);
    std::vector<int> cells = cellsOf(backwards ? stops.first(cut) : stops.subspan(cut));
    if (backwards)
        std::ranges::reverse(cells);
    addStages(order, cells, backwards, Turns::All);
}

LookupSearch LookupSearch::usual(const Tiles& tiles, Turns turns) {
    return {tiles, tiles.rim() == anyColour ? squareOrder(tiles.grid()) : lineOrder(tiles.grid()), turns};
}

int LookupSearch::placeOf(int cell, Side side) const {
    return tiles_.grid().isInner(cell, side) ? 1 + tiles_.grid().edgeNumber(cell, side) : 0;
}

void LookupSearch::addStages(const FillOrder& order, std::span<const int> cells, bool backwards,
                             Turns turns) {
    const std::array known = backwards ? std::array{order.across, order.down}
                                       : std::array{opposite(order.across), opposite(order.down)};
    const Board start = tiles_.start();
    // Most cells ask the same as many others, and sharing their table keeps it in the cache.
    std::map<std::vector<int>, std::shared_ptr<const Table>> tables;
    for (const int cell : cells) {
        Stage stage{.cell = cell,
                    .reads = {placeOf(cell, known[0]), placeOf(cell, known[1])},
                    .writes = {placeOf(cell, opposite(known[0])), placeOf(cell, opposite(known[1]))}};
        std::vector<int> faces = tiles_.facesFor(start, cell);
        if (stages_.empty() && turns == Turns::OneOfEach)
            holdCorner(faces);
        std::vector<int> key = faces;
        key.push_back(start[cell] == emptyCell ? 0 : 1);
        for (const Side side : sides)
            key.push_back(tiles_.grid().isInner(cell, side) ? 1 : 0);
        std::shared_ptr<const Table>& table = tables[key];
        if (!table)
            table = std::make_shared<const Table>(tableFor(stage, known, faces, backwards));
        stage.table = table;
        stages_.push_back(stage);
    }
}

/// Each turn of a square board takes a corner tile that has no equal to another corner.
void LookupSearch::holdCorner(std::vector<int>& faces) {
    const Grid& grid = tiles_.grid();
    if (!tiles_.rotates() || !tiles_.pins().empty() || !tiles_.rimTakesAll() || grid.leastTurn() > 1 ||
        grid.cells() == 1)
        return;
    const auto single = std::ranges::find_if(
        faces, [&](int face) { return tiles_.designs()[tiles_.faces()[face].design].copies() == 1; });
    if (single != faces.end()) {
        faces = {*single};
        turnsSaved_ = 4;
    }
}

LookupSearch::Table LookupSearch::tableFor(const Stage& stage, const std::array<Side, 2>& known,
                                           std::span<const int> faces, bool backwards) const {
    const bool pinned = std::ranges::count(tiles_.pins(), stage.cell, &Pin::cell) > 0;
    std::vector<std::pair<int, Move>> keyed;
    for (const int face : faces) {
        const auto onEdge = [&](Side side, bool isLater) {
            const Colour colour = tiles_.faces()[face].edges[side];
            if (!tiles_.grid().isInner(stage.cell, side))
                return anyColour;
            return isLater ? colour : tiles_.facing(colour);
        };
        const auto design = pinned ? std::ssize(tiles_.designs()) : tiles_.faces()[face].design;
        keyed.emplace_back(
            onEdge(known[0], !backwards) * colours_ + onEdge(known[1], !backwards),
            Move{static_cast<std::uint16_t>(design),
                 static_cast<std::uint16_t>(face),
                 {onEdge(opposite(known[0]), backwards), onEdge(opposite(known[1]), backwards)}});
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<int, Move>::first);
    Table table{.first = std::vector<std::uint16_t>(colours_ * colours_ + 1)};
    for (const auto& [key, move] : keyed) {
        ++table.first[key + 1];
        table.moves.push_back(move);
    }
    std::partial_sum(table.first.begin(), table.first.end(), table.first.begin());
    return table;
}

LookupSearch::State LookupSearch::start() const {
    State state{.edges = std::vector<Colour>(1 + 2 * tiles_.grid().cells()),
                .faces = std::vector<std::uint16_t>(stages_.size())};
    for (const Design& design : tiles_.designs())
        state.left.push_back(static_cast<std::uint16_t>(design.copies()));
    state.left.push_back(Grid::mostCells);
    return state;
}

Board LookupSearch::boardOf(const State& leaf) const {
    Board board = tiles_.start();
    for (int stage = 0; stage < stages(); ++stage)
        board[stages_[stage].cell] = slotValue(leaf.faces[stage]);
    return board;
}

inline std::span<const LookupSearch::Move> LookupSearch::movesFor(const Stage& stage,
                                                                  const Colour* edges) const {
    const std::uint16_t* first =
        &stage.table->first[edges[stage.reads[0]] * colours_ + edges[stage.reads[1]]];
    return {stage.table->moves.data() + first[0], stage.table->moves.data() + first[1]};
}

bool LookupSearch::walk(State state, std::int64_t& budget, RunControl& control, const Visitor& visit) const {
    const Stage* const first = stages_.data() + state.stage;
    Walk walk{std::move(state), budget, control, visit};
    const bool whole = descend(walk, first);
    budget = walk.budget;
    return whole;
}

bool LookupSearch::descend(Walk& walk, const Stage* stage) const {
    constexpr int placementsInUnit = 64;
    const std::size_t depth = stage - stages_.data();
    if (depth == stages_.size())
        return walk.visit(walk.state);
    Colour* const edges = walk.state.edges.data();
    std::uint16_t* const left = walk.state.left.data();
    for (const Move move : movesFor(*stage, edges)) {
        if (left[move.design] == 0)
            continue;
        if (--walk.budget % placementsInUnit == 0)
            walk.control.work();
        --left[move.design];
        edges[stage->writes[0]] = move.leaves[0];
        edges[stage->writes[1]] = move.leaves[1];
        walk.state.faces[depth] = move.face;
        if (walk.budget < 0 || !descend(walk, stage + 1))
            return false;
        ++left[move.design];
    }
    return true;
}

std::size_t LookupSearch::expand(std::vector<State>& states, std::size_t most, Dice& dice) const {
    std::vector<std::pair<const State*, Move>> ways;
    for (const State& state : states)
        for (const Move move : movesFor(stages_[state.stage], state.edges.data()))
            if (state.left[move.design] > 0)
                ways.emplace_back(&state, move);
    std::vector<State> children;
    for (std::size_t at = 0; at < std::min(most, ways.size()); ++at) {
        std::swap(ways[at], ways[at + dice.roll(static_cast<int>(ways.size() - at))]);
        const auto& [parent, move] = ways[at];
        State& child = children.emplace_back(*parent);
        --child.left[move.design];
        for (const int edge : {0, 1})
            child.edges[stages_[child.stage].writes[edge]] = move.leaves[edge];
        child.faces[child.stage++] = move.face;
    }
    states = std::move(children);
    return ways.size();
}

LookupSearch::Size LookupSearch::sample(std::vector<State> states, std::size_t most, Dice& dice,
                                        RunControl& control) const {
    Size size{.leaves = std::log10(static_cast<double>(states.size()))};
    for (int stage = 0; stage < stages() && !states.empty(); ++stage) {
        const auto parents = static_cast<double>(states.size());
        control.work(std::ssize(states));
        size.leaves += std::log10(static_cast<double>(expand(states, most, dice)) / parents);
        const auto [less, more] = std::minmax({size.placements, size.leaves});
        size.placements = more + std::log10(1 + std::pow(10, less - more));
    }
    return size;
}

} // namespace puzzlebench::tiles
