#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <string_view>

namespace puzzlebench::sudoku::logic {

/// Roughly from the easiest to the hardest.
enum class Technique {
    LastDigit,
    LastInConstraint,
    HiddenSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    NakedSingle,
    Combinations,
    DirectHiddenTriple,
    Pointing,
    SumPointing,
    Claiming,
    CommonPeer,
    RuleOf45,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    Skyscraper,
    TwoStringKite,
    DualKite,
    TurbotFish,
    XYWing,
    EmptyRectangle,
    DualEmptyRectangle,
    FinnedXWing,
    SashimiXWing,
    SiameseFish,
    XYZWing,
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle4,
    UniqueRectangle5,
    UniqueRectangle6,
    HiddenRectangle,
    AvoidableRectangle,
    UniqueLoop,
    RemotePair,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    SimpleColouring,
    XChain,
    WxyzWing,
    AlsXZ,
    BugPlusOne,
    Bug,
    FinnedSwordfish,
    SashimiSwordfish,
    MultiColouring,
    SueDeCoq,
    FinnedJellyfish,
    SashimiJellyfish,
    VwxyzWing,
    AlignedPair,
    FrankenFish,
    UvwxyzWing,
    WWing,
    XYChain,
    AlternatingChain,
    ContinuousLoop,
    MutantFish,
    TuvwxyzWing,
    AlignedTriple,
    Nishio,
    AlsXYWing,
    DeathBlossom,
    AlsChain,
    AlsAlternatingChain,
    CellForcingChain,
    RegionForcingChain,
    Template,
    Exocet,
    MultiSectorLockedSet,
    DynamicForcingChain,
    NestedForcingChain,
    Search, ///< no technique: the digit is taken from the solution
};

inline constexpr int techniqueCount = static_cast<int>(Technique::Search) + 1;

class TechniqueSet {
public:
    static TechniqueSet all() {
        TechniqueSet set;
        set.bits_.set();
        return set;
    }

    void add(Technique technique) { bits_.set(static_cast<std::size_t>(technique)); }
    void remove(Technique technique) { bits_.reset(static_cast<std::size_t>(technique)); }
    bool has(Technique technique) const { return bits_.test(static_cast<std::size_t>(technique)); }
    bool operator==(const TechniqueSet&) const = default;

private:
    std::bitset<techniqueCount> bits_;
};

/// The techniques that may be used, the one with the lowest rating first. Without any, it is those of Sudoku
/// Explainer in its own order, which give a puzzle its rating.
using Repertoire = std::optional<TechniqueSet>;

/// On Sudoku Explainer's scale, in tenths: an X-wing is 32.
using Rating = int;

/// Of Technique::Search. Every technique rates lower.
inline constexpr Rating searchRating = 125;

/// The hardest step needed when the easiest is always taken.
struct Difficulty {
    Rating rating = 0;
    Technique hardest = Technique::LastDigit;
    TechniqueSet used;

    void include(Technique technique, Rating ofStep);
};

class TechniqueFinder;
class StepNames;
struct Explanation;

/// Reports the steps of a technique in a position.
using Finder = void (*)(TechniqueFinder&);

/// All that is known of one technique. The texts are for `tr`.
struct TechniqueInfo {
    Technique technique;
    /// Stable, as in "x-wing".
    const char* id;
    /// What its steps rate: longer chains and larger patterns rate higher.
    Rating least;
    Rating most;
    /// Null for Technique::Search.
    Finder find;
    /// Puts one of its steps into words.
    Explanation (*explain)(const StepNames&);
    const char* title;
    /// One general sentence.
    const char* description;
    /// What a puzzle must have to call for it.
    enum class Needs { Nothing, KnownSums } needs = Needs::Nothing;
    /// A slower finder for its harder forms, which runs only once the techniques below that rating have
    /// failed.
    struct Harder {
        Finder find = nullptr;
        Rating least = 0;
    } harder;
};

/// In the order of the enumeration.
std::span<const TechniqueInfo> techniques();
const TechniqueInfo& infoOf(Technique technique);
/// Null where there is none.
const TechniqueInfo* findTechnique(std::string_view id);

struct Level {
    const char* id;
    const char* title;
    Rating least;
    Rating most;
    /// What it asks of the player.
    const char* description;
};

/// Rising, and without gaps from 0 (a full grid) to searchRating.
std::span<const Level> levels();
const Level& levelOf(Rating rating);
/// Null where there is none.
const Level* findLevel(std::string_view id);

} // namespace puzzlebench::sudoku::logic
