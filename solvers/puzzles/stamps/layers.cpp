// A state is a frontier, and then the number of stamps still to take, or 0 for "any". A piece is complete at
// its last stamp.

#include "solvers/puzzles/stamps/layers.h"

#include "solvers/puzzles/stamps/frontier.h"

#include <algorithm>
#include <bit>

namespace puzzlebench::stamps {
namespace {

class SweepLayers : public Layers {
public:
    explicit SweepLayers(const Stamps& puzzle) : puzzle_(puzzle), order_(puzzle), after_(order_.length()) {
        for (int position = order_.length() - 1; position > 0; --position) {
            Ahead& ahead = after_[position - 1] = after_[position];
            ahead.stamps += puzzle.sheet().hasStamp(order_.cellAt(position)) ? 1 : 0;
            if (puzzle.sheet().isRequired(order_.cellAt(position))) {
                ++ahead.required;
                ahead.requiredLanes |= Lanes{1} << position % order_.width;
                ahead.lastRequiredLine = std::max(ahead.lastRequiredLine, position / order_.width);
            }
        }
    }

    int depth() const override { return order_.length(); }

    std::vector<std::uint8_t> start() const override {
        std::vector<std::uint8_t> state(order_.width + sizeof(int));
        putNumber(state, order_.width, puzzle_.cut().value_or(0));
        return state;
    }

    void addMoves(int layer, StateView state, Moves& moves, Monitor& /*monitor*/) const override {
        const int cell = order_.cellAt(layer);
        const int lane = layer % order_.width;
        const int wanted = numberIn<int>(state, order_.width);
        if (puzzle_.sheet().hasStamp(cell)) {
            std::array<std::uint8_t, mostLanes + sizeof(int)> room{};
            const StateBytes taken = std::span(room).first(state.size());
            std::ranges::copy(state, taken.begin());
            const int parts = frontier::take(taken.first(order_.width), lane);
            putNumber(taken, order_.width, std::max(0, wanted - 1));
            if (parts == 1 && wanted <= 1 && after_[layer].required == 0)
                moves.add({TakeLast, true}, taken);
            if (wanted != 1 && mayFinish(layer, taken))
                moves.add({Take}, taken);
        }
        if (!puzzle_.sheet().isRequired(cell)) {
            const StateBytes left = moves.add({Leave}, state);
            if (!frontier::leave(left.first(order_.width), lane) || !mayFinish(layer, left))
                moves.dropLast();
        }
    }

    Changes changes(int layer, int choice) const override {
        const int cell = order_.cellAt(layer);
        if (choice == TakeLast)
            return {Change{cell, InPiece}, Change{puzzle_.anchorSlot(), cell}};
        return choice == Take ? Changes{Change{cell, InPiece}} : Changes();
    }

private:
    enum Choice { TakeLast, Take, Leave };
    using Lanes = std::uint64_t;
    static constexpr std::uint8_t mostLanes = 63;
    static_assert(widestSweep <= mostLanes);

    /// What lies ahead after some cell.
    struct Ahead {
        int stamps = 0;
        int required = 0;
        int lastRequiredLine = 0;
        Lanes requiredLanes = 0;
    };

    bool mayFinish(int position, StateView state) const {
        const Ahead& ahead = after_[position];
        const int wanted = numberIn<int>(state, order_.width);
        if (ahead.stamps < std::max(1, wanted))
            return false;
        return wanted == 0 || wanted >= std::max(ahead.required, fewestToJoin(position, state));
    }

    /// The stamps to come join the parts and the required stamps in a tree. It has an edge between any two
    /// lines on its way, and between any two lanes that no part spans. With n stamps and p parts, it has
    /// n + p - 1 edges.
    int fewestToJoin(int position, StateView state) const {
        const auto gapsWithin = [](Lanes lanes) { return std::bit_floor(lanes) - (lanes & -lanes); };
        const Ahead& ahead = after_[position];
        Lanes touched = ahead.requiredLanes;
        Lanes spanned = 0;
        std::array<std::uint8_t, mostLanes> firstLane{};
        int parts = 0;
        for (int lane = 0; lane < order_.width; ++lane) {
            if (state[lane] == 0)
                continue;
            if (std::cmp_greater(state[lane], parts))
                firstLane[++parts] = static_cast<std::uint8_t>(lane);
            touched |= Lanes{1} << lane;
            spanned |= (Lanes{1} << lane) - (Lanes{1} << firstLane[state[lane]]);
        }
        if (parts == 0)
            return 0;
        const int lines = std::max(0, ahead.lastRequiredLine - position / order_.width);
        return lines + std::popcount(gapsWithin(touched) & ~spanned) - (parts - 1);
    }

    const Stamps& puzzle_;
    SweepOrder order_;
    std::vector<Ahead> after_;
};

} // namespace

LayersPtr sweepLayers(const Puzzle& puzzle) {
    return std::make_unique<SweepLayers>(static_cast<const Stamps&>(puzzle));
}

Traits Stamps::traits() const {
    return {Tr::tr("Shade by how often a stamp is cut"), sheet().size(), {{Tr::tr("In the piece"), InPiece}}};
}

} // namespace puzzlebench::stamps
