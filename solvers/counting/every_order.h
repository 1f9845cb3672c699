#pragma once

#include "solvers/core/model/method.h"

namespace puzzlebench {

/// A puzzle as brute force sees it: values that go into slots in every order, and a test of the full board.
struct Orders {
    std::vector<int> open;
    Value empty = 0;
    /// What the board has not used yet, and this slot may take.
    std::function<std::vector<Value>(int slot)> unused;
    /// Takes a step with one of the two lines below.
    std::function<void()> test;
    /// Captions over the slot and its value: for one of several, for the only one, and for emptying the slot.
    const Phrase& put;
    const Phrase& putLast;
    const Phrase& clear;

    enum Line { Holds = 3, Fails, Put, Clear };
};

void tryEveryOrder(const Orders& orders, Monitor& monitor);

/// The method `brute`, for a kind whose `run` calls tryEveryOrder.
Method bruteForceMethod(decltype(Method::run) run, const QString& description, GuessPatterns guess);

} // namespace puzzlebench
