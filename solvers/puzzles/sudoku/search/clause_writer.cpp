#include "solvers/puzzles/sudoku/search/clause_writer.h"

#include <algorithm>

namespace puzzlebench::sudoku {

ClauseWriter::ClauseWriter(const Layout& layout, Candidates candidates, ClauseSink& sink)
    : layout_(layout),
      candidates_(std::move(candidates)),
      sink_(sink),
      size_(layout.shape().size()),
      variables_(layout.shape().cells() * size_, never),
      atLeast_(layout.shape().cells()) {
    for (int cell = 0; cell < layout.shape().cells(); ++cell) {
        for (const int digit : eachDigit(candidates_[cell]))
            variables_[cell * size_ + digit - 1] = newVariable();
        const std::vector<int> digits = withDigits({}, cell, candidates_[cell]);
        add(digits);
        addAtMostOne(digits);
    }
}

void ClauseWriter::add(std::vector<int> literals) {
    std::erase(literals, never);
    if (std::ranges::count(literals, always) == 0)
        sink_.add(literals);
}

void ClauseWriter::addAtMostOne(const std::vector<int>& literals) {
    for (std::size_t one = 0; one < literals.size(); ++one)
        for (std::size_t other = 0; other < one; ++other)
            sink_.add(std::array{-literals[one], -literals[other]});
}

std::vector<int> ClauseWriter::withDigits(std::vector<int> literals, int cell, Digits digits) const {
    for (const int digit : eachDigit(digits & candidates_[cell]))
        literals.push_back(variable(cell, digit));
    return literals;
}

std::vector<int> ClauseWriter::placesOf(const Cells& cells, int digit) const {
    std::vector<int> places;
    places.reserve(cells.size());
    for (const int cell : cells)
        if (candidates_[cell] & only(digit))
            places.push_back(variable(cell, digit));
    return places;
}

int ClauseWriter::holds(const Cells& cells, int digit) {
    std::vector<int> places = placesOf(cells, digit);
    if (places.size() < 2)
        return places.empty() ? never : places.front();
    int& held = holders_[{cells, digit}];
    if (held != 0)
        return held;
    held = newVariable();
    for (const int place : places)
        add({-place, held});
    places.push_back(-held);
    add(places);
    return held;
}

void ClauseWriter::writeHouse(const Cells& cells) {
    for (int digit = 1; digit <= size_; ++digit)
        add(placesOf(cells, digit));
    writeDifferent(cells);
}

void ClauseWriter::writeDifferent(const Cells& cells) {
    for (int digit = 1; digit <= size_; ++digit)
        addAtMostOne(placesOf(cells, digit));
}

void ClauseWriter::writeRules(const Conditions& conditions) {
    for (const House& house : layout_.houses())
        for (int digit = 1; digit <= size_; ++digit)
            add(placesOf(house.cells, digit));
    for (int cell = 0; cell < std::ssize(candidates_); ++cell)
        for (const int peer : layout_.peers(cell))
            for (const int digit : eachDigit(peer > cell ? candidates_[cell] & candidates_[peer] : 0))
                sink_.add(std::array{-variable(cell, digit), -variable(peer, digit)});
    writeConditions(conditions);
}

void ClauseWriter::writeConditions(const Conditions& conditions) {
    for (const auto& [cell, digits] : conditions.digits)
        add(withDigits({}, cell, digits));
    for (const PairCondition& pair : conditions.pairs) {
        writePair(pair);
        writePair(pair.reversed());
    }
    for (const SetCondition& set : conditions.sets)
        writeSet(set);
    for (const SumCondition& sum : conditions.sums)
        writeSum(sum);
    for (const Automaton& automaton : conditions.automata)
        writeAutomaton(automaton);
}

/// Each digit of the first cell needs a partner in the second.
void ClauseWriter::writePair(const PairCondition& pair) {
    for (const int digit : eachDigit(candidates_[pair.first])) {
        const Digits barred = candidates_[pair.second] & ~pair.partners[digit - 1];
        if (barred == 0 || (barred == only(digit) && layout_.sees(pair.first, pair.second)))
            continue;
        add(withDigits({-variable(pair.first, digit)}, pair.second, ~barred));
        if (countOf(barred) <= 5 && pair.first < pair.second)
            for (const int other : eachDigit(barred))
                add({-variable(pair.first, digit), -variable(pair.second, other)});
    }
}

/// A variable stands for each set, and one for each digit that the cells may hold.
void ClauseWriter::writeSet(const SetCondition& set) {
    std::vector<int> chosen(set.sets.size(), always);
    if (chosen.size() > 1)
        std::ranges::generate(chosen, [this] { return newVariable(); });
    add(chosen);
    for (int digit = 1; digit <= size_; ++digit) {
        const int held = holds(set.cells, digit);
        std::array<std::vector<int>, 2> setsBy{{{held}, {-held}}};
        for (std::size_t at = 0; at < chosen.size(); ++at) {
            const bool has = (set.sets[at] & only(digit)) != 0;
            add({-chosen[at], has ? held : -held});
            setsBy[has ? 1 : 0].push_back(chosen[at]);
        }
        add(setsBy[0]);
        add(setsBy[1]);
    }
    for (std::size_t at = 0; at < chosen.size(); ++at)
        for (const int cell : set.cells)
            if (candidates_[cell] & ~set.sets[at])
                add(withDigits({-chosen[at]}, cell, set.sets[at]));
}

/// A variable stands for each state and each edge on the path that the digits take.
void ClauseWriter::writeAutomaton(const Automaton& automaton) {
    std::vector<int> states(automaton.states, always);
    std::vector<std::vector<int>> entering(states.size());
    std::vector<std::vector<int>> leaving(states.size());
    for (std::size_t state = 1; state + 1 < states.size(); ++state)
        states[state] = newVariable();
    for (std::size_t place = 0; place < automaton.cells.size(); ++place) {
        const int cell = automaton.cells[place];
        std::vector<std::vector<int>> carrying(size_);
        for (const auto& [from, to, digits] : automaton.edges[place]) {
            if (!(digits & candidates_[cell]))
                continue;
            const int taken = newVariable();
            add({-taken, states[from]});
            add({-taken, states[to]});
            add(withDigits({-taken}, cell, digits));
            leaving[from].push_back(taken);
            entering[to].push_back(taken);
            for (const int digit : eachBit(digits))
                carrying[digit].push_back(taken);
        }
        for (const int digit : eachDigit(candidates_[cell])) {
            carrying[digit - 1].push_back(-variable(cell, digit));
            add(carrying[digit - 1]);
        }
    }
    for (std::size_t state = 0; state < states.size(); ++state) {
        entering[state].push_back(state == 0 ? always : -states[state]);
        leaving[state].push_back(state + 1 == states.size() ? always : -states[state]);
        add(entering[state]);
        add(leaving[state]);
    }
}

} // namespace puzzlebench::sudoku
