#include "solvers/counting/layered_space.h"

#include "solvers/counting/state_table.h"

#include <algorithm>
#include <bit>

namespace puzzlebench {
namespace {

constexpr const char* layersAdvice = Tr::noop("fix more of the board, or allow more memory");
constexpr double shareOfEdges = 0.9;

void beginLayer(Monitor& monitor, double from, double to, double layer, double layers) {
    monitor.beginPhase(from + (to - from) * layer / layers, from + (to - from) * (layer + 1) / layers);
}

} // namespace

double LayeredSpace::Layer::bytes() const {
    return static_cast<double>(sizeof(Layer) + edges.size() * sizeof(Edge) +
                               firstEdge.size() * sizeof(std::uint32_t) + ways.size() * sizeof(mp_limb_t));
}

LayeredSpace::LayeredSpace(const Puzzle& puzzle, LayersPtr layers, Monitor& monitor, double held)
    : puzzle_(puzzle), rules_(std::move(layers)), bytes_(held) {
    findEdges(monitor);
    countBackwards(monitor);
    monitor.requireMemory(bytes_ + bytesToShade(), layersAdvice);
}

/// Shading holds a number for each state of two layers, none of them larger than the size.
double LayeredSpace::bytesToShade() const {
    constexpr std::size_t allocatorsShare = 24;
    const std::size_t each =
        sizeof(BigInt) + allocatorsShare + mpz_size(size_.get_mpz_t()) * sizeof(mp_limb_t);
    std::size_t most = 0;
    for (std::size_t number = 1; number < layers_.size(); ++number)
        most = std::max(most, layers_[number - 1].states() + layers_[number].states());
    return static_cast<double>(most * each);
}

void LayeredSpace::findEdges(Monitor& monitor) {
    const std::vector<std::uint8_t> start = rules_->start();
    const std::size_t keyWords = StateTable::wordsFor(start.size());
    StateTable states(keyWords, 0, monitor);
    states.findOrAdd(states.keyFrom(start));
    Moves moves;
    double countsToCome = 0; // at least a limb each, so a space that cannot fit fails sooner
    for (int number = 0; number < rules_->depth() && states.size() > 0; ++number) {
        beginLayer(monitor, 0, shareOfEdges, number, rules_->depth());
        Layer& layer = layers_.emplace_back();
        StateTable next(keyWords, 0, monitor);
        countsToCome += static_cast<double>(states.size() * sizeof(mp_limb_t));
        for (std::size_t state = 0; state < states.size(); ++state) {
            moves.clear();
            rules_->addMoves(number, states.keyBytes(state, start.size()), moves, monitor);
            monitor.requireMemory(bytes_ + countsToCome + 2 * layer.bytes() + states.bytes() +
                                      next.bytesWithOneMore(),
                                  layersAdvice);
            for (std::size_t move = 0; move < moves.size(); ++move) {
                const auto [choice, completes] = moves[move];
                layer.choices = std::max(layer.choices, choice + 1);
                if (completes)
                    layer.edges.push_back({choice, Edge::completes});
                else if (number + 1 < rules_->depth())
                    layer.edges.push_back({choice, static_cast<std::uint32_t>(next.findOrAdd(
                                                       next.keyFrom(moves.stateAfter(move))))});
                monitor.work();
            }
            if (layer.edges.size() >= Edge::completes)
                throw MemoryLimit(Tr::tr("stopped at the limit of the edges in one layer"));
            layer.firstEdge.push_back(static_cast<std::uint32_t>(layer.edges.size()));
            layer.mostMoves = std::max(layer.mostMoves, moves.size());
            monitor.setShare(static_cast<double>(state) / static_cast<double>(states.size()));
            monitor.work();
        }
        layer.edges.shrink_to_fit();
        layer.firstEdge.shrink_to_fit();
        bytes_ += layer.bytes();
        states = std::move(next);
    }
}

void LayeredSpace::countBackwards(Monitor& monitor) {
    std::size_t bitsAfter = 1; // of the largest count in the next layer
    BigInt sum;
    mpz_t view;
    for (std::size_t number = layers_.size(); number-- > 0;) {
        beginLayer(monitor, shareOfEdges, 1, static_cast<double>(layers_.size() - 1 - number),
                   static_cast<double>(layers_.size()));
        Layer& layer = layers_[number];
        layer.limbs = (std::exchange(bitsAfter, 1) + std::bit_width(layer.mostMoves)) / GMP_NUMB_BITS + 1;
        bytes_ += static_cast<double>(layer.states() * layer.limbs * sizeof(mp_limb_t));
        monitor.requireMemory(bytes_, layersAdvice);
        layer.ways.resize(layer.states() * layer.limbs);
        for (std::size_t state = 0; state < layer.states(); ++state) {
            sum = 0;
            for (const Edge& edge : layer.edgesOf(state))
                mpz_add(sum.get_mpz_t(), sum.get_mpz_t(), waysAfter(number, edge, view));
            std::copy_n(mpz_limbs_read(sum.get_mpz_t()), mpz_size(sum.get_mpz_t()),
                        &layer.ways[state * layer.limbs]);
            bitsAfter = std::max(bitsAfter, mpz_sizeinbase(sum.get_mpz_t(), 2));
            monitor.work(std::ssize(layer.edgesOf(state)) + static_cast<std::int64_t>(layer.limbs / 16));
        }
    }
    size_ = sum; // the last state counted is the start
}

mpz_srcptr LayeredSpace::waysAfter(std::size_t layer, const Edge& edge, mpz_ptr view) const {
    static constexpr mp_limb_t one = 1;
    if (edge.target == Edge::completes)
        return mpz_roinit_n(view, &one, 1);
    const Layer& next = layers_[layer + 1];
    return mpz_roinit_n(view, &next.ways[edge.target * next.limbs], static_cast<mp_size_t>(next.limbs));
}

Board LayeredSpace::at(BigInt rank, Monitor& monitor) const {
    Board board = puzzle_.start();
    mpz_t view;
    std::uint32_t state = 0;
    for (std::size_t layer = 0; state != Edge::completes; ++layer) {
        auto edge = layers_[layer].edgesOf(state).begin();
        for (; mpz_cmp(rank.get_mpz_t(), waysAfter(layer, *edge, view)) >= 0; ++edge) {
            mpz_sub(rank.get_mpz_t(), rank.get_mpz_t(), view);
            monitor.work();
        }
        for (const Change& change : rules_->changes(static_cast<int>(layer), edge->choice))
            board[change.slot] = change.value;
        state = edge->target;
    }
    return board;
}

namespace {

void credit(std::vector<BigInt>& times, const Trait& trait, std::span<const Change> changes,
            const BigInt& paths) {
    for (const Change& change : changes)
        if (change.slot < std::ssize(times) && trait.covers(change.value))
            times[change.slot] += paths;
}

} // namespace

/// The paths through an edge are the ways to reach it times the ways to finish after it.
std::vector<BigInt> LayeredSpace::frequencies(const Trait& trait, Monitor& monitor) const {
    std::vector<BigInt> times(puzzle_.traits().cells);
    std::vector<BigInt> reaching{1};
    mpz_t view;
    for (std::size_t number = 0; number < layers_.size(); ++number) {
        const Layer& layer = layers_[number];
        std::vector<BigInt> next(number + 1 < layers_.size() ? layers_[number + 1].states() : 0);
        std::vector<BigInt> byChoice(layer.choices);
        for (std::size_t state = 0; state < layer.states(); ++state) {
            for (const Edge& edge : layer.edgesOf(state)) {
                if (mpz_sgn(waysAfter(number, edge, view)) == 0)
                    continue;
                mpz_addmul(byChoice[edge.choice].get_mpz_t(), reaching[state].get_mpz_t(), view);
                if (edge.target != Edge::completes)
                    next[edge.target] += reaching[state];
            }
            monitor.work(std::ssize(layer.edgesOf(state)) * static_cast<std::int64_t>(layer.limbs));
        }
        for (int choice = 0; choice < layer.choices; ++choice) {
            credit(times, trait, rules_->changes(static_cast<int>(number), choice), byChoice[choice]);
            monitor.work();
        }
        reaching = std::move(next);
        monitor.setShare(static_cast<double>(number) / static_cast<double>(layers_.size()));
    }
    return times;
}

} // namespace puzzlebench
