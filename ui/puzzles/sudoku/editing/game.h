#pragma once

#include "solvers/puzzles/sudoku/play/attempt.h"
#include "ui/board/editor.h"
#include "ui/puzzles/sudoku/drawing/painter.h"
#include "ui/workspace/clock.h"

namespace puzzlebench::sudoku {

/// One of the player's choices that outlast a puzzle.
struct Preference {
    const char* field;
    std::optional<bool> Play::* choice;
    bool byDefault;
};

inline constexpr Preference autoMarksPreference{"autoMarks", &Play::autoMarks, false};
inline constexpr Preference digitFirstPreference{"digitFirst", &Play::digitFirst, false};
inline constexpr Preference timerPreference{"timer", &Play::timer, true};
inline constexpr Preference clashesPreference{"showClashes", &Play::showClashes, true};
inline constexpr Preference checkingPreference{"checkEntries", &Play::checkEntries, false};

/// What the input modes, the hints and the panels share: the open puzzle, the chosen cells, and the ways to
/// edit. Every edit makes a new puzzle, so neither sudoku() nor an attempt() outlives one.
class Game {
public:
    explicit Game(EditorHost& host) : host_(host) {}

    EditorHost& host() const { return host_; }
    const SudokuPainter& painter() const { return static_cast<const SudokuPainter&>(host_.painter()); }
    const Sudoku& sudoku() const { return painter().puzzle(); }
    const Geometry& geometry() const { return painter().geometry(host_.scene()); }
    Attempt attempt() const { return {sudoku(), has(autoMarksPreference), has(clashesPreference)}; }
    /// The player's marks, colours and lines, as they are drawn.
    Annotations annotations() const;
    /// The mark under the pointer, or else its cell.
    Anchor anchorAt(const Click& click) const;

    void puzzleOpened();
    void puzzleChanged();

    /// The chosen cells in reading order, or else the one under the cursor.
    Cells targets() const { return chosen_.empty() ? Cells{host_.cursorSpot()} : chosen_; }
    const Cells& chosen() const { return chosen_; }
    void choose(int cell);
    void unchoose(int cell) { std::erase(chosen_, cell); }
    void chooseAll();
    /// The cells that have this one's digit, or its colours where those come first or it has no digit, or
    /// else its marks.
    void chooseAlike(int cell, bool coloursFirst);
    void chooseNone() { chosen_.clear(); }
    /// "r1c2", or "3 cells".
    QString nameOf(const Cells& cells) const;

    /// One step of the history. `others` are any fields besides the player's.
    bool commit(const Play& play, const QString& description, QJsonObject others = {});

    /// Puts these in place of all the puzzle's clues and switches.
    bool commitClues(const Clues& clues, const QString& description);
    void setSwitch(const ConstraintKind& rule, bool on);

    bool has(const Preference& preference) const;
    void set(const Preference& preference, bool on, const QString& description);
    /// The same again takes the highlight away.
    void toggleHighlight(int highlight);
    /// Marks the digit in those of the cells that lack it; where none does, strikes it from all.
    void toggleMarks(const Cells& cells, int digit);
    void toggleCorners(const Cells& cells, int digit);
    void fillInMarks();
    void clearMarks();
    void clearColours();
    void clearLines();
    /// Takes away the givens, with any candidates, and the player's work on them.
    void clearGivens();

private:
    /// Those of the cells that can take the digit as a mark. Where there is none, it complains.
    Cells openFor(const Cells& cells, int digit, const Candidates& possible) const;

    EditorHost& host_;
    Cells chosen_;
    /// The preferences as they were when the puzzle was opened, which is what undoing a change returns to.
    QHash<QString, bool> usual_;
};

} // namespace puzzlebench::sudoku
