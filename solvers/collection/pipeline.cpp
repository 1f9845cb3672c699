#include "solvers/collection/pipeline.h"

#include "solvers/core/base/workers.h"

namespace puzzlebench::collection {

Entry Batch::entry(std::size_t index) const {
    const auto title = titles.find(index);
    return {.draft = {kind},
            .line = lines[index],
            .oneOfMany = true,
            .title = title == titles.end() ? QString() : title->second,
            .shorthand = shorthands[index]};
}

Pipeline::Pipeline(Task& task, Budget budget, int atOnce, std::size_t batchSize)
    : task_(task), whole_(std::move(budget)), atOnce_(atOnce), batchSize_(batchSize) {}

Pipeline::~Pipeline() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] {
        notBegun_.clear();
        return workers_ == 0;
    });
}

void Pipeline::add(Entry&& entry) {
    constexpr std::size_t puzzlesForEachThread = 32;
    const Kind* kind = entry.draft.kind;
    if (!entry.shorthand.isEmpty() && std::exchange(askedKind_, kind) != kind) {
        flush();
        takesBatches_ = task_.takesBatches(*kind);
    }
    if (entry.shorthand.isEmpty() || !takesBatches_) {
        flush();
        submit(slotFor(std::move(entry)), puzzlesForEachThread * atOnce_);
        return;
    }
    gathering_.kind = kind;
    if (!entry.title.isEmpty())
        gathering_.titles.emplace_hint(gathering_.titles.end(), gathering_.lines.size(),
                                       std::move(entry.title));
    gathering_.shorthands.push_back(std::move(entry.shorthand));
    gathering_.lines.push_back(entry.line);
    if (gathering_.shorthands.size() == batchSize_)
        flush();
}

void Pipeline::flush() {
    constexpr std::size_t batchesForEachThread = 3;
    if (!gathering_.shorthands.empty())
        submit({[this, batch = std::exchange(gathering_, {})] { return answer(batch); }},
               batchesForEachThread * atOnce_);
}

void Pipeline::finish() {
    flush();
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return workers_ == 0; });
    if (failure_)
        std::rethrow_exception(failure_);
}

Pipeline::Slot Pipeline::slotFor(Entry entry) {
    return {[this, entry = std::move(entry)] {
        Delivery delivery = answer(entry);
        return delivery ? std::list<Slot>{{.delivery = std::move(delivery)}} : std::list<Slot>();
    }};
}

std::list<Pipeline::Slot> Pipeline::answer(const Batch& batch) {
    std::vector<Task::Stretch> stretches;
    try {
        stretches = task_.answerBatch(batch, whole_);
    } catch (const Error&) {
        for (std::size_t index = 0; index < batch.lines.size(); ++index)
            stretches.push_back({.leftOver = index});
    }
    std::list<Slot> slots;
    for (auto& [delivery, leftOver] : stretches) {
        if (delivery)
            slots.push_back({.delivery = std::move(delivery)});
        if (leftOver)
            slots.push_back(slotFor(batch.entry(*leftOver)));
    }
    return slots;
}

Delivery Pipeline::answer(const Entry& entry) {
    const auto within = [&](std::int64_t bytes) {
        Budget budget = whole_;
        budget.bytes = bytes;
        budget.secondsSpent = entry.secondsToRead;
        try {
            return task_.answer(entry, budget);
        } catch (const std::bad_alloc&) {
            throw MemoryLimit(Tr::tr("stopped at the limit of the machine's memory"));
        }
    };
    try {
        if (atOnce_ > 1 && entry.oneOfMany) {
            try {
                const std::shared_lock together(memory_);
                return within(whole_.bytes / static_cast<std::int64_t>(atOnce_));
            } catch (const MemoryLimit&) { // NOLINT(bugprone-empty-catch): it runs again below
            }
        }
        const std::scoped_lock alone(memory_);
        return within(whole_.bytes);
    } catch (const Error& error) {
        return task_.fail(entry, error);
    }
}

void Pipeline::submit(Slot slot, std::size_t mostWaiting) {
    if (atOnce_ == 1) {
        runHere(slot);
        return;
    }
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return slots_.size() < mostWaiting || failure_; });
    if (failure_)
        std::rethrow_exception(failure_);
    notBegun_.push_back(slots_.insert(slots_.end(), std::move(slot)));
    addWorkers();
}

void Pipeline::runHere(const Slot& slot) {
    if (slot.delivery)
        slot.delivery();
    else
        for (const Slot& next : slot.work())
            runHere(next);
}

void Pipeline::addWorkers() {
    for (std::size_t wanted = notBegun_.size(); wanted > 0 && workers_ < atOnce_; --wanted, ++workers_)
        startWorker([this] { takeWork(); });
}

void Pipeline::takeWork() {
    std::unique_lock lock(mutex_);
    try {
        while (!notBegun_.empty() && !failure_) {
            const auto slot = notBegun_.front();
            notBegun_.pop_front();
            lock.unlock();
            std::list<Slot> next = std::exchange(slot->work, {})();
            lock.lock();
            for (auto each = next.end(); each != next.begin();)
                if ((--each)->work)
                    notBegun_.push_front(each);
            slots_.splice(slots_.erase(slot), next);
            for (; !slots_.empty() && slots_.front().delivery && !failure_; slots_.pop_front())
                slots_.front().delivery();
            addWorkers();
            changed_.notify_all();
        }
    } catch (...) {
        if (!lock)
            lock.lock();
        failure_ = failure_ ? failure_ : std::current_exception();
    }
    --workers_;
    changed_.notify_all();
}

} // namespace puzzlebench::collection
