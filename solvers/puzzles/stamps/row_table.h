#pragma once

#include "solvers/puzzles/stamps/rows.h"
#include "solvers/puzzles/stamps/sweep_plan.h"

namespace puzzlebench::stamps {

/// The counts of all states of one front.
class RowTable {
public:
    RowTable(int width, std::size_t mostWords) : words_(mostWords), firstRows_(std::size_t{1} << width) {}

    void layOut(const Front& front, const Shape& shape) {
        shape_ = shape;
        std::size_t rows = 0;
        forSubsets(front.optional(), [&](Mask chosen) {
            firstRows_[chosen | front.required] = static_cast<std::uint32_t>(rows);
            rows += front.statesOf(chosen | front.required);
        });
    }

    const Shape& shape() const { return shape_; }
    Word* block(Mask taken) const { return words_.data() + firstRows_[taken] * shape_.words(); }

private:
    Words words_;
    std::vector<std::uint32_t> firstRows_;
    Shape shape_;
};

} // namespace puzzlebench::stamps
