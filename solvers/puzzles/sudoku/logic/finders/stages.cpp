#include "solvers/puzzles/sudoku/logic/finders/stages.h"

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

std::vector<Stage> sortedByRank(std::vector<Stage> stages) {
    std::ranges::stable_sort(stages, {}, &Stage::rank);
    return stages;
}

std::vector<Stage> listByRating() {
    std::vector<Stage> stages;
    for (const TechniqueInfo& info : techniques()) {
        if (info.find)
            stages.push_back({info.technique, info.find, 10 * info.least, true});
        if (info.harder.find)
            stages.push_back({info.technique, info.harder.find, 10 * info.harder.least, true});
    }
    return sortedByRank(stages);
}

/// From 4.0 on, Sudoku Explainer takes the first group that has any step, though a later one may rate lower.
std::vector<Stage> listScale() {
    using enum Technique;
    std::vector<Stage> stages;
    std::ranges::copy_if(stagesByRating(), std::back_inserter(stages),
                         [](const Stage& stage) { return stage.technique <= HiddenTriple; });
    const auto add = [&](int rank, std::initializer_list<Technique> group, Finder find = nullptr) {
        for (const Technique technique : group)
            stages.push_back({technique, find ? find : infoOf(technique).find, rank});
    };
    add(401, {Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle});
    add(420, {XYWing});
    add(440, {XYZWing});
    add(450, {UniqueRectangle1, UniqueRectangle2, UniqueRectangle5, UniqueRectangle3, UniqueRectangle4,
              UniqueLoop});
    add(500, {NakedQuad});
    add(520, {Jellyfish});
    add(540, {HiddenQuad});
    add(541, {XChain}, ofSize<findStrongLinks, 3>);
    add(550, {WxyzWing});
    add(560, {BugPlusOne, Bug});
    add(580, {XChain}, ofSize<findStrongLinks, 4>);
    add(620, {VwxyzWing});
    add(621, {AlignedPair});
    add(650, {UvwxyzWing});
    add(651, {XChain}, findLongXChains);
    add(651, {XYChain, AlternatingChain, ContinuousLoop});
    add(750, {TuvwxyzWing});
    add(751, {AlignedTriple});
    add(752, {Nishio});
    add(800, {CellForcingChain, RegionForcingChain});
    add(850, {DynamicForcingChain});
    add(900, {DynamicForcingChain}, findDynamicChainsWithPatterns);
    add(950, {NestedForcingChain});
    return sortedByRank(stages);
}

} // namespace

std::span<const Stage> stagesByRating() {
    static const std::vector<Stage> stages = listByRating();
    return stages;
}

std::span<const Stage> stagesOfScale() {
    static const std::vector<Stage> stages = listScale();
    return stages;
}

} // namespace puzzlebench::sudoku::logic
