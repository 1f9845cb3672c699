#include "solvers/collection/results.h"

#include <cmath>

namespace puzzlebench::collection {

Answer Answers::at(Row row) const {
    const std::size_t page = row / pageSize;
    const std::scoped_lock lock(mutex_);
    return page < pages_.size() && !pages_[page].empty() ? pages_[page][row % pageSize] : Answer();
}

void Answers::record(std::span<const Row> rows, std::span<const Answer> answers) {
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const std::size_t page = rows[at] / pageSize;
        const std::scoped_lock lock(mutex_);
        pages_.resize(std::max(pages_.size(), page + 1));
        pages_[page].resize(pageSize);
        Answer& kept = pages_[page][rows[at] % pageSize];
        if (kept.isFinal())
            continue;
        if (kept.state != Answer::State::Waiting)
            --counts_[static_cast<std::size_t>(kept.state)];
        kept = answers[at];
        kept.text = texts_.keep(kept.text);
        ++counts_[static_cast<std::size_t>(kept.state)];
    }
}

Row Answers::count(Answer::State state) const {
    const std::scoped_lock lock(mutex_);
    return counts_[static_cast<std::size_t>(state)];
}

void Figures::growTo(Row rows) {
    while (std::ssize(values_) < rows)
        values_.emplace_back(unmeasured);
}

std::optional<double> Figures::at(Row row) const {
    const double figure = values_[row];
    return std::isfinite(figure) ? std::optional(figure) : std::nullopt;
}

void Figures::set(Row row, std::optional<double> figure) {
    const double scale = std::pow(10.0, column_.decimals);
    values_[row] = figure ? std::round(*figure * scale) / scale : lacking;
    empty_.store(false, std::memory_order_relaxed);
}

std::optional<Game> Games::at(Row row) const {
    const std::scoped_lock lock(mutex_);
    const auto found = games_.find(row);
    return found == games_.end() ? std::nullopt : std::optional(found->second);
}

void Games::set(Row row, const std::optional<Game>& game) {
    const std::scoped_lock lock(mutex_);
    if (game)
        games_[row] = *game;
    else
        games_.erase(row);
}

bool Games::isEmpty() const {
    const std::scoped_lock lock(mutex_);
    return games_.empty();
}

} // namespace puzzlebench::collection
