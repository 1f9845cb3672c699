#include "solvers/counting/layers.h"

#include "solvers/counting/layered_space.h"
#include "solvers/counting/state_set.h"

namespace puzzlebench {
namespace {

/// The path is a stack of its own, since it may be 250,000 moves long.
class Walker {
public:
    Walker(const Layers& layers, Monitor& monitor)
        : layers_(layers),
          monitor_(monitor),
          sieve_(layers.sieve()),
          blank_(monitor.board()),
          start_(layers.start()),
          path_(layers.depth()),
          deadEndsToRemember_(std::min(static_cast<double>(monitor.budget().bytes), mostBytes) /
                              StateSet::bytesPerState(start_.size())) {}

    void run() {
        enter(start_);
        while (layer_ >= 0) {
            Level& level = path_[layer_];
            if (level.tried > 0)
                for (const Change& change : layers_.changes(layer_, level.moves[level.tried - 1].choice))
                    monitor_.set(change.slot, blank_[change.slot]);
            if (level.tried < level.moves.size())
                take(level, level.tried++);
            else
                leave(level);
        }
    }

private:
    /// Remembering only saves time, which is not worth the whole of a large budget.
    static constexpr double mostBytes = 1 << 30;

    struct Level {
        StateView state;
        Moves moves;
        std::size_t tried = 0;
        std::uint64_t metBefore = 0;
        StateSet deadEnds;
    };

    void enter(StateView state) {
        Level& level = path_[++layer_];
        level.state = state;
        level.tried = 0;
        level.metBefore = met_;
        level.moves.clear();
        if (!level.deadEnds.contains(state))
            layers_.addMoves(layer_, state, level.moves, monitor_);
        monitor_.work();
    }

    void take(const Level& level, std::size_t move) {
        for (const Change& change : layers_.changes(layer_, level.moves[move].choice))
            monitor_.set(change.slot, change.value);
        if (level.moves[move].completes) {
            ++met_;
            if (!sieve_ || sieve_(monitor_.board()))
                monitor_.solution();
        } else if (layer_ + 1 < std::ssize(path_)) {
            enter(level.moves.stateAfter(move));
        }
    }

    void leave(Level& level) {
        if (met_ == level.metBefore && level.tried > 0 && deadEndsToRemember_ >= 1) {
            level.deadEnds.numberOf(level.state, monitor_);
            monitor_.addStates(1);
            --deadEndsToRemember_;
        }
        --layer_;
    }

    const Layers& layers_;
    Monitor& monitor_;
    std::function<bool(const Board&)> sieve_;
    Board blank_;
    std::vector<std::uint8_t> start_;
    std::vector<Level> path_;
    double deadEndsToRemember_;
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
