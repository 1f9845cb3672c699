#pragma once

// The tuned search for a board of any size. Where SearchPlan packs a partial board into two words, this keeps
// plain arrays, which is slower:
//
//     left    for each design, its copies that are not yet laid
//     edges   for each inner edge, the colour that the later of its two cells shows; place 0 is the outside
//
// A stage looks up the two edges of its cell, and gets the faces that fit them as a list.

#include "solvers/puzzles/tiles/methods/tuned/fill_order.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

class LookupSearch {
public:
    struct State {
        int stage = 0;
        std::vector<std::uint16_t> left;
        std::vector<Colour> edges;
        /// By stage.
        std::vector<std::uint16_t> faces;
    };
    /// What a sample says of the search, as decimal logarithms. No leaves are minus infinity.
    struct Size {
        double placements = 0;
        double leaves = 0;
    };
    /// Takes a state after the last stage, and returns whether to go on.
    using Visitor = std::function<bool(const State&)>;
    enum class Turns { All, OneOfEach };
    enum class Half { BeforeCut, AfterCut };

    /// The whole board. OneOfEach holds a corner tile in place, where there is one that can be.
    LookupSearch(const Tiles& tiles, const FillOrder& order, Turns turns = Turns::All);
    /// One half, from the cut outwards.
    LookupSearch(const Tiles& tiles, const FillOrder& order, int cut, Half half);
    /// By lines, or in growing squares where there is no rim to lead the way.
    static LookupSearch usual(const Tiles& tiles, Turns turns = Turns::All);

    /// How many pictures each one that is met stands for.
    int turnsSaved() const { return turnsSaved_; }
    int stages() const { return static_cast<int>(stages_.size()); }
    State start() const;
    /// In State::edges.
    int placeOf(int cell, Side side) const;
    Board boardOf(const State& leaf) const;

    /// Meets the leaves under a state, and takes each placement off the budget. Returns whether it met all.
    bool walk(State state, std::int64_t& budget, RunControl& control, const Visitor& visit) const;
    /// Replaces states of one stage by their children, or by a random `most` of those. Returns how many there
    /// were.
    std::size_t expand(std::vector<State>& states, std::size_t most, Dice& dice) const;
    /// Stochastic enumeration: it follows a random few states, each of which stands for those that were
    /// dropped.
    Size sample(std::vector<State> states, std::size_t most, Dice& dice, RunControl& control) const;

private:
    struct Move {
        /// A pinned tile has the place after the last design, which never runs out.
        std::uint16_t design = 0;
        std::uint16_t face = 0;
        std::array<Colour, 2> leaves{};
    };
    /// The moves against the colours a and b begin at `first[a * colours_ + b]`.
    struct Table {
        std::vector<std::uint16_t> first;
        std::vector<Move> moves;
    };
    struct Stage {
        int cell = 0;
        std::array<int, 2> reads{};
        std::array<int, 2> writes{};
        std::shared_ptr<const Table> table;
    };
    struct Walk;

    void addStages(const FillOrder& order, std::span<const int> cells, bool backwards, Turns turns);
    void holdCorner(std::vector<int>& faces);
    Table tableFor(const Stage& stage, const std::array<Side, 2>& known, std::span<const int> faces,
                   bool backwards) const;
    std::span<const Move> movesFor(const Stage& stage, const Colour* edges) const;
    bool descend(Walk& walk, const Stage* stage) const;

    const Tiles& tiles_;
    int colours_;
    int turnsSaved_ = 1;
    std::vector<Stage> stages_;
};

} // namespace puzzlebench::tiles
