#include "solvers/counting/state_set.h"

#include <absl/hash/hash.h>
#include <absl/types/span.h>

#include <algorithm>

namespace puzzlebench {

std::uint32_t StateSet::numberOf(StateView state, Monitor& monitor) {
    width_ = state.size();
    if (2 * size_ >= table_.size())
        grow(monitor);
    std::uint32_t& number = table_[placeOf(state)];
    if (number == vacant) {
        number = static_cast<std::uint32_t>(size_++);
        states_.insert(states_.end(), state.begin(), state.end());
    }
    return number;
}

std::size_t StateSet::placeOf(StateView state) const {
    const std::size_t mask = table_.size() - 1;
    std::size_t place = absl::HashOf(absl::MakeConstSpan(state.data(), state.size())) & mask;
    while (table_[place] != vacant && !std::ranges::equal((*this)[table_[place]], state))
        place = (place + 1) & mask;
    return place;
}

void StateSet::grow(Monitor& monitor) {
    if (size_ > vacant / 4)
        throw MemoryLimit(
            tr("stopped at the limit of %1 in one layer").arg(counted(vacant / 4, "state", "states")));
    table_.assign(std::max<std::size_t>(4, 2 * table_.size()), vacant);
    for (std::uint32_t number = 0; number < size_; ++number) {
        table_[placeOf((*this)[number])] = number;
        monitor.work();
    }
}

} // namespace puzzlebench
