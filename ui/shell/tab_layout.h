#pragma once

#include <QRect>

#include <functional>

namespace puzzlebench {

/// The panes that a watched run adds.
struct WatchPanes {
    bool diagram = false;
    bool enlarged = false;
    /// The height of the pseudocode at a width; empty without that pane.
    std::function<int(int)> wordsHeight;
};

/// The side panels that are put away.
struct Folds {
    bool rules = false;
    bool answer = false;
};

/// Where the parts of a tab go. The answer's panel, which has the hints, always gets the whole height:
///
///     no table        wide              narrow
///     R  board  A     T  R  board  A    T  board  A
///                                       R  board  A
///
/// The diagram and the words of a watched run take room from those panels, and from the board only what it
/// can spare. A part without room is empty.
///
///     wide              narrow         enlarged
///     R  board  D  A    R  board  A    board  D
///     R  board  W  A    W  board  D    board  W
struct TabLayout {
    TabLayout(QSize size, bool withTable, const WatchPanes& panes = {}, Folds folds = {});

    QRect table;
    QRect rules;
    QRect board;
    QRect answer;
    QRect diagram;
    QRect words;

private:
    void placePanels(QSize size, bool withTable, Folds folds);
    void placeInColumn(QRect column, const WatchPanes& panes);
    void placeUnderPanels(const WatchPanes& panes);
};

} // namespace puzzlebench
