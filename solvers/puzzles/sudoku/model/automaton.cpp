#include "solvers/puzzles/sudoku/model/conditions.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>

namespace puzzlebench::sudoku {
namespace {

using Edges = std::vector<Automaton::Edge>;

/// Every transition from the start on. Each layer numbers its states from 0, and the last has just one.
std::vector<Edges> unroll(int digits, int places, const Automaton::Transition& next) {
    std::vector<Edges> layers(places);
    std::vector<Automaton::State> states{0};
    for (int place = 0; place < places; ++place) {
        absl::flat_hash_map<Automaton::State, int> numbers;
        std::vector<Automaton::State> following;
        for (int from = 0; from < std::ssize(states); ++from)
            for (int digit = 1; digit <= digits; ++digit) {
                const auto state = next(states[from], place, digit);
                if (!state)
                    continue;
                const auto [found, isNew] =
                    numbers.try_emplace(place + 1 == places ? 0 : *state, static_cast<int>(following.size()));
                if (isNew)
                    following.push_back(*state);
                layers[place].push_back({from, found->second, only(digit)});
            }
        states = std::move(following);
    }
    return layers;
}

/// Merges the states of a layer that have the same future, and drops those with none. `numbers` has the final
/// number of each state of the next layer, or -1, and then gets those of this one.
Edges mergeLayer(const Edges& layer, std::vector<int>& numbers, int& states) {
    const int count = layer.empty() ? 0 : layer.back().from + 1;
    std::vector<std::map<int, Digits>> futures(count);
    for (const auto& [from, to, digits] : layer)
        if (to < std::ssize(numbers) && numbers[to] >= 0)
            futures[from][numbers[to]] |= digits;
    numbers.assign(count, -1);
    std::map<std::map<int, Digits>, int> known;
    Edges merged;
    for (int from = 0; from < count; ++from) {
        if (futures[from].empty())
            continue;
        const auto [found, isNew] = known.try_emplace(std::move(futures[from]), states);
        numbers[from] = found->second;
        if (!isNew)
            continue;
        for (const auto& [to, digits] : found->first)
            merged.push_back({states, to, digits});
        ++states;
    }
    return merged;
}

} // namespace

Automaton Automaton::of(int digits, Cells cells, const Transition& next) {
    Automaton automaton{.edges = unroll(digits, static_cast<int>(cells.size()), next), .states = 1};
    automaton.cells = std::move(cells);
    std::vector<int> numbers{0};
    for (auto place = automaton.edges.size(); place-- > 0;)
        automaton.edges[place] = mergeLayer(automaton.edges[place], numbers, automaton.states);
    // They were numbered from the end.
    for (Edges& layer : automaton.edges)
        for (Edge& edge : layer)
            edge = {automaton.states - 1 - edge.from, automaton.states - 1 - edge.to, edge.digits};
    return automaton;
}

bool Automaton::narrow(Narrower& candidates) const {
    enum Progress : char { Unreached, Reached, OnPath };
    thread_local std::vector<Progress> scratch;
    scratch.assign(states, Unreached);
    const std::span progress(scratch);
    progress.front() = Reached;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        const Digits options = candidates[cells[place]];
        for (const Edge& edge : edges[place])
            if (progress[edge.from] == Reached && (edge.digits & options))
                progress[edge.to] = Reached;
    }
    progress.back() = OnPath;
    for (std::size_t place = cells.size(); place-- > 0;) {
        const Digits options = candidates[cells[place]];
        Digits kept = 0;
        for (const Edge& edge : edges[place])
            if (progress[edge.to] == OnPath && progress[edge.from] != Unreached && (edge.digits & options)) {
                progress[edge.from] = OnPath;
                kept |= edge.digits;
            }
        if (!candidates.keep(cells[place], kept))
            return false;
    }
    return true;
}

} // namespace puzzlebench::sudoku
