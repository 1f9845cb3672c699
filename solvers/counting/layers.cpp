#include "solvers/counting/layers.h"

#include "solvers/counting/layered_space.h"
#include "solvers/counting/state_set.h"

namespace puzzlebench {
namespace {

/// The path is a stack of its own, since it may be 250,000 moves long. Only its last levels keep their moves,
/// which can be a hundred times as large as a state; a level that the walk comes back to from further on
/// makes them anew.
class Walker {
public:
    Walker(const Layers& layers, Monitor& monitor)
        : layers_(layers), monitor_(monitor), sieve_(layers.sieve()), blank_(monitor.board()) {
        const std::vector<std::uint8_t> start = layers.start();
        width_ = start.size();
        bytes_ = static_cast<double>(layers.depth()) * static_cast<double>(sizeof(Level) + width_);
        monitor.requireMemory(bytes_);
        mostBytes_ = std::min(static_cast<double>(monitor.memoryAvailable()), bytes_ + mostBytesOfDeadEnds);
        path_.resize(layers.depth());
        states_.resize(layers.depth() * width_);
        std::ranges::copy(start, states_.begin());
    }

    void run() {
        enter();
        while (layer_ >= 0) {
            Level& level = path_[layer_];
            const Moves& moves = movesHere();
            if (level.tried > 0)
                for (const Change& change : layers_.changes(layer_, moves[level.tried - 1].choice))
                    monitor_.set(change.slot, blank_[change.slot]);
            if (level.tried < moves.size())
                take(moves, level.tried++);
            else
                leave(level);
        }
    }

private:
    /// Remembering only saves time, which is not worth the whole of a large budget.
    static constexpr double mostBytesOfDeadEnds = 1 << 30;
    static constexpr int levelsWithMoves = 64;

    struct Level {
        std::size_t tried = 0;
        std::uint64_t metBefore = 0;
        StateSet deadEnds;
    };

    struct KeptMoves {
        int layer = -1;
        Moves moves;
    };

    StateBytes stateAt(int layer) { return std::span(states_).subspan(layer * width_, width_); }

    const Moves& movesHere() {
        KeptMoves& kept = kept_[layer_ % levelsWithMoves];
        if (std::exchange(kept.layer, layer_) != layer_) {
            kept.moves.clear();
            if (!path_[layer_].deadEnds.contains(stateAt(layer_)))
                layers_.addMoves(layer_, stateAt(layer_), kept.moves, monitor_);
        }
        return kept.moves;
    }

    void enter() {
        Level& level = path_[++layer_];
        level.tried = 0;
        level.metBefore = met_;
        kept_[layer_ % levelsWithMoves].layer = -1;
        monitor_.work();
    }

    void take(const Moves& moves, std::size_t move) {
        for (const Change& change : layers_.changes(layer_, moves[move].choice))
            monitor_.set(change.slot, change.value);
        if (moves[move].completes) {
            ++met_;
            if (!sieve_ || sieve_(monitor_.board()))
                monitor_.solution();
        } else if (layer_ + 1 < std::ssize(path_)) {
            std::ranges::copy(moves.stateAfter(move), stateAt(layer_ + 1).begin());
            enter();
        }
    }

    void leave(Level& level) {
        const double grown = bytes_ + StateSet::bytesPerState(width_);
        if (met_ == level.metBefore && level.tried > 0 && grown <= mostBytes_ &&
            grown <= static_cast<double>(monitor_.memoryAvailable())) {
            monitor_.requireMemory(bytes_ = grown);
            level.deadEnds.numberOf(stateAt(layer_), monitor_);
            monitor_.addStates(1);
        }
        --layer_;
    }

    const Layers& layers_;
    Monitor& monitor_;
    std::function<bool(const Board&)> sieve_;
    Board blank_;
    std::size_t width_ = 0;
    std::vector<Level> path_;
    std::vector<std::uint8_t> states_; ///< of each level of the path
    std::array<KeptMoves, levelsWithMoves> kept_;
    double bytes_ = 0;
    double mostBytes_ = 0;
    int layer_ = -1;
    std::uint64_t met_ = 0;
};

} // namespace

void walk(const Layers& layers, Monitor& monitor) {
    if (layers.depth() > 0)
        Walker(layers, monitor).run();
}

Method listingBy(MakeLayers makeLayers, Method method) {
    method.lists = true;
    method.run = [makeLayers, count = std::move(method.run)](const Puzzle& puzzle, Monitor& monitor) {
        if (monitor.goal() != Goal::List)
            return count(puzzle, monitor);
        walk(*makeLayers(puzzle), monitor);
        return Finding();
    };
    if (!method.space)
        method.space = [makeLayers](const Puzzle& puzzle, Monitor& monitor) {
            LayersPtr layers = makeLayers(puzzle);
            return layers->sieve() ? nullptr
                                   : std::make_shared<const LayeredSpace>(puzzle, std::move(layers), monitor);
        };
    return method;
}

} // namespace puzzlebench
