#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"
#include "ui/board/editor.h"

namespace puzzlebench::tiles {

/// The colour that a click gives an edge, and the buttons that choose it.
class Brush {
public:
    /// Keeps the colour one that this set can have.
    void follow(const Tiles& tiles);
    /// For another puzzle. A blank board is there to be painted, so the brush is then in hand.
    void startOn(const Tiles& tiles);

    Label label() const { return label_; }
    /// A click on a full board paints only then, and otherwise moves a tile.
    bool isInHand() const { return inHand_; }
    /// Many colours would crowd the board, so their buttons wait until they are asked for.
    bool showsColours(const Tiles& tiles) const;

    /// `chosen` runs after any of them.
    std::vector<Tool> tools(const Tiles& tiles, bool boardIsFull, const std::function<void()>& chosen);

private:
    Notation notation_ = Notation::Letters;
    Label label_ = 'R';
    bool inHand_ = false;
};

} // namespace puzzlebench::tiles
