#include "solvers/counting/layers.h"

#include "solvers/counting/layered_space.h"
#include "solvers/counting/state_table.h"

namespace puzzlebench {
namespace {

/// The path is a stack of its own, since it may be 250,000 moves long. Only its last levels keep their moves,
/// which can be a hundred times as large as a state; a level that the walk comes back to from further on
/// makes them anew.
class Walker {
public:
    Walker(const Layers& layers, Monitor& monitor)
        : layers_(layers),
          monitor_(monitor),
          sieve_(layers.sieve()),
          lookahead_(layers.lookahead()),
          blank_(monitor.board()),
          width_(layers.start().size()),
          pathBytes_(static_cast<double>(layers.depth()) * static_cast<double>(sizeof(Level) + keySize())),
          deadEnds_(StateTable::wordsFor(keySize()), 0, monitor, pathBytes_) {
        monitor.requireMemory(pathBytes_);
        path_.resize(layers.depth());
        keys_.resize(layers.depth() * keySize());
        for (int layer = 0; layer < layers.depth(); ++layer)
            putNumber(keyAt(layer), width_, layer);
        std::ranges::copy(layers.start(), keys_.begin());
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
    static constexpr std::size_t mostBytesOfMoves = 2 << 20;

    struct Level {
        std::size_t tried = 0;
        std::uint64_t metBefore = 0;
    };

    struct KeptMoves {
        int layer = -1;
        Moves moves;
    };

    /// A key is a state, and then the number of its layer.
    std::size_t keySize() const { return width_ + sizeof(int); }
    StateBytes keyAt(int layer) { return std::span(keys_).subspan(layer * keySize(), keySize()); }
    StateBytes stateAt(int layer) { return keyAt(layer).first(width_); }

    KeptMoves& keptHere() { return kept_[layer_ % kept_.size()]; }

    const Moves& movesHere() {
        KeptMoves& kept = keptHere();
        if (std::exchange(kept.layer, layer_) == layer_)
            return kept.moves;
        kept.moves.clear();
        if (!deadEnds_.find(deadEnds_.keyFrom(keyAt(layer_))))
            layers_.addMoves(layer_, stateAt(layer_), kept.moves, monitor_);
        if (kept_.size() == 1 || kept_.size() * kept.moves.size() * width_ <= mostBytesOfMoves)
            return kept.moves;
        kept_ = std::vector<KeptMoves>(kept_.size() / 2);
        return movesHere();
    }

    void enter() {
        Level& level = path_[++layer_];
        level.tried = 0;
        level.metBefore = met_;
        keptHere().layer = -1;
        monitor_.work();
    }

    void take(const Moves& moves, std::size_t move) {
        for (const Change& change : layers_.changes(layer_, moves[move].choice))
            monitor_.set(change.slot, change.value);
        if (moves[move].completes) {
            ++met_;
            if (!sieve_ || sieve_(monitor_.board()))
                monitor_.solution();
        } else if (layer_ + 1 < std::ssize(path_) && (!lookahead_ || lookahead_(layer_, monitor_.board()))) {
            std::ranges::copy(moves.stateAfter(move), stateAt(layer_ + 1).begin());
            enter();
        }
    }

    void leave(const Level& level) {
        if (met_ == level.metBefore && level.tried > 0 && deadEnds_.bytes() < mostBytesOfDeadEnds &&
            pathBytes_ + deadEnds_.bytesWithOneMore() <= static_cast<double>(monitor_.memoryAvailable()))
            deadEnds_.findOrAdd(deadEnds_.keyFrom(keyAt(layer_)));
        --layer_;
    }

    const Layers& layers_;
    Monitor& monitor_;
    std::function<bool(const Board&)> sieve_;
    Layers::Lookahead lookahead_;
    Board blank_;
    std::size_t width_;
    double pathBytes_;
    StateTable deadEnds_;
    std::vector<Level> path_;
    std::vector<std::uint8_t> keys_; ///< of each level of the path
    std::vector<KeptMoves> kept_ = std::vector<KeptMoves>(64);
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
