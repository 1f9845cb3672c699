#include "solvers/tracing/search_tree.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace puzzlebench::tracing {
namespace {

Ending endingOf(const Frame& frame, const Counters& before) {
    if (frame.step.kind() == StepKind::Solution)
        return Ending::Solution;
    if (frame.step.kind() == StepKind::DeadEnd)
        return Ending::DeadEnd;
    if (frame.counters.merges > before.merges)
        return Ending::KnownState;
    return frame.counters.states > before.states ? Ending::NewState : Ending::None;
}

} // namespace

void Node::absorb(const Node& next) {
    last = next.last;
    guesses += next.guesses;
    solutions += next.solutions;
    open = next.open;
    stored = stored || next.stored;
    bundle = true;
    settled = 0;
}

SearchTree::SearchTree(int mostNodes) : mostNodes_(mostNodes) {
    begin({}, 0);
}

void SearchTree::add(const Frame& frame) {
    const Counters& now = frame.counters;
    if (now.steps != counters_.steps + 1) {
        skipTo(now);
        return;
    }
    const Phrase* phrase = frame.step.phrase;
    if (const char* phase = phrase ? phrase->phase : nullptr; phase || now.guesses > counters_.guesses) {
        closeBelow(now.depth - 1);
        // Open nodes cannot be forgotten, so they must not bring on one futile attempt after another.
        if (size() >= mostNodes_ && size() >= 4 * std::ssize(path_))
            forgetOlderHalf();
        Node node{.first = now.steps, .rejected = frame.step.values.back(), .phase = phase};
        for (std::size_t at = 0; at < node.values.size(); ++at)
            node.values[at] = static_cast<std::int32_t>(frame.step.values[at]);
        begin(node, now.depth);
    } else {
        closeBelow(now.depth);
        extendRun(frame);
    }
    if (Node& node = nodes_[path_.back().node]; phrase && phrase->settlesPosition) {
        node.settled = now.steps;
        node.result = static_cast<std::int8_t>(frame.step.values[3]);
    }
    solutions_ += frame.step.kind() == StepKind::Solution ? 1 : 0;
    counters_ = now;
}

void SearchTree::settle() {
    for (const Level& level : path_)
        update(level);
}

std::vector<int> SearchTree::childrenOf(int index) const {
    std::vector<int> children;
    for (int child = index + 1; child < index + nodes_[index].held; child += nodes_[child].held)
        children.push_back(child);
    return children;
}

std::vector<int> SearchTree::pathAt(std::int64_t step) const {
    std::vector<int> path;
    for (int at = 0; at < size() && nodes_[at].first <= step;) {
        if (step <= nodes_[at].last)
            path.push_back(at++);
        else
            at += nodes_[at].held;
    }
    return path;
}

void SearchTree::begin(const Node& node, int depth) {
    path_.push_back({size(), depth, counters_.guesses, solutions_, counters_.states + counters_.merges});
    nodes_.push_back(node);
}

void SearchTree::update(const Level& level) {
    Node& node = nodes_[level.node];
    node.last = counters_.steps;
    node.guesses = counters_.guesses - level.guesses;
    node.solutions = solutions_ - level.solutions;
    node.stored = counters_.states + counters_.merges > level.stored;
    node.held = size() - level.node;
}

void SearchTree::closeBelow(int depth) {
    for (; path_.size() > 1 && path_.back().depth > depth; path_.pop_back()) {
        update(path_.back());
        nodes_[path_.back().node].open = false;
    }
}

void SearchTree::extendRun(const Frame& frame) {
    Node& node = nodes_[path_.back().node];
    const StepKind kind = frame.step.kind();
    if (node.endOfRun() != counters_.steps || kind == StepKind::Undo ||
        node.run == std::numeric_limits<std::int32_t>::max())
        return;
    ++node.run;
    node.forced += kind == StepKind::Forced ? 1 : 0;
    if (const Ending ending = endingOf(frame, counters_);
        ending != Ending::None && node.ending != Ending::Solution)
        node.ending = ending;
}

void SearchTree::skipTo(const Counters& counters) {
    closeBelow(0);
    // What was not read may have held solutions, so it must not pass for a failure.
    nodes_.push_back({.first = counters_.steps + 1,
                      .last = counters.steps,
                      .guesses = counters.guesses - counters_.guesses,
                      .open = false,
                      .stored = true,
                      .bundle = true});
    counters_ = counters;
}

void SearchTree::forgetOlderHalf() {
    constexpr int siblingsKeptApart = 64;
    settle();
    const int boundary = size() / 2;
    std::vector<std::pair<int, int>> ancestors; // of the boundary: each one's new place, and its old end
    int kept = 0;
    int siblings = 0;
    for (int at = 0; at < boundary;) {
        Node node = nodes_[at];
        if (at + node.held > boundary) {
            ancestors.emplace_back(kept, at++ + node.held);
            nodes_[kept++] = node;
            siblings = 0;
            continue;
        }
        at += std::exchange(node.held, 1);
        ++siblings;
        if (siblings > siblingsKeptApart || (siblings > 1 && kept > mostNodes_ / 4))
            nodes_[kept - 1].absorb(node);
        else
            nodes_[kept++] = node;
    }
    const int removed = boundary - kept;
    nodes_.erase(nodes_.begin() + kept, nodes_.begin() + boundary);
    for (const auto& [place, end] : ancestors)
        nodes_[place].held = end - removed - place;
    for (std::size_t level = 0; level < path_.size(); ++level)
        path_[level].node =
            path_[level].node < boundary ? ancestors[level].first : path_[level].node - removed;
}

} // namespace puzzlebench::tracing
