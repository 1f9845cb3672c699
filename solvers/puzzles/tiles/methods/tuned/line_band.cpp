#include "solvers/puzzles/tiles/methods/tuned/line_band.h"

namespace puzzlebench::tiles {

Band::Band(const LineLayout& layout, int seam, LineTable::From endIs, Monitor& monitor, double bytesElsewhere)
    : sets_(layout.sets()) {
    const bool forwards = endIs == LineTable::SeamBefore;
    const int lines = forwards ? seam : layout.lines() - seam;
    kept_ = {1, std::array{Buckets<TileSet>::Entry()}};
    for (int depth = 0; depth < lines; ++depth) {
        const int line = forwards ? depth : layout.lines() - 1 - depth;
        const double colourings = layout.colourings(line + endIs);
        const bool sparse = 2 * static_cast<double>(kept_.size()) < colourings;
        if (depth + 1 == lines && !sparse) {
            lastLine_.emplace(layout, line, forwards ? LineTable::SeamAfter : LineTable::SeamBefore, monitor,
                              bytesElsewhere + bytes());
        } else {
            const LineTable table(layout, line, endIs, monitor, bytesElsewhere + bytes());
            keepOneLineMore(table, colourings, layout.colourings(line + 1 - endIs), monitor,
                            bytesElsewhere + table.bytes());
        }
    }
}

std::span<const TileSet> Band::at(std::uint32_t colouring, LineFillings& lines,
                                  std::vector<TileSet>& scratch) const {
    if (!lastLine_)
        return kept_[colouring];
    std::size_t found = 0;
    const bool inCache = kept_.bytes() < 1e6;
    const std::span<const LineTable::Filling> fillings = lastLine_->fillings(colouring, 0, lines);
    for (std::size_t line = 0; line < fillings.size(); ++line) {
        const auto soon = kept_[fillings[std::min(line + 4, fillings.size() - 1)].beyond];
        for (std::size_t board = 0; !inCache && board < soon.size(); board += 8)
            __builtin_prefetch(&soon[board]);
        found = appendJoined(kept_[fillings[line].beyond], fillings[line].tiles, scratch, found);
    }
    return std::span(scratch).first(found);
}

inline std::size_t Band::appendJoined(std::span<const TileSet> boards, TileSet line,
                                      std::vector<TileSet>& joined, std::size_t found) const {
    if (joined.size() < found + boards.size())
        joined.resize(2 * (found + boards.size()));
    TileSet* const out = joined.data();
    const TileSets::Room room = sets_.roomBeside(line);
    const auto join = [&](const TileSets::Room beside) {
        for (const TileSet board : boards) {
            out[found] = board + line;
            found += beside.holds(board) ? 1 : 0;
        }
    };
    if (room.guards == 0) // which the compiler then leaves out of the loop
        join({.singlesUsed = line});
    else
        join(room);
    return found;
}

void Band::keepOneLineMore(const LineTable& table, double colourings, double colouringsBeyond,
                           Monitor& monitor, double bytesElsewhere) {
    std::vector<Buckets<TileSet>::Entry> longer;
    LineFillings lines;
    std::vector<TileSet> joined;
    for (std::uint32_t colouring = 0; colouring < colourings; ++colouring) {
        if (kept_[colouring].empty())
            continue;
        for (const LineTable::Filling& line : table.fillings(colouring, 0, lines)) {
            const std::size_t found = appendJoined(kept_[colouring], line.tiles, joined, 0);
            constexpr double bytesPerBoard = 2 * sizeof(Buckets<TileSet>::Entry); // in a list that grows
            if (longer.size() + found > longer.capacity())
                monitor.requireMemory(bytesElsewhere + bytes() +
                                      2 * bytesPerBoard * static_cast<double>(longer.size() + found));
            for (const TileSet board : std::span(joined).first(found))
                longer.emplace_back(line.beyond, board);
            monitor.work(1 + std::ssize(kept_[colouring]) / 8);
        }
    }
    monitor.addStates(std::ssize(longer));
    kept_ = {static_cast<std::size_t>(colouringsBeyond), longer};
}

} // namespace puzzlebench::tiles
