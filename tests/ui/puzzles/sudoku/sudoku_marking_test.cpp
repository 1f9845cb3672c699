#include "tests/support/solving.h"
#include "tests/support/suite.h"
#include "tests/ui_support/user.h"
#include "ui/puzzles/sudoku/drawing/mark_places.h"
#include "ui/puzzles/sudoku/editing/editor.h"

#include <QApplication>
#include <QClipboard>
#include <QJsonDocument>
#include <QTest>

namespace puzzlebench::sudoku_marking_test {

using namespace testing;

namespace {

// The solution is 1234 3412 2143 4321.
const QString smallGame =
    R"({"format": 1, "puzzle": "sudoku", "box": [2, 2], "grid": ["1.3.", ".4..", "2..3", "..2."]})";

sudoku::Game& gameOf(User& user) {
    return static_cast<sudoku::SudokuEditor&>(user.tab().board().editor()).game();
}

QPoint pixelOfMark(User& user, int cell, int digit) {
    const sudoku::MarkPlaces places(gameOf(user).geometry(), gameOf(user).annotations(), cell);
    return user.tab().board().toPixels(places.anchor(digit)).center().toPoint();
}

void addViews() {
    QTest::addColumn<bool>("playing");
    QTest::newRow("workbench") << false;
    QTest::newRow("play") << true;
}

void begin(User& user) {
    QFETCH(const bool, playing);
    user.paste(smallGame);
    if (playing)
        user.press(Qt::Key_F2);
}

} // namespace

class SudokuMarkingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cornerMarksStandBesidePencilMarksAndRuleNothingOut_data() { addViews(); }
    void cornerMarksStandBesidePencilMarksAndRuleNothingOut() {
        User user("sudoku");
        begin(user);
        user.dragOver({6, 7});
        user.press(Qt::Key_1, Qt::ShiftModifier);
        user.clickSpot(7);
        user.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(user.field("corners")[1], ". . 1 1");
        QCOMPARE(user.field("marks")[1], ". . . 2");
        QCOMPARE(user.tab().board().editor().spotName(7), "r2c4: marked 2; corner marks 1");
        QCOMPARE(user.field("struck"), QJsonArray());
        user.press(Qt::Key_Delete);
        QCOMPARE(user.field("corners")[1], ". . 1 1");
        user.press(Qt::Key_Delete);
        QCOMPARE(user.field("corners")[1], ". . 1 .");
        user.type("x2");
        QCOMPARE(user.field("corners")[1], ". . 1 2");
    }

