#pragma once

// The board as a stack of lines, numbered as in Grid::cellAt. The edges between two lines are a seam, and the
// colourings of each seam are numbered from 0. Seam i lies before line i; the two outer ones have one
// colouring.

#include "solvers/counting/buckets.h"
#include "solvers/puzzles/tiles/methods/tuned/anchor.h"

namespace puzzlebench::tiles {

/// Some of the loose tiles, in one word: a bit for each tile that has no equal, and a count under a guard bit
/// for each other design. Two sets are united by adding them.
using TileSet = std::uint64_t;

class TileSets {
public:
    /// What is left beside a set, prepared for many tests.
    struct Room {
        TileSet singlesUsed = 0;
        TileSet counted = 0;
        TileSet guards = 0;

        bool holds(TileSet more) const { return ((more & singlesUsed) | ((more + counted) & guards)) == 0; }
    };

    explicit TileSets(const Tiles& tiles);

    bool fitInAWord() const { return bits_ <= 64; }
    TileSet oneOf(int design) const { return oneOfDesign_[design]; }
    TileSet all() const { return all_; }
    TileSet singles() const { return singles_; }
    Room roomBeside(TileSet used) const { return {used & singles_, used + bias_, guards_}; }

private:
    int bits_ = 0;
    std::vector<TileSet> oneOfDesign_;
    TileSet all_ = 0;
    TileSet singles_ = 0;
    TileSet guards_ = 0;
    /// Added to a count, it reaches the guard bit just where that is past the copies.
    TileSet bias_ = 0;
};

/// What can lie in each cell, and so on each seam.
class LineLayout {
public:
    struct Choice {
        TileSet tile = 0;
        /// What it adds to the number of the colouring, for the seams before and after its line.
        std::array<std::uint32_t, 2> seams{};
        /// Towards the cell before it in the line and the one after, as the later cell shows it; 0 at an end.
        std::array<Colour, 2> joints{};
    };

    explicit LineLayout(const Tiles& tiles);

    const TileSets& sets() const { return sets_; }
    int lines() const { return static_cast<int>(colourings_.size()) - 1; }
    int lineLength() const { return lineLength_; }
    std::size_t colours() const { return colours_; }
    int turnsSaved() const { return turnsSaved_; }
    /// Of the first so many edges of a seam.
    double colourings(int seam, int edges) const { return colourings_[seam][edges]; }
    double colourings(int seam) const { return colourings_[seam].back(); }
    double mostColourings() const;
    std::vector<Choice> choices(int line, int inLine) const;
    /// Roughly, with all the tiles at hand and any colours on both seams.
    double waysToFill(int line) const;

private:
    /// The colours that both of its cells allow, as the later one shows them.
    std::vector<Colour> coloursAfter(int position) const;

    const Tiles& tiles_;
    TileSets sets_;
    int lineLength_;
    std::size_t colours_;
    int turnsSaved_ = 1;
    std::vector<std::vector<int>> facesAt_;
    /// By the position of the later cell.
    std::vector<std::vector<Colour>> seamColours_;
    std::vector<std::vector<double>> colourings_;
};

/// The ways to fill one line, by the colouring of the seam on one side. Each is joined from two halves, since
/// whole lines are too many to keep.
class LineTable {
public:
    enum From { SeamBefore, SeamAfter };
    struct Filling {
        TileSet tiles = 0;
        /// The colouring on the other side.
        std::uint32_t beyond = 0;
        /// Of a half: the colour at its last end.
        Colour joint = 0;
    };

    LineTable(const LineLayout& layout, int line, From from, Monitor& monitor, double bytesElsewhere);

    /// The fillings that fit beside the tiles `used`, which their own tiles include. They live in `scratch`.
    std::span<const Filling> fillings(std::uint32_t colouring, TileSet used,
                                      std::vector<Filling>& scratch) const;
    double bytes() const { return firstHalves_.bytes() + secondHalves_.bytes(); }

private:
    TileSets sets_;
    std::uint32_t firstColourings_;
    std::size_t colours_;
    Buckets<Filling> firstHalves_;
    /// By their own part of the colouring, and then the colour of the joint.
    Buckets<Filling> secondHalves_;
};

using LineFillings = std::vector<LineTable::Filling>;

} // namespace puzzlebench::tiles
