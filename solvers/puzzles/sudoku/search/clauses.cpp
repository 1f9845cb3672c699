#include "solvers/puzzles/sudoku/search/clauses.h"

#include "solvers/core/base/errors.h"
#include "solvers/puzzles/sudoku/search/propagation.h"

#include <cadical.hpp>

#include <algorithm>

namespace puzzlebench::sudoku {

/// The solver, stopped through the control. An exception must not pass through it.
class Clauses::Engine : public CaDiCaL::Solver, private CaDiCaL::Terminator {
public:
    enum Result { Unknown = 0, Satisfiable = 10, Unsatisfiable = 20 };

    explicit Engine(RunControl& control) : control_(control) {
        set("quiet", 1);
        connect_terminator(this);
    }

    int run() {
        const int result = solve();
        if (stop_)
            std::rethrow_exception(std::exchange(stop_, nullptr));
        return result;
    }

private:
    bool terminate() override {
        try {
            control_.work(1000);
        } catch (const Stopped&) {
            stop_ = std::current_exception();
        }
        return stop_ != nullptr;
    }

    RunControl& control_;
    std::exception_ptr stop_;
};

Clauses::Clauses(const Layout& layout, Candidates candidates, RunControl& control, Parts parts)
    : ClauseWriter(layout.shape()),
      layout_(layout),
      candidates_(std::move(candidates)),
      control_(control),
      optional_(parts == Parts::Optional),
      engine_(std::make_unique<Engine>(control)) {
    // Singles leave far fewer variables, but they take every rule for granted.
    if (!optional_ && !Propagator(layout).settle(candidates_)) {
        add({});
        return;
    }
    addCells();
    addHouses();
    addLoosePeers();
    for (int number = 0; number < std::ssize(layout.valueConstraints()); ++number) {
        beginPart({Part::Type::Constraint, number});
        layout.valueConstraints()[number]->addClauses(*this);
    }
}

Clauses::~Clauses() = default;

void Clauses::beginPart(Part part) {
    if (optional_) {
        parts_.push_back(part);
        switches_.push_back(newVariable());
    }
}

void Clauses::add(std::span<const int> literals) {
    control_.work();
    for (const int literal : literals)
        engine_->add(literal);
    if (!switches_.empty())
        engine_->add(-switches_.back());
    engine_->add(0);
}

void Clauses::addCells() {
    const Shape& shape = layout_.shape();
    double pairs = 0;
    for (const Digits digits : candidates_)
        pairs += 2.0 * std::popcount(digits) * std::popcount(digits);
    constexpr double bytesForEachPair = 150;
    control_.requireMemory(pairs * bytesForEachPair);
    for (int cell = 0; cell < shape.cells(); ++cell) {
        std::vector<int> digits;
        for (Digits rest = candidates_[cell]; rest; rest &= rest - 1)
            digits.push_back(newCandidate(cell, lowest(rest)));
        add(digits);
        addAtMostOne(digits);
    }
}

void Clauses::addHouses() {
    for (int house = 0; house < std::ssize(layout_.houses()); ++house) {
        beginPart({Part::Type::House, house});
        for (int digit = 1; digit <= layout_.shape().size(); ++digit) {
            const std::vector<int> places = placesOf(layout_.houses()[house].cells, digit);
            add(places);
            addAtMostOne(places);
        }
    }
}

void Clauses::addLoosePeers() {
    // A value constraint writes the differences that it asks for itself.
    std::vector<Cells> written(layout_.shape().cells());
    for (const Constraint* constraint : layout_.valueConstraints())
        for (const Cells& cells : constraint->differentSets())
            for (const int cell : cells)
                written[cell].insert(written[cell].end(), cells.begin(), cells.end());
    for (int cell = 0; cell < layout_.shape().cells(); ++cell) {
        Cells later = layout_.loosePeers(cell);
        std::erase_if(later,
                      [&](int peer) { return peer < cell || std::ranges::count(written[cell], peer) > 0; });
        if (!later.empty())
            beginPart({Part::Type::Peers, cell});
        for (Digits digits = candidates_[cell]; digits; digits &= digits - 1)
            for (const int place : placesOf(later, lowest(digits)))
                add(std::array{-variable(cell, lowest(digits)), -place});
    }
}

std::optional<Solution> Clauses::solve() {
    if (engine_->run() != Engine::Satisfiable)
        return std::nullopt;
    Solution solution;
    for (int cell = 0; cell < layout_.shape().cells(); ++cell) {
        Digits digits = candidates_[cell];
        while (engine_->val(variable(cell, lowest(digits))) < 0)
            digits &= digits - 1;
        solution.push_back(lowest(digits));
    }
    return solution;
}

std::optional<Solution> Clauses::next() {
    auto solution = solve();
    if (!solution)
        return solution;
    std::vector<int> differs;
    for (int cell = 0; cell < std::ssize(*solution); ++cell)
        if (!isSettled(candidates_[cell]))
            differs.push_back(-variable(cell, (*solution)[cell]));
    add(differs);
    return solution;
}

std::optional<Solution> Clauses::within(const Candidates& narrower) {
    for (int cell = 0; cell < std::ssize(narrower) && hasVariables(); ++cell) {
        const Digits kept = candidates_[cell] & narrower[cell];
        if (std::has_single_bit(kept))
            engine_->assume(variable(cell, lowest(kept)));
        else
            for (Digits lost = candidates_[cell] ^ kept; lost; lost &= lost - 1)
                engine_->assume(-variable(cell, lowest(lost)));
    }
    return solve();
}

std::vector<int> Clauses::refute(const std::vector<int>& kept, int mostConflicts) {
    for (const int part : kept)
        engine_->assume(switches_[part]);
    engine_->limit("conflicts", mostConflicts);
    if (engine_->run() != Engine::Unsatisfiable)
        return {};
    std::vector<int> used = kept;
    std::erase_if(used, [&](int part) { return !engine_->failed(switches_[part]); });
    return used;
}

} // namespace puzzlebench::sudoku
