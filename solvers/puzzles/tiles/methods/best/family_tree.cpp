#include "solvers/puzzles/tiles/methods/best/family_tree.h"

namespace puzzlebench::tiles {

std::span<FamilyTree::Link> FamilyTree::addGeneration(std::size_t members) {
    constexpr std::size_t generationsBetweenDrops = 16;
    if (generations_.size() % generationsBetweenDrops == generationsBetweenDrops - 1)
        dropExtinctLines();
    return generations_.emplace_back(members);
}

std::vector<int> FamilyTree::lineOf(std::size_t member) const {
    std::vector<int> line(generations_.size());
    for (std::size_t age = generations_.size(); age-- > 0;) {
        line[age] = static_cast<int>(generations_[age][member].choice);
        member = generations_[age][member].parent;
    }
    return line;
}

void FamilyTree::dropExtinctLines() {
    for (std::size_t age = generations_.size() - 1; age > 0; --age) {
        std::vector<std::uint32_t> newNumbers(generations_[age - 1].size()); // from 1
        std::vector<Link> parents;
        for (Link& link : generations_[age]) {
            std::uint32_t& number = newNumbers[link.parent];
            if (number == 0) {
                parents.push_back(generations_[age - 1][link.parent]);
                number = static_cast<std::uint32_t>(parents.size());
            }
            link.parent = number - 1;
        }
        generations_[age - 1] = std::move(parents);
    }
}

} // namespace puzzlebench::tiles
