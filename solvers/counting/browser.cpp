#include "solvers/counting/browser.h"

#include "solvers/core/solve.h"

#include <QScopeGuard>

#include <limits>
#include <map>

namespace puzzlebench {
namespace {

/// Passing over this many solutions is quicker than opening most spaces.
constexpr int nearTheStart = 120;
constexpr std::int64_t mostBytesOfBoards = 128 << 20;
/// So many can be met and kept within a second or so.
constexpr int fewEnoughToKeep = 500'000;

/// Ends a search for solutions that a space has overtaken.
struct Overtaken {};

void tally(const Board& board, const Trait& trait, std::vector<BigInt>& times) {
    for (std::size_t cell = 0; cell < times.size(); ++cell)
        if (trait.covers(board[cell]))
            ++times[cell];
}

class KeptBoards : public SolutionSpace {
public:
    KeptBoards(std::vector<Board> boards, int cells) : boards_(std::move(boards)), cells_(cells) {}

    BigInt size() const override { return boards_.size(); }
    Board at(BigInt rank, Monitor& /*monitor*/) const override { return boards_[toUint64(rank)]; }
    std::vector<BigInt> frequencies(const Trait& trait, Monitor& monitor) const override {
        std::vector<BigInt> times(cells_);
        for (const Board& board : boards_) {
            tally(board, trait, times);
            monitor.work(1 + cells_ / 16);
        }
        return times;
    }

private:
    std::vector<Board> boards_;
    int cells_;
};

void putOn(Monitor& monitor, const Board& board) {
    for (int slot = 0; slot < std::ssize(board); ++slot)
        monitor.set(slot, board[slot]);
}

} // namespace

Browser::Browser(PuzzlePtr puzzle, Request request, Notice notice, std::optional<BigInt> solutions)
    : puzzle_(std::move(puzzle)),
      request_{.goal = Goal::List, .method = std::move(request.method), .budget = request.budget},
      notice_(std::move(notice)),
      solutions_(std::move(solutions)),
      shortcuts_(dynamic_cast<const Shortcuts*>(puzzle_.get())),
      superset_(shortcuts_ ? shortcuts_->superset() : std::nullopt),
      withoutNumbers_(superset_ && (!solutions_ || *solutions_ > fewEnoughToKeep)) {
    // The space outlives the run that opens it, and so must its claim.
    if (Budget& budget = request_.budget; budget.pool && !budget.claim)
        budget.claim = std::make_shared<MemoryClaim>(*budget.pool);
}

Outcome Browser::list(const BigInt& first, const std::optional<BigInt>& last, const Observer& observer) {
    BigInt toSkip = 0;
    Observer skipping = observer;
    skipping.solution = [&](const Board& board) {
        if (toSkip > 0)
            --toSkip;
        else
            observer.solution(board);
    };
    const Monitor* searching = nullptr;
    std::optional<double> patience;
    skipping.progress = [&](const Frame& frame) {
        if (observer.progress)
            observer.progress(frame);
        if (searching && overtakesSearch(*searching, observer, patience))
            throw Overtaken();
    };
    return run({.limit = last}, skipping, [&](Monitor& monitor, Finding& finding) {
        if (!(first > nearTheStart ? space(monitor, observer) : space_.get())) {
            const Method& method = chooseMethod(*puzzle_, request_);
            toSkip = first - 1;
            searching = shortcuts_ && method.space && !opened_ ? &monitor : nullptr;
            try {
                finding = method.run(*puzzle_, monitor);
                return;
            } catch (const Overtaken&) {
                searching = nullptr;
                toSkip = 0;
            }
        }
        const BigInt size = space_->size();
        const BigInt passed = std::max(monitor.frame().found, std::min(size, BigInt(first - 1)));
        monitor.addFound(passed - monitor.frame().found);
        for (BigInt rank = passed; rank < size; ++rank) {
            putOn(monitor, space_->at(rank, monitor));
            monitor.solution();
        }
    });
}

/// Nobody knows how long the search will take. Trying the space once the search has cost as much at most
/// doubles the time of whichever was the better.
bool Browser::overtakesSearch(const Monitor& outer, const Observer& observer,
                              std::optional<double>& patience) {
    constexpr double fairSecondsPerSolution = 1e-4;
    if (!patience)
        patience = shortcuts_->secondsToQuickSpace();
    if (outer.seconds() < *patience + fairSecondsPerSolution * outer.frame().found.get_d())
        return false;
    patience = std::numeric_limits<double>::infinity();
    Monitor monitor(puzzle_->start(), {.goal = Goal::List, .budget = outer.budgetLeft()}, observer);
    space_ = shortcuts_->quickSpace(monitor);
    opened_ = space_ != nullptr;
    return opened_;
}

std::vector<Board> Browser::page(const BigInt& first, int most, Observer observer) {
    std::vector<Board> boards;
    observer.solution = [&](const Board& board) { boards.push_back(board); };
    list(first, BigInt(first + most - 1), observer);
    return boards;
}

Outcome Browser::sample(const BigInt& draws, std::optional<std::uint64_t> seed, const Observer& observer) {
    return run({.seed = seed}, observer, [&](Monitor& monitor, Finding& /*finding*/) {
        const BigInt size = superset_ ? count(monitor, observer) : sizeForDrawing(monitor, observer);
        monitor.addFound(size);
        if (size > 0 && superset_)
            drawFromSuperset(draws, monitor, observer);
        else if (size > 0)
            draw(draws, monitor, observer);
    });
}

BigInt Browser::sizeForDrawing(Monitor& monitor, const Observer& observer) {
    if (!chooseMethod(*puzzle_, request_).space)
        count(monitor, observer); // they may be few enough to keep
    const SolutionSpace* numbered = space(monitor, observer);
    return numbered ? numbered->size() : count(monitor, observer);
}

void Browser::draw(const BigInt& draws, Monitor& monitor, const Observer& observer) {
    const BigInt size = sizeForDrawing(monitor, observer);
    const auto drawRank = [&] { return monitor.dice().below(size); };
    if (!space_) {
        sampleByEnumeration(draws, drawRank, monitor, observer);
        return;
    }
    for (BigInt drawn = 0; drawn < draws; ++drawn) {
        const Board board = space_->at(drawRank(), monitor);
        observer.solution(board);
        monitor.work(std::ssize(board));
    }
}

void Browser::drawFromSuperset(BigInt draws, Monitor& monitor, const Observer& observer) {
    if (!supersetBrowser_)
        supersetBrowser_ = std::make_unique<Browser>(superset_->puzzle, request_, notice_);
    Observer sifting = observer;
    sifting.solution = [&](const Board& board) {
        if (!superset_->isSolution(board))
            return;
        --draws;
        observer.solution(board);
    };
    while (draws > 0)
        supersetBrowser_->draw(BigInt(draws), monitor, sifting);
}

/// One pass serves as many draws as there is room to hold.
void Browser::sampleByEnumeration(BigInt draws, const std::function<BigInt()>& draw, const Monitor& outer,
                                  const Observer& observer) const {
    constexpr double bytesPerRank = 128;
    const auto room = static_cast<double>(std::min(mostBytesOfBoards, outer.memoryAvailable()));
    const auto batch = static_cast<std::size_t>(room / (boardBytes() + bytesPerRank)) + 1;
    while (draws > 0) {
        std::map<BigInt, Board> wanted;
        std::vector<const Board*> inOrderDrawn;
        for (; draws > 0 && inOrderDrawn.size() < batch; --draws)
            inOrderDrawn.push_back(&wanted[draw()]);
        auto next = wanted.begin();
        BigInt rank = 0;
        enumerate(BigInt(wanted.rbegin()->first + 1), outer, observer, [&](const Board& board) {
            if (rank == next->first)
                (next++)->second = board;
            ++rank;
        });
        for (const Board* board : inOrderDrawn)
            observer.solution(*board);
    }
}

std::vector<BigInt> Browser::frequencies(const Trait& trait, const Observer& observer) {
    std::vector<BigInt> times(puzzle_->traits().cells);
    run({}, observer, [&](Monitor& monitor, Finding& /*finding*/) {
        if (const SolutionSpace* numbered = space(monitor, observer))
            times = numbered->frequencies(trait, monitor);
        else
            enumerate(solutions_, monitor, observer, [&](const Board& board) { tally(board, trait, times); });
    });
    return times;
}

const SolutionSpace* Browser::space(Monitor& monitor, const Observer& observer) {
    if (opened_)
        return space_.get();
    const Method& method = chooseMethod(*puzzle_, request_);
    bool told = false;
    const auto tell = [&](const QString& why) {
        if (notice_ && !std::exchange(told, true))
            notice_(Tr::tr("%1, so solutions are reached by enumeration, one by one").arg(why));
    };
    try {
        if (method.space)
            space_ = method.space(*puzzle_, monitor);
    } catch (const MemoryLimit&) {
        tell(Tr::tr("the layers do not fit the memory limit of %1 MB")
                 .arg(grouped(request_.budget.bytes >> 20)));
    } catch (const std::bad_alloc&) {
        tell(Tr::tr("the layers do not fit the machine's memory"));
    }
    putOn(monitor, puzzle_->start());
    monitor.beginPhase(0, 1);
    if (!space_)
        space_ = keepAll(monitor, observer);
    if (!space_)
        tell(Tr::tr("%1 has no way to jump to a solution here").arg(method.name));
    opened_ = true;
    return space_.get();
}

SpacePtr Browser::keepAll(const Monitor& outer, const Observer& observer) const {
    const auto room = static_cast<double>(std::min(mostBytesOfBoards, outer.memoryAvailable()));
    if (!solutions_ || *solutions_ > room / boardBytes())
        return nullptr;
    outer.requireMemory(solutions_->get_d() * boardBytes());
    std::vector<Board> boards;
    if (*solutions_ > 0)
        enumerate(solutions_, outer, observer, [&](const Board& board) { boards.push_back(board); });
    return std::make_shared<const KeptBoards>(std::move(boards), puzzle_->traits().cells);
}

BigInt Browser::count(const Monitor& outer, const Observer& observer) {
    if (!solutions_)
        solutions_ = solve(*puzzle_, {.goal = Goal::Count, .budget = outer.budgetLeft()},
                           {.stop = observer.stop, .progress = observer.progress})
                         .solutions;
    return *solutions_;
}

void Browser::enumerate(const std::optional<BigInt>& last, const Monitor& outer, Observer observer,
                        std::function<void(const Board&)> visit) const {
    observer.solution = std::move(visit);
    solve(*puzzle_,
          {.goal = Goal::List, .method = request_.method, .limit = last, .budget = outer.budgetLeft()},
          observer);
}

Outcome Browser::run(const Request& asked, const Observer& observer,
                     const std::function<void(Monitor&, Finding&)>& body) {
    const std::scoped_lock lock(turn_);
    const auto giveBack = qScopeGuard([this] {
        if (request_.budget.claim && !space_ && !supersetBrowser_)
            request_.budget.claim->set(0);
    });
    Request request = request_;
    request.limit = asked.limit;
    request.seed = asked.seed;
    const auto instead = [&](const Puzzle&, Monitor& monitor) {
        Finding finding;
        body(monitor, finding);
        return finding;
    };
    return solveBy({.name = chooseMethod(*puzzle_, request).name, .run = instead}, *puzzle_, request,
                   observer);
}

double Browser::boardBytes() const {
    return static_cast<double>(sizeof(Board) + puzzle_->start().size() * sizeof(Value));
}

} // namespace puzzlebench
