#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

namespace puzzlebench::sudoku::logic {
namespace {

Telling tell(const Phrasebook& say) {
    using enum Technique;
    switch (say.step().technique) {
    case LastDigit:
    case HiddenSingle:
        return tellHouseSingle(say);
    case NakedSingle:
        return tellNakedSingle(say);
    case LastInCage:
    case CageCombinations:
    case CagePointing:
        return tellCage(say);
    case RuleOf45:
        return tellRuleOf45(say);
    case DirectPointing:
    case DirectClaiming:
        return tellDirectIntersection(say);
    case Pointing:
    case Claiming:
    case CommonPeer:
        return tellIntersection(say);
    case NakedPair:
    case NakedTriple:
    case NakedQuad:
        return tellNakedSubset(say);
    case DirectHiddenPair:
    case DirectHiddenTriple:
    case HiddenPair:
    case HiddenTriple:
    case HiddenQuad:
        return tellHiddenSubset(say);
    case XWing:
    case Swordfish:
    case Jellyfish:
    case FinnedXWing:
    case FinnedSwordfish:
    case FinnedJellyfish:
    case SashimiXWing:
    case SashimiSwordfish:
    case SashimiJellyfish:
        return tellFish(say);
    case XYWing:
    case XYZWing:
        return tellBentWing(say);
    case UniqueRectangle1:
    case UniqueRectangle2:
    case UniqueRectangle3:
    case UniqueRectangle4:
    case UniqueRectangle5:
    case UniqueRectangle6:
        return tellRectangle(say);
    case BugPlusOne:
        return tellBug(say);
    case SimpleColouring:
        return tellColouring(say);
    case AlsXZ:
        return tellAlmostLocked(say);
    case Skyscraper:
    case TwoStringKite:
    case TurbotFish:
    case EmptyRectangle:
    case WWing:
    case XChain:
    case XYChain:
    case AlternatingChain:
        return tellChain(say);
    case Nishio:
    case CellForcingChain:
    case RegionForcingChain:
    case DynamicForcingChain:
        return tellForcingChain(say);
    case Search:
        break;
    }
    return tellSearch(say);
}

} // namespace

Wording word(const Sudoku& sudoku, const Deduction& deduction) {
    const Phrasebook say(sudoku, deduction);
    const Telling telling = tell(say);
    const TechniqueInfo& info = infoOf(deduction.technique);
    return {telling.where, tr(info.title), tr(info.description), asSentence(telling.explanation),
            say.result()};
}

QString ratingText(Rating rating) {
    return QString::number(rating / 10.0, 'f', 1);
}

} // namespace puzzlebench::sudoku::logic
