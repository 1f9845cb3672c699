#pragma once

#include "solvers/core/base/platform/platform.h"

#include <memory>

namespace puzzlebench {

/// An array of numbers that is not cleared, so that what is never used costs nothing.
template <class Number>
class LargeArray {
public:
    explicit LargeArray(std::size_t numbers) : memory_(platform::allocateTable(numbers * sizeof(Number))) {}
    Number* data() const { return static_cast<Number*>(memory_.get()); }

private:
    struct Free {
        void operator()(void* table) const { platform::freeTable(table); }
    };

    std::unique_ptr<void, Free> memory_;
};

} // namespace puzzlebench