    void cellsAreChosenAllAtOnceOrByLikeness_data() { addViews(); }
    void cellsAreChosenAllAtOnceOrByLikeness() {
        User user("sudoku");
        begin(user);
        user.doubleClickSpot(2);
        QCOMPARE(gameOf(user).chosen(), sudoku::Cells({2, 11}));
        user.clickButton("Colours");
        user.type("12");
        user.clickSpot(4);
        user.type("2");
        QCOMPARE(user.field("colours"), QJsonArray({". . AB .", "B . . .", ". . . AB", ". . . ."}));
        user.doubleClickSpot(4);
        QCOMPARE(gameOf(user).chosen(), sudoku::Cells({2, 4, 11}));
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.field("colours"), QJsonArray());
    }

    void marksAreColouredAndJoinedByLines_data() { addViews(); }
    void marksAreColouredAndJoinedByLines() {
        User user("sudoku");
        begin(user);
        user.clickButton("Automatic marks");
        user.clickButton("Colours");
        user.clickButton("On marks");
        user.clickButton("■");
        QWidget* board = user.tab().board().viewport();
        QTest::mouseClick(board, Qt::LeftButton, {}, pixelOfMark(user, 7, 2));
        QCOMPARE(user.field("markColours"), "r2c4-2:B");
        user.clickButton("Pen");
        user.clickButton("Dashed");
        QTest::mouseClick(board, Qt::LeftButton, {}, pixelOfMark(user, 7, 2));
        QTest::mouseClick(board, Qt::LeftButton, {}, pixelOfMark(user, 3, 2));
        user.clickButton("Solid");
        user.dragOver({0, 5});
        QCOMPARE(user.field("lines"), "r1c4-2~r2c4-2:C r1c1=r2c2:C");
        user.dragOver({5, 0});
        QCOMPARE(user.field("lines"), "r1c4-2~r2c4-2:C");
        user.clickSpot(3, Qt::RightButton);
        QCOMPARE(user.field("lines"), "");
    }

    void nothingInACellCoversAnythingElse() {
        Dice dice(3);
        for (const char* clues :
             {"[]", R"([{"rule": "quadruple", "cells": "r1c1 r1c2 r2c1 r2c2", "digits": [1]}])"}) {
            const PuzzlePtr puzzle = make("sudoku", {{"clues", QJsonDocument::fromJson(clues).array()}});
            const sudoku::Geometry geometry(static_cast<const sudoku::Sudoku&>(*puzzle).layout(), 0, false);
            for (int round = 0; round < 300; ++round) {
                const auto some = [&] {
                    return static_cast<sudoku::Digits>(dice.roll(3) == 0 ? 0 : dice.roll(512));
                };
                const sudoku::Annotations cell{.marks = {some()}, .corners = {some()}, .colours = {some()}};
                const sudoku::MarkPlaces places(geometry, cell, 0);
                std::vector<QRectF> taken;
                for (int digit = 1; digit <= 9; ++digit)
                    for (const auto& [set, place] : {std::pair(cell.marks[0], &sudoku::MarkPlaces::mark),
                                                     {cell.corners[0], &sudoku::MarkPlaces::corner},
                                                     {cell.colours[0], &sudoku::MarkPlaces::sign}}) {
                        if (!(set & sudoku::only(digit)))
                            continue;
                        const QRectF whole = (places.*place)(digit);
                        const QRectF figure =
                            whole.adjusted(0.01, whole.height() * 0.12, -0.01, -whole.height() * 0.12);
                        QVERIFY(geometry.cell(0).contains(figure));
                        QVERIFY(std::ranges::none_of(
                            taken, [&](const QRectF& other) { return other.intersects(figure); }));
                        taken.push_back(figure);
                    }
            }
        }
    }

    void clashesAndWrongEntriesShowOnlyWhereWanted_data() { addViews(); }
    void clashesAndWrongEntriesShowOnlyWhereWanted() {
        User user("sudoku");
        begin(user);
        const auto faults = [&] { return std::any_cast<sudoku::Annotations>(user.scene().notes).faults; };
        user.clickSpot(1);
        user.type("1");
        QCOMPARE(faults(), sudoku::Cells({0, 1}));
        user.clickButton("Show clashes");
        QCOMPARE(faults(), sudoku::Cells());
        QCOMPARE(user.tab().board().editor().spotName(1), "r1c2: 1");
        user.clickButton("Check entries");
        QTRY_COMPARE(faults(), sudoku::Cells({1}));
        user.type("2");
        QCOMPARE(faults(), sudoku::Cells());
    }

    void aReplayShowsMarksToo_data() { addViews(); }
    void aReplayShowsMarksToo() {
        User user("sudoku");
        begin(user);
        user.clickSpot(7);
        user.press(Qt::Key_1, Qt::ShiftModifier);
        user.type("2");
        user.chooseMore("Replay My Moves");
        QCOMPARE(user.read("replay-count"), "Move 0 of 2");
        QTRY_COMPARE(user.read("replay-count"), "Move 2 of 2");
        user.clickSpot(1);
        QCOMPARE(user.read("replay-count"), "");
        QCOMPARE(user.field("entries")[1], "...2");
    }

    void copyGivesALineWhereThatHoldsThePuzzle() {
        User user("sudoku");
        user.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), user.puzzle().describe(user.puzzle().start()));
        user.clickButton("Diagonals");
        user.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().contains("diagonals"));
    }

    void theKeyForRegionsIsNotTakenByTheJudge() {
        User user("sudoku");
        user.press(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(static_cast<sudoku::SudokuEditor&>(user.tab().board().editor()).mode(),
                 sudoku::SudokuEditor::Mode::Regions);
    }
};

const bool added = testing::addSuite<SudokuMarkingTest>("sudoku_marking");

} // namespace puzzlebench::sudoku_marking_test

#include "sudoku_marking_test.moc"
