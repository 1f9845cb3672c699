#include "solvers/puzzles/sudoku/logic/finders/nested/inner_proof.h"

#include <limits>

namespace puzzlebench::sudoku::logic::nested {
namespace {

/// A search outwards from one candidate through the choices of two, for the choice that it empties soonest.
class ChainSearch {
public:
    ChainSearch(const ChoiceGraph& graph, const State& state, int widestChoice)
        : graph_(graph), state_(state), widestChoice_(widestChoice), tallies_(graph.choices.size()) {}

    void run(int assumed) {
        lost_.add(assumed); // a path back to it is never the shortest proof
        place(assumed, Singles::none, Singles::none, 1);
        for (std::size_t at = 0; at < nodes_.size() && nodes_[at].length + 2 < length_; ++at)
            if (const Node node = nodes_[at]; node.event.holds)
                ((graph_.clashes[node.event.candidate] & state_.alive) - lost_).forEach([&](int loss) {
                    lost_.add(loss);
                    nodes_.push_back({{static_cast<std::int16_t>(loss), false},
                                      node.event.candidate,
                                      static_cast<int>(at),
                                      node.length + 1});
                });
            else
                followLoss(static_cast<int>(at));
    }

    InnerProof proof(Inference* written) const {
        const CandidateSet& members = graph_.choices[emptied_].members;
        CandidateSet choicesUsed = members;
        std::vector<char> needed(nodes_.size());
        for (int at = static_cast<int>(nodes_.size()) - 1; at > 0; --at) {
            const Node& node = nodes_[at];
            if (!needed[at] && (node.event.holds || !members.has(node.event.candidate)))
                continue;
            needed[at] = needed[node.parent] = 1;
            if (node.event.holds)
                choicesUsed |= graph_.choices[node.cause].members;
        }
        if (written) {
            *written = inferenceOf(graph_, nodes_.front().event, Singles::none);
            for (std::size_t at = 1; at < nodes_.size(); ++at)
                if (needed[at])
                    written->consequences.push_back(inferenceOf(graph_, nodes_[at].event, nodes_[at].cause));
            written->consequences.push_back(contradictionIn(graph_, emptied_));
        }
        return {length_, choicesUsed - state_.alive};
    }

private:
    struct Node {
        Singles::Event event;
        int cause;
        int parent;
        /// The statements on the way here, both ends included.
        int length;
    };
    struct Tally {
        int losses = 0;
        int length = 0;
    };

    void place(int candidate, int choice, int parent, int length) {
        placed_.add(candidate);
        nodes_.push_back({{static_cast<std::int16_t>(candidate), true}, choice, parent, length});
    }

    void followLoss(int at) {
        const Node node = nodes_[at];
        for (const int choice : graph_.choicesOf[node.event.candidate]) {
            const int count = state_.counts[choice];
            Tally& tally = tallies_[choice];
            tally.length += node.length;
            if (++tally.losses == count && count <= widestChoice_ && tally.length < length_) {
                length_ = tally.length;
                emptied_ = choice;
            }
            if (count == 2)
                (graph_.choices[choice].members & state_.alive).forEach([&](int other) {
                    if (other != node.event.candidate && !placed_.has(other))
                        place(other, choice, at, node.length + 1);
                });
        }
    }

    const ChoiceGraph& graph_;
    const State& state_;
    int widestChoice_;
    std::vector<Node> nodes_;
    std::vector<Tally> tallies_;
    CandidateSet lost_;
    CandidateSet placed_;
    int length_ = std::numeric_limits<int>::max();
    int emptied_ = Singles::none;
};

InnerProof proveBySingles(const ChoiceGraph& graph, const State& state, int candidate, Inference* written) {
    Singles trial(graph);
    trial.assume(state, candidate);
    InnerProof proof{.length = 1};
    Support both;
    for (const CandidateSet& side : trial.sidesOfContradiction()) {
        Support support;
        trial.gather(side, support);
        proof.length += support.size();
        both = {both.placed | support.placed, both.lost | support.lost, both.premises | support.premises};
    }
    proof.premises = both.premises;
    if (!written)
        return proof;
    *written = inferenceOf(graph, trial.events().front(), Singles::none);
    for (const Singles::Event event : std::span(trial.events()).subspan(1))
        if ((event.holds ? both.placed : both.lost).has(event.candidate))
            written->consequences.push_back(inferenceOf(graph, event, trial.causeOf(event.candidate)));
    written->consequences.push_back(contradictionIn(graph, trial.emptyChoice()));
    return proof;
}

} // namespace

InnerProof proveRemoval(const ChoiceGraph& graph, const State& state, InnerStep step, int candidate,
                        Inference* written) {
    if (step == InnerStep::DynamicChain)
        return proveBySingles(graph, state, candidate, written);
    ChainSearch search(graph, state,
                       step == InnerStep::Pair || step == InnerStep::Chain ? 2 : Shape::largestSize);
    search.run(candidate);
    InnerProof proof = search.proof(written);
    // A pattern is one statement of the outer chain, and adds nothing of its own.
    if (step == InnerStep::Intersection || step == InnerStep::Pair)
        proof.length = 0;
    return proof;
}

Inference inferenceOf(const ChoiceGraph& graph, Singles::Event event, int cause) {
    using enum Inference::Reason;
    const auto [cell, digit] = graph.candidates[event.candidate];
    if (!event.holds || cause == Singles::none)
        return {{cell}, digit, event.holds, event.holds ? Assumed : Excluded};
    const int house = graph.choices[cause].house;
    return {{cell}, digit, true, house < 0 ? LastInCell : LastInHouse, house};
}

Inference contradictionIn(const ChoiceGraph& graph, int emptyChoice) {
    using enum Inference::Reason;
    const Choice& choice = graph.choices[emptyChoice];
    const auto [cell, digit] = graph.candidates[choice.members.first()];
    return {{cell}, digit, false, choice.house < 0 ? EmptyCell : EmptyHouse, choice.house};
}

} // namespace puzzlebench::sudoku::logic::nested
