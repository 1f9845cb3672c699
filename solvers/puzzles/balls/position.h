#pragma once

#include <array>

namespace puzzlebench::balls {

/// For the player to move. Negating it gives the other player's.
enum Result { Loss = -1, Draw = 0, Win = 1 };

constexpr Result opposite(Result result) {
    return static_cast<Result>(-result);
}

/// The judge's sign.
constexpr char signOf(Result result) {
    return "-0+"[result + 1];
}

/// A moment of a game, as the player to move sees it.
struct Position {
    static constexpr int parityPairs = 4;

    int left = 0;
    int mine = 0;
    int theirs = 0;

    constexpr Position after(int take) const { return {left - take, theirs, mine + take}; }
    /// All that matters of the holdings: 0 both even, 1 mine odd, 2 theirs odd, 3 both odd.
    constexpr int parities() const { return mine % 2 + 2 * (theirs % 2); }
    /// The result if the game ends here.
    constexpr Result verdict() const { return static_cast<Result>(mine % 2 - theirs % 2); }
};

/// One for each pair of parities, in their order.
constexpr std::array<Position, Position::parityPairs> everyPositionWith(int left) {
    return {{{left, 0, 0}, {left, 1, 0}, {left, 0, 1}, {left, 1, 1}}};
}

} // namespace puzzlebench::balls
