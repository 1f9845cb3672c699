#include "solvers/puzzles/sudoku/logic/families.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <QStringList>

#include <algorithm>

namespace puzzlebench::sudoku::logic {

const std::vector<Family>& families() {
    using enum Technique;
    static const std::vector<Family> all{
        {"singles", Tr::noop("Singles"), {LastDigit, HiddenSingle, NakedSingle}},
        {"intersections",
         Tr::noop("Intersections"),
         {DirectPointing, DirectClaiming, Pointing, Claiming, CommonPeer}},
        {"subsets",
         Tr::noop("Subsets"),
         {DirectHiddenPair, DirectHiddenTriple, NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad,
          HiddenQuad}},
        {"clues", Tr::noop("Cages and other clues"), {LastInConstraint, Combinations, SumPointing, RuleOf45}},
        {"fish",
         Tr::noop("Fish"),
         {XWing, Swordfish, Jellyfish, FinnedXWing, SashimiXWing, FinnedSwordfish, SashimiSwordfish,
          FinnedJellyfish, SashimiJellyfish, SiameseFish, FrankenFish, MutantFish}},
        {"single-digit",
         Tr::noop("Patterns of one digit"),
         {Skyscraper, TwoStringKite, DualKite, TurbotFish, EmptyRectangle, DualEmptyRectangle,
          SimpleColouring, MultiColouring, Template}},
        {"wings", Tr::noop("Wings"), {XYWing, XYZWing, WWing, WxyzWing, VwxyzWing, UvwxyzWing, TuvwxyzWing}},
        {"uniqueness",
         Tr::noop("Uniqueness"),
         {UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5,
          UniqueRectangle6, HiddenRectangle, AvoidableRectangle, UniqueLoop, BugPlusOne, Bug}},
        {"chains",
         Tr::noop("Chains and loops"),
         {RemotePair, XChain, XYChain, AlternatingChain, ContinuousLoop}},
        {"almost-locked-sets",
         Tr::noop("Almost locked sets"),
         {AlsXZ, SueDeCoq, AlignedPair, AlignedTriple, AlsXYWing, DeathBlossom, AlsChain,
          AlsAlternatingChain}},
        {"forcing-chains",
         Tr::noop("Forcing chains and nets"),
         {Nishio, CellForcingChain, RegionForcingChain, DynamicForcingChain, NestedForcingChain}},
        {"large-patterns", Tr::noop("Exocets and locked sets"), {Exocet, MultiSectorLockedSet}}};
    return all;
}

TechniqueSet techniquesNamed(const QString& names) {
    TechniqueSet named;
    for (const QString& word : ("singles," + names.toLower()).split(',', Qt::SkipEmptyParts)) {
        const QString name = word.trimmed();
        bool isKnown = false;
        for (const Family& family : families())
            for (const Technique member : family.members)
                if (name == "all" || name == family.id || name == infoOf(member).id) {
                    named.add(member);
                    isKnown = true;
                }
        if (!isKnown)
            throw InputError(Tr::tr("%1 is the ID of no technique and of no family").arg(quoted(name)));
    }
    return named;
}

const Family& familyOf(Technique technique) {
    return *std::ranges::find_if(
        families(), [&](const Family& family) { return std::ranges::count(family.members, technique) > 0; });
}

} // namespace puzzlebench::sudoku::logic
