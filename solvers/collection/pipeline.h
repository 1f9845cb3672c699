#pragma once

#include "solvers/core/model/puzzle.h"

#include <condition_variable>
#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <shared_mutex>

namespace puzzlebench::collection {

/// Puzzles in shorthand that follow each other.
struct Batch {
    const Kind* kind = nullptr;
    std::vector<QByteArray> shorthands;
    std::vector<qint64> lines;
    /// By index; few puzzles have one.
    std::map<std::size_t, QString> titles;

    Entry entry(std::size_t index) const;
};

/// Hands a result over. Deliveries run one at a time, in the order of the puzzles. It may be empty.
using Delivery = std::function<void()>;

/// What is to be done with each puzzle of a file. Several threads call it at once.
class Task {
public:
    /// A stretch of a batch that is answered, and then perhaps one puzzle that has to be answered by itself.
    struct Stretch {
        Delivery delivery;
        std::optional<std::size_t> leftOver;
    };

    virtual ~Task() = default;

    virtual bool takesBatches(const Kind& /*kind*/) const { return false; }
    /// Where it throws an Error, each of the puzzles is answered by itself.
    virtual std::vector<Stretch> answerBatch(const Batch& /*batch*/, const Budget& /*budget*/) { return {}; }
    virtual Delivery answer(const Entry& entry, const Budget& budget) = 0;
    /// For an Error that answer() threw. Where this throws too, or a delivery does, the whole task ends.
    virtual Delivery fail(const Entry& entry, const Error& error) = 0;
};

/// The one way through a file of puzzles, for the command line and the window's table alike. It gathers
/// puzzles in shorthand into batches, works on several batches or puzzles at once, and delivers each result
/// as soon as those before it are delivered. Only so many wait at a time, so memory does not grow with the
/// file.
///
/// Puzzles that run side by side get equal shares of the memory. One that outgrows its share runs again,
/// alone, with the whole, so the number of threads never decides whether a puzzle is answered.
class Pipeline {
public:
    /// The last few puzzles of a batch leave most of a solver idle; more than this would spill the cache.
    static constexpr std::size_t largestBatch = 4096;

    /// With one at a time, all runs on the calling thread.
    Pipeline(Task& task, Budget budget, int atOnce, std::size_t batchSize = largestBatch);
    /// Waits for the work that has begun, and drops the rest.
    ~Pipeline();
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;

    // These three rethrow what has ended the task.
    void add(Entry&& entry);
    /// Begins the batch that is being gathered, without waiting for it to fill.
    void flush();
    /// Waits until all is delivered.
    void finish();

private:
    /// Work to do, which gives the slots that take its place, or else something to deliver.
    struct Slot {
        std::function<std::list<Slot>()> work;
        Delivery delivery;
    };

    Slot slotFor(Entry entry);
    std::list<Slot> answer(const Batch& batch);
    Delivery answer(const Entry& entry);
    void submit(Slot slot, std::size_t mostWaiting);
    void runHere(const Slot& slot);
    void addWorkers();
    void takeWork();

    Task& task_;
    Budget whole_;
    std::size_t atOnce_;
    std::size_t batchSize_;
    Batch gathering_;
    const Kind* askedKind_ = nullptr;
    bool takesBatches_ = false;
    std::shared_mutex memory_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Slot> slots_;
    std::deque<std::list<Slot>::iterator> notBegun_;
    std::size_t workers_ = 0;
    std::exception_ptr failure_;
};

} // namespace puzzlebench::collection
