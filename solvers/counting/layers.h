#pragma once

#include "solvers/core/model/puzzle.h"

#include <QVarLengthArray>

#include <cstring>

namespace puzzlebench {

/// All that the choices so far mean for those to come. The states of one puzzle have one length.
using StateBytes = std::span<std::uint8_t>;
using StateView = std::span<const std::uint8_t>;

template <class Number>
Number numberIn(StateView state, std::size_t offset) {
    Number number{};
    std::memcpy(&number, &state[offset], sizeof number);
    return number;
}

template <class Number>
void putNumber(StateBytes state, std::size_t offset, Number number) {
    std::memcpy(&state[offset], &number, sizeof number);
}

/// The ways on from one state, in listing order. Each makes a choice, which is a small number from 0.
class Moves {
public:
    struct Move {
        int choice = 0;
        /// The solution is whole, and leads to no state.
        bool completes = false;
    };

    void clear() {
        moves_.clear();
        states_.clear();
    }
    /// Returns the state that the move leads to: a copy of `from`, to be changed before the next is added.
    StateBytes add(Move move, StateView from) {
        moves_.push_back(move);
        states_.insert(states_.end(), from.begin(), from.end());
        width_ = from.size();
        return std::span(states_).last(width_);
    }
    void dropLast() {
        moves_.pop_back();
        states_.resize(states_.size() - width_);
    }

    std::size_t size() const { return moves_.size(); }
    const Move& operator[](std::size_t index) const { return moves_[index]; }
    StateView stateAfter(std::size_t index) const {
        return std::span(states_).subspan(index * width_, width_);
    }

private:
    std::vector<Move> moves_;
    std::vector<std::uint8_t> states_;
    std::size_t width_ = 0;
};

/// A puzzle as a row of choices. Its solutions are the paths from the start state to a move that completes.
class Layers {
public:
    using Changes = QVarLengthArray<Change, 2>;

    virtual ~Layers() = default;

    /// No path has more moves.
    virtual int depth() const = 0;
    virtual std::vector<std::uint8_t> start() const = 0;
    /// A move that can lead to no solution may be added, and only costs time.
    virtual void addMoves(int layer, StateView state, Moves& moves, Monitor& monitor) const = 0;
    /// What a choice does to Puzzle::start. No path sets a slot twice.
    virtual Changes changes(int layer, int choice) const = 0;
    /// Tells which paths are solutions, where not all are. Such layers can be walked, but not numbered.
    virtual std::function<bool(const Board&)> sieve() const { return {}; }

    /// Whether a solution may follow from the board after the move of this layer. It serves one walk.
    using Lookahead = std::function<bool(int layer, const Board&)>;
    virtual Lookahead lookahead() const { return {}; }
};

using LayersPtr = std::unique_ptr<const Layers>;
using MakeLayers = LayersPtr (*)(const Puzzle&);

/// Reports every solution, depth first. A state that led nowhere is not entered again while the memory lasts,
/// so the search for the next solution costs no more than a count.
void walk(const Layers& layers, Monitor& monitor);

/// Lets a method that counts without meeting a solution list by a walk over these layers, and number its
/// solutions by a LayeredSpace unless it has a space of its own.
Method listingBy(MakeLayers makeLayers, Method method);

} // namespace puzzlebench
