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
    : layout_(layout), control_(control), engine_(std::make_unique<Engine>(control)) {
    ClauseSink& sink = *this;
    if (parts == Parts::Optional) {
        writer_.emplace(layout, std::move(candidates), sink);
        addParts();
        return;
    }
    // Singles leave far fewer variables, but they take every rule for granted.
    if (Propagator propagator(layout); propagator.settle(candidates))
        writer_.emplace(layout, std::move(candidates), sink).writeRules(propagator.conditions());
    else
        add({});
}

Clauses::~Clauses() = default;

void Clauses::beginPart(Part part) {
    parts_.push_back(part);
    switches_.push_back(writer_->newVariable());
}

void Clauses::add(std::span<const int> literals) {
    constexpr double bytesOfClause = 150;
    constexpr std::int64_t betweenChecks = 4096;
    if (++clauses_ % betweenChecks == 0)
        control_.requireMemory(static_cast<double>(clauses_) * bytesOfClause);
    control_.work();
    for (const int literal : literals)
        engine_->add(literal);
    if (!switches_.empty())
        engine_->add(-switches_.back());
    engine_->add(0);
}

void Clauses::addParts() {
    for (int house = 0; house < std::ssize(layout_.houses()); ++house) {
        beginPart({Part::Type::House, house});
        writer_->writeHouse(layout_.houses()[house].cells);
    }
    for (int number = 0; number < std::ssize(layout_.constraints()); ++number) {
        const Constraint& constraint = *layout_.constraints()[number];
        if (constraint.houseType())
            continue;
        // A rule over the whole grid says little unless it is told where it fails.
        const bool byCell =
            std::ssize(constraint.cells()) == layout_.shape().cells() && !constraint.restrictsValues();
        if (!byCell)
            beginPart({Part::Type::Constraint, number});
        std::vector<Cells> different = constraint.conditions().different;
        std::ranges::sort(different);
        for (const Cells& cells : different) {
            if (byCell && (parts_.back().number != number || parts_.back().cell != cells.front()))
                beginPart({Part::Type::Peers, number, cells.front()});
            writer_->writeDifferent(cells);
        }
        writer_->writeConditions(constraint.conditions());
    }
}

std::optional<Solution> Clauses::next(int mostConflicts) {
    engine_->limit("conflicts", mostConflicts);
    if (const int result = engine_->run(); result != Engine::Satisfiable) {
        exhausted_ = result == Engine::Unsatisfiable;
        return std::nullopt;
    }
    Solution solution;
    for (Digits digits : writer_->candidates()) {
        while (engine_->val(writer_->variable(static_cast<int>(solution.size()), lowest(digits))) < 0)
            digits &= digits - 1;
        solution.push_back(lowest(digits));
    }
    exclude(solution);
    return solution;
}

void Clauses::exclude(const Solution& solution) {
    std::vector<int> differs;
    for (int cell = 0; cell < std::ssize(solution); ++cell)
        if (!isSettled(writer_->candidates()[cell]))
            differs.push_back(-writer_->variable(cell, solution[cell]));
    add(differs);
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
