#include "solvers/counting/every_order.h"

namespace puzzlebench {
namespace {

void fillInEveryOrder(const Orders& orders, std::span<const int> open, Monitor& monitor) {
    if (open.empty()) {
        orders.test();
        return;
    }
    const int slot = open.front();
    const std::vector<Value> values = orders.unused(slot);
    Branching branching(monitor, std::ssize(values));
    for (const Value value : values) {
        branching.next();
        monitor.set(slot, value);
        monitor.step(branching.guessing() ? orders.put : orders.putLast, slot, {slot, value});
        fillInEveryOrder(orders, open.subspan(1), monitor);
    }
    monitor.set(slot, orders.empty);
    monitor.step(orders.clear, slot, {slot});
}

} // namespace

void tryEveryOrder(const Orders& orders, Monitor& monitor) {
    fillInEveryOrder(orders, orders.open, monitor);
}

Method bruteForceMethod(decltype(Method::run) run, const QString& description, GuessPatterns guess) {
    return {.name = "brute",
            .title = Tr::tr("Brute force"),
            .description = description,
            .run = std::move(run),
            .watchable = true,
            .searches = true,
            .pseudocode = Tr::noop("to fill the next place:\n"
                                   "  once all are full, test the whole:\n"
                                   "    it holds: count a solution\n"
                                   "    it fails: a dead end, go back\n"
                                   "  put in each unused one, and go on\n"
                                   "  empty the place again"),
            .guess = guess,
            .bruteForce = true};
}

} // namespace puzzlebench
