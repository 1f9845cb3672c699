#include "solvers/puzzles/stamps/partitions.h"

#include <algorithm>
#include <set>
#include <string>

namespace puzzlebench::stamps {
namespace {

/// For each run, the letter of its part. Parts are lettered in order of appearance: "abba".
using Letters = std::string;
constexpr char unusedLetter = 'z';

/// Lists in alphabetical order. Going back to a part shuts the later ones in, so they leave `open`.
void listPartitions(const Letters& start, const Letters& open, char fresh,
                    std::span<std::vector<Letters>> byRuns) {
    byRuns[start.size()].push_back(start);
    if (start.size() + 1 == byRuns.size())
        return;
    for (std::size_t at = 0; at < open.size(); ++at)
        listPartitions(start + open[at], open.substr(0, at + 1), fresh, byRuns);
    listPartitions(start + fresh, open + fresh, static_cast<char>(fresh + 1), byRuns);
}

Letters relettered(Letters parts) {
    std::array<char, unusedLetter - 'a' + 1> names{};
    char fresh = 'a';
    for (char& part : parts) {
        char& name = names[part - 'a'];
        name = name != 0 ? name : fresh++;
        part = name;
    }
    return parts;
}

/// Empty where there is no such move.
std::optional<Letters> regrouped(Letters parts, Regroup how, std::size_t place) {
    if (how == Regroup::Keep)
        return place == 0 ? std::optional(parts) : std::nullopt;
    if (how == Regroup::Begin)
        return relettered(parts.insert(place, 1, unusedLetter));
    if (place == parts.size())
        return std::nullopt;
    const char part = parts[place];
    if (how == Regroup::Split)
        return parts.insert(place, 1, part);
    if (how == Regroup::End)
        return std::ranges::count(parts, part) > 1 ? std::optional(relettered(parts.erase(place, 1)))
                                                   : std::nullopt;
    if (place == 0)
        return std::nullopt;
    std::ranges::replace(parts, part, char{parts[place - 1]});
    return relettered(how == Regroup::Join ? parts : parts.erase(place, 1));
}

std::vector<Move> listMoves(std::span<const std::vector<Letters>> byRuns, Regroup how, int runs, int place,
                            Monitor& monitor) {
    std::vector<Move> moves;
    for (std::size_t rank = 0; rank < byRuns[runs].size(); ++rank) {
        const auto next = regrouped(byRuns[runs][rank], how, place);
        if (next && next->size() < byRuns.size()) {
            const std::vector<Letters>& ranked = byRuns[next->size()];
            const auto nextRank = std::ranges::lower_bound(ranked, *next) - ranked.begin();
            moves.push_back({static_cast<std::uint16_t>(rank), static_cast<std::uint16_t>(nextRank)});
        }
        monitor.work();
    }
    return moves;
}

/// Since parts do not cross, some run is alone in its part or in that of the run before it.
std::vector<Closing> closingsOf(Letters parts, const std::vector<Letters>& ranked) {
    const auto reversed = std::ranges::lower_bound(ranked, relettered({parts.rbegin(), parts.rend()}));
    std::vector<Closing> steps;
    const auto joins = [&](int place) { return place > 0 && parts[place] == parts[place - 1]; };
    while (parts.size() > 1) {
        int place = 0;
        while (!joins(place) && std::ranges::count(parts, parts[place]) > 1)
            ++place;
        steps.push_back(
            {static_cast<int>(parts.size()), joins(place) ? Regroup::JoinAndEnd : Regroup::End, place});
        parts.erase(place, 1);
    }
    steps.push_back({.runs = 1, .reversed = static_cast<std::size_t>(reversed - ranked.begin())});
    return steps;
}

} // namespace

std::vector<std::vector<Closing>> listClosings(int mostRuns, Monitor& monitor) {
    std::vector<std::vector<Letters>> byRuns(mostRuns + 1);
    listPartitions({}, {}, 'a', byRuns);
    std::vector<std::vector<Closing>> closings(byRuns.size());
    for (int runs = 1; runs <= mostRuns; ++runs) {
        std::set<std::vector<Closing>> sorted;
        for (const Letters& parts : byRuns[runs]) {
            sorted.insert(closingsOf(parts, byRuns[runs]));
            monitor.work(runs);
        }
        std::span<const Closing> before;
        for (const std::vector<Closing>& steps : sorted) {
            closings[runs].insert(closings[runs].end(), std::ranges::mismatch(steps, before).in1,
                                  steps.end());
            before = steps;
        }
    }
    return closings;
}

Partitions::Partitions(int mostRuns, Monitor& monitor) {
    std::vector<std::vector<Letters>> byRuns(mostRuns + 1);
    listPartitions({}, {}, 'a', byRuns);
    for (std::size_t how = 0; how < moves_.size(); ++how)
        for (int runs = 0; runs <= mostRuns; ++runs)
            for (int place = 0; place <= runs; ++place)
                moves_[how][runs][place] = listMoves(byRuns, static_cast<Regroup>(how), runs, place, monitor);
}

} // namespace puzzlebench::stamps
