#include "ui/shell/tab_layout.h"

#include <algorithm>

namespace puzzlebench {
namespace {

constexpr int rulesWidth = 240;
constexpr int answerWidth = 284;
constexpr int sides = rulesWidth + answerWidth;
constexpr int leastBoard = 1024 - sides;

QRect cutFromBottom(QRect& rect, int height) {
    rect.setHeight(rect.height() - height);
    return {rect.left(), rect.top() + rect.height(), rect.width(), height};
}

QRect cutFromLeft(QRect& rect, int width) {
    rect.setLeft(rect.left() + width);
    return {rect.left() - width, rect.top(), width, rect.height()};
}

QRect cutFromRight(QRect& rect, int width) {
    rect.setWidth(rect.width() - width);
    return {rect.left() + rect.width(), rect.top(), width, rect.height()};
}

} // namespace

TabLayout::TabLayout(QSize size, bool withTable, const WatchPanes& panes, Folds folds) {
    constexpr int leastColumn = 400;
    if (panes.diagram && panes.enlarged) {
        board = {{}, size};
        placeInColumn(cutFromRight(board, size.width() - std::max(leastBoard, size.width() * 2 / 5)), panes);
        return;
    }
    placePanels(size, withTable, {folds.rules && !panes.wordsHeight, folds.answer && !panes.diagram});
    if (!panes.diagram && !panes.wordsHeight)
        return;
    const int spare = board.width() - leastBoard;
    if (panes.diagram && spare >= leastColumn + 100)
        placeInColumn(cutFromRight(board, leastColumn + (spare - leastColumn) / 3), panes);
    else
        placeUnderPanels(panes);
}

void TabLayout::placeInColumn(QRect column, const WatchPanes& panes) {
    if (panes.wordsHeight)
        words = cutFromBottom(column, std::min(panes.wordsHeight(column.width()), column.height() * 2 / 5));
    diagram = column;
}

void TabLayout::placeUnderPanels(const WatchPanes& panes) {
    constexpr int roomForCounters = 290;
    const bool underTable = rules.top() > 0;
    const int spare = std::max(0, board.width() - leastBoard);
    if (panes.diagram) {
        const int gained = cutFromRight(board, spare / 2).width();
        answer.setLeft(answer.left() - gained);
        diagram =
            cutFromBottom(answer, answer.height() - std::min(roomForCounters, answer.height() * 45 / 100));
    }
    if (!panes.wordsHeight)
        return;
    if (underTable) {
        table.setHeight(board.height() * 2 / 5);
        rules.setTop(table.height());
    } else {
        rules.setWidth(rules.width() + spare / 6);
        board.setLeft(rules.right() + 1);
    }
    words = cutFromBottom(rules, std::min(panes.wordsHeight(rules.width()), rules.height() * 2 / 3));
}

void TabLayout::placePanels(QSize size, bool withTable, Folds folds) {
    constexpr int leastTable = 300;
    constexpr int fullTable = 490;
    board = {{}, size};
    if (!folds.answer)
        answer = cutFromRight(board, answerWidth);
    const bool sideBySide = !withTable || board.width() >= fullTable + rulesWidth + leastBoard + 100;
    if (withTable) {
        // The table takes a third of what is to spare.
        const int kept =
            folds.rules ? std::max(leastBoard, size.height() * 4 / 5) : leastBoard; // as in the Play view
        const int room = board.width() - kept - (sideBySide && !folds.rules ? rulesWidth : 0);
        table = cutFromLeft(board, room < fullTable ? std::max(leastTable, room)
                                                    : fullTable + (room - fullTable) / 3);
    }
    if (!folds.rules)
        rules = sideBySide ? cutFromLeft(board, rulesWidth) : cutFromBottom(table, size.height() / 4);
}

} // namespace puzzlebench
