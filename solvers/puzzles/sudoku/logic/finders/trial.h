#pragma once

#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

namespace puzzlebench::sudoku::logic {

/// All that follows from one assumption, the nearest consequences first, but those of a true candidate at
/// once. Each knows its causes, so that the part which proves any one of them can be cut out.
struct Trial {
    struct Node {
        Candidate candidate;
        bool holds = false;
        Inference::Reason reason = Inference::Reason::Assumed;
        /// As Inference::source.
        int source = -1;
        /// A stretch of Trial::causes, which nodes with the same causes share.
        int firstCause = 0;
        int causeCount = 0;
        /// Its proof has at least so many nodes.
        int depth = 1;
    };

    std::vector<Node> nodes;
    std::vector<int> causes;
    /// The last node is a contradiction.
    bool failed = false;
    /// Of the contradiction's causes, the one that denies what the others prove.
    int denial = 0;

    std::span<const int> causesOf(int node) const {
        return std::span(causes).subspan(nodes[node].firstCause, nodes[node].causeCount);
    }
    /// The assumption, the node and all that it rests on, rising.
    std::vector<int> proofOf(int node) const;
    /// As Sudoku Explainer counts it: the proofs of a statement and of its denial, each in full.
    int lengthOfRefutation() const;
    /// Takes out the nodes whose candidates the position has lost. False, with the trial spoilt, where others
    /// rest on them, or where the trial was cut off and would now go further.
    bool dropLosses(const Candidates& candidates);
};

/// How far a trial looks.
enum class Reach {
    Static,   ///< only through choices that the position has already, so each node has one cause
    OneDigit, ///< also through those that the trial brings about, but for the assumed digit alone
    Dynamic,  ///< the same for every digit, and through the value constraints
    Patterns, ///< and through intersections and pairs
};

class ImplicationTracer {
public:
    ImplicationTracer(const TechniqueFinder& finder, Reach reach);

    /// The result lasts until the next call.
    const Trial& assume(Candidate candidate, bool holds);

private:
    using Reason = Inference::Reason;

    bool goesOn() const;
    std::int16_t& nodeOf(Candidate candidate, bool holds) {
        return nodeOf_[(candidate.cell * Shape::largestSize + candidate.digit - 1) * 2 + (holds ? 1 : 0)];
    }
    Places& placesOf(int house, int digit) { return places_[house * finder_.size() + digit - 1]; }

    /// These gather the causes of the next nodes.
    void clearBlame();
    void blame(int node);
    void blameCell(int cell, Digits digits = ~Digits{0});
    void blameHouse(int house, int digit);

    void addNode(Candidate candidate, bool holds, Reason reason, int source);
    void affirm(Candidate candidate, Reason reason, int source = -1);
    void exclude(Candidate candidate, Reason reason, int source = -1);

    void fail(Candidate candidate, Reason reason, int source);

    void followTruth(int node);
    void followFalsehood(int node);
    void strike(int node);
    void followChoices(int node);
    void followSingles(int node);
    void followConstraint();
    void followConfinements();
    void followPairs(int house);

    const TechniqueFinder& finder_;
    Reach reach_;
    bool followsConstraints_;
    /// For each cell, its houses with the blocks first, and its bit of Places in each.
    std::vector<std::vector<std::pair<int, Places>>> houses_;
    Trial trial_;
    /// Without the candidates whose falsehood has been followed.
    std::vector<Digits> candidates_;
    std::vector<Places> places_;
    /// Narrow, so that it stays in the cache.
    std::vector<std::int16_t> nodeOf_;
    /// The blamed nodes stand last in Trial::causes.
    int firstBlamed_ = 0;
    int deepestBlamed_ = 0;
    /// The value constraints whose cells have lost a candidate since they were last followed.
    std::vector<int> touched_;
};

} // namespace puzzlebench::sudoku::logic
