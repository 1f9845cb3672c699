#include "solvers/puzzles/equations/halves.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace puzzlebench::equations_test {

using namespace testing;

namespace {

QJsonObject fieldsOf(const QString& equations, QJsonObject fields = {}) {
    fields.insert("equations", QJsonArray::fromStringList(equations.split(';')));
    return fields;
}

PuzzlePtr posed(const QString& equations, const QJsonObject& fields = {}) {
    return make("equations", fieldsOf(equations, fields));
}

QJsonObject numbers(int lowest, int highest) {
    return {{"numbers", QJsonArray{lowest, highest}}};
}

QJsonObject pinned(const QString& key, const QJsonValue& which, int value) {
    return {{"pins", QJsonArray{QJsonObject{{key, which}, {"value", value}}}}};
}

QJsonObject edited(const Puzzle& puzzle, const QString& name, const QJsonValue& value) {
    QJsonObject fields = puzzle.draft().fields;
    puzzle.kind().edit(puzzle, name, value, fields);
    return fields;
}

/// Random equations over operands that the caller makes.
class Composer {
public:
    Composer(QRandomGenerator& random, std::function<QString()> operand)
        : random_(random), operand_(std::move(operand)) {}

    QString equations(int count) {
        QStringList texts;
        while (texts.size() < count) {
            const QString operators = random_.bounded(2) ? "++-" : "+-**/";
            QString text = side(random_.bounded(1, 4), operators);
            for (int more = random_.bounded(8) == 0 ? 2 : 1; more > 0; --more) {
                text += pick("===<>");
                text += side(random_.bounded(1, 3), operators);
            }
            texts.append(text);
        }
        return texts.join(';');
    }

    QString side(int operands, const QString& operators) {
        if (operands == 1)
            return random_.bounded(12) == 0 ? '-' + operand_() : operand_();
        const int left = random_.bounded(1, operands);
        QString text = side(left, operators);
        text += pick(operators);
        text += side(operands - left, operators);
        return random_.bounded(3) == 0 ? '(' + text + ')' : text;
    }

private:
    QChar pick(const QString& from) { return from[random_.bounded(from.size())]; }

    QRandomGenerator& random_;
    std::function<QString()> operand_;
};

/// Over boxes, or over words with hidden digits.
QString randomPowers(QRandomGenerator& random, bool boxes) {
    const QString others = boxes ? "123" : "ABC1";
    int marks = 0;
    const auto word = [&](int length) {
        QString places;
        while (places.size() < length)
            places += ++marks <= 4 && random.bounded(3) > 0 ? '?' : others[random.bounded(others.size())];
        return places;
    };
    Composer composer(random, [&] {
        const QString base = word(boxes ? 1 : random.bounded(1, 3));
        const QString exponent = QStringList{"2", "-1", "0", "31", word(1)}[random.bounded(5)];
        return random.bounded(3) == 0 ? base + '^' + exponent : base;
    });
    return composer.equations(random.bounded(1, 3));
}

} // namespace

class EquationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void counts_data() {
        QTest::addColumn<QString>("equations");
        QTest::addColumn<QJsonObject>("fields");
        QTest::addColumn<QByteArray>("count");
        const auto row = [](const char* name, const QString& equations, const QJsonObject& fields,
                            const QByteArray& count) { QTest::newRow(name) << equations << fields << count; };
        const QString huge = '1' + QString(400, '0');
        row("order matters", "? + ? = ?", numbers(1, 3), "2");
        row("typed signs", "□ × □ ÷ 2 == 4 − 1", numbers(1, 6), "4");
        row("fractions are exact", "1 / ? + 1 / ? + 1 / ? = 1", numbers(1, 9), "6");
        row("dividing by zero", "0 * (1 / ?) = 0", numbers(0, 2), "2");
        row("dividing by a division by zero", "1 / (1 / ?) < 5", numbers(0, 2), "2");
        row("a negative divisor", "1 / ? < 0", numbers(-3, 1), "3");
        row("a chain", "? < ? < ?", numbers(1, 6), "20");
        row("left to right", "? - 2 - 1 = 8 / 4 / 2", numbers(4, 4), "1");
        row("constants only", "1 + 1 = 2", {}, "1");
        row("false constants", "? < 5;1 / 0 = 1 / 0", {}, "0");
        row("past a double", "? * ? + 1 / " + huge + " > 6", numbers(1, 3), "2");
        row("a wide sum", huge + " * ? + ? = " + huge + " * 2 + 3", numbers(1, 5), "1");
        row("all 64 numbers", "? - ? = 63", numbers(1, 64), "1");
        row("a written digit uses nothing up", "1A + 10 = 2A", {}, "10");
        row("one letter may be 0", "A * 5 = A", {}, "1");
        row("no leading zero", "AB < 10", {}, "0");
        row("leading zeros", "AB < 10", {{"leadingZeros", true}}, "9");
        row("constants are in the base", "A + B = 10", {{"base", 16}}, "14");
        row("either case, any script", "σ + Σ = ς + 𐐨 + 𐐀", {}, "4");
        row("an accent typed apart", "é + e\u0301 = E", {}, "4");
        row("a power", "AB ^ 2 = CAB", {}, "1");
        row("two stars", "AB**2 = CAB", {}, "1");
        row("raised digits", "?² + ?² = ?²", {}, "6");
        row("a negative exponent", "?⁻² = 1 / 4", numbers(-3, 3), "2");
        row("powers go right to left, before a minus", "-2 ^ 3 ^ 2 = ?", numbers(-512, -500), "1");
        row("powers of zero", "0 ^ ? < 2", numbers(-2, 2), "3");
        row("powers past a double", "? ^ 400 + 1 > 7 ^ 400", numbers(1, 9), "3");
        row("an unknown exponent", "2 ^ AB = 1024 ^ 7", {}, "1");
        row("hidden digits", "3? + ?4 = 81", {}, "1");
        row("hidden digits repeat, and start with no 0", "?? < 100", {}, "90");
        row("a hidden digit beside letters", "A? = AB", {}, "81");
        row("a label is one digit", "?[1]?[1] < 50", {}, "4");
        row("a pinned hidden digit uses nothing up", "A? > 0", pinned("box", 1, 5), "9");
        row("a pinned box", "? + ? = ?", pinned("box", 3, 5), "4");
        row("a first letter pinned to 0", "AB > C", pinned("letter", "a", 0), "0");
    }

    void counts() {
        QFETCH(const QString, equations);
        QFETCH(const QJsonObject, fields);
        const PuzzlePtr puzzle = posed(equations, fields);
        QTEST(answerOf(*puzzle), "count");
        QCOMPARE(disagreementOn(*puzzle), "");
    }

    void famousPuzzles() {
        QCOMPARE(answerOf(*make("equations")), "64");
        QCOMPARE(listOf(*posed("send+more=MONEY")), QStringList{"9567 + 1085 = 10652"});
        QCOMPARE(listOf(*posed("ABCDE*4=EDCBA")), QStringList{"21978 * 4 = 87912"});
    }

    void linesAreCanonical() {
        QCOMPARE(listOf(*posed("(□−?)×-1==-1;?<-2", numbers(-3, -1))),
                 QStringList{"(-1 - (-2)) * -1 = -1; -3 < -2"});
        QCOMPARE(listOf(*posed("?² = 4", numbers(-2, 1))), QStringList{"(-2) ^ 2 = 4"});
        QCOMPARE(listOf(*posed("X + 1 = 10", {{"base", 16}})), QStringList{"F + 1 = 10"});
    }

    void countsPassSixtyFourBits() {
        const PuzzlePtr puzzle = posed(QString("? + ").repeated(63) + "? = 2080", numbers(1, 64));
        QCOMPARE(answerOf(*puzzle), toText(BigInt::factorial(64)).toLatin1());
    }

    void theAnswerShowsTheFirstSolution() {
        const PuzzlePtr classic = make("equations");
        QCOMPARE(solve(*classic).board, listSolutions(*classic, 1, 1).front());
    }

    void aCountStopsAtItsLimitInAVastSpace() {
        const PuzzlePtr puzzle = posed("? * ? + ? * ? + ? * ? + ? * ? > ?;? + ? = ?", numbers(1, 64));
        QVERIFY(solve(*puzzle, {.goal = Goal::Count, .limit = 1000}).cutShort);
    }

    void talliesKeepToTheMemoryBudget() {
        QVERIFY_THROWS_EXCEPTION(Stopped,
                                 solve(*make("equations", numbers(1, 64)), {.budget = {.bytes = 10'000}}));
    }

    void methodsAgreeOnRandomBoxes() {
        QRandomGenerator random(1);
        int solvable = 0;
        for (int round = 0; round < 300; ++round) {
            int boxes = 0;
            Composer composer(random, [&] {
                return random.bounded(4) > 0 && ++boxes <= 5 ? "?" : QString::number(random.bounded(6));
            });
            const int lowest = round % 10 == 0 ? 999'999'990 : random.bounded(-3, 3);
            QJsonObject fields =
                fieldsOf(composer.equations(random.bounded(1, 4)), numbers(lowest, lowest + 5));
            if (boxes > 0 && round % 4 == 0)
                fields["pins"] = pinned("box", std::min(boxes, 3), lowest + random.bounded(6)).value("pins");
            const PuzzlePtr puzzle = make("equations", fields);
            QCOMPARE(disagreementOn(*puzzle), "");
            solvable += answerOf(*puzzle) == "0" ? 0 : 1;
        }
        QVERIFY(solvable > 60);
    }

    void halvesAgreeOnOneLongEquation() {
        QRandomGenerator random(4);
        int solvable = 0;
        for (int round = 0; round < 200; ++round) {
            int boxes = 0;
            Composer composer(random, [&] {
                return random.bounded(6) > 0 && ++boxes <= 6 ? "?" : QString::number(random.bounded(4));
            });
            const QString operators = round % 2 == 0 ? "+-*" : "+-*/";
            QString text = composer.side(random.bounded(2, 6), operators);
            text += '=' + composer.side(random.bounded(1, 4), operators);
            const int lowest = random.bounded(-3, 2);
            QJsonObject fields = numbers(lowest, lowest + 6);
            if (boxes > 0 && round % 4 == 0)
                fields["pins"] = pinned("box", 1, lowest + random.bounded(7)).value("pins");
            const PuzzlePtr puzzle = posed(text, fields);
            const auto& system = static_cast<const equations::Equations&>(*puzzle);
            Monitor monitor(puzzle->start());
            const equations::Comparison comparison = comparisonsOf(system, monitor).front();
            QVERIFY(canMeetInTheMiddle(comparison, system));
            meetInTheMiddle(comparison, system, monitor);
            QCOMPARE(toText(monitor.frame().found).toLatin1(), answerOf(*puzzle, "permute"));
            solvable += monitor.frame().found > 0 ? 1 : 0;
        }
        QVERIFY(solvable > 100);
        QCOMPARE(answerOf(*posed("?*? + ?*? = ?*? + ?", numbers(1, 40))), "51442304");
    }

    void eliminationKeepsEverySolutionOfLinearSystems() {
        QRandomGenerator random(5);
        int solvable = 0;
        for (int round = 0; round < 200; ++round) {
            Composer composer(random, [&] { return QString("ABCDEF2"[random.bounded(7)]); });
            QStringList equations;
            for (int count = random.bounded(2, 5); count > 0; --count) {
                const QString left = composer.side(random.bounded(2, 4), "++-");
                equations.append(left + '=' + composer.side(2, "+"));
            }
            const PuzzlePtr puzzle = posed(equations.join(';'), {{"base", random.bounded(6, 8)}});
            QCOMPARE(disagreementOn(*puzzle), "");
            solvable += answerOf(*puzzle) == "0" ? 0 : 1;
        }
        QVERIFY(solvable > 30);
        const QString magic = "A+B+C+D = E+F+G+H = I+J+K+L = M+N+O+P = A+E+I+M = B+F+J+N = C+G+K+O = D+H+L+P "
                              "= A+F+K+P = D+G+J+M";
        QCOMPARE(answerOf(*posed(magic, {{"base", 16}})), "7040");
    }

    void methodsAgreeOnRandomWords() {
        QRandomGenerator random(2);
        int solvable = 0;
        for (int round = 0; round < 300; ++round) {
            const int longest = round % 10 == 0 ? 30 : 3;
            Composer composer(random, [&] {
                QString word;
                for (int length = random.bounded(1, longest + 1); length > 0; --length)
                    word += "AABBCCDD1"[random.bounded(9)];
                return word;
            });
            const QString equations = composer.equations(round % 5 == 1 ? 2 : 1);
            const PuzzlePtr puzzle =
                posed(equations, {{"base", random.bounded(4, 7)}, {"leadingZeros", round % 3 == 0}});
            QCOMPARE(disagreementOn(*puzzle), "");
            solvable += answerOf(*puzzle) == "0" ? 0 : 1;
        }
        QVERIFY(solvable > 60);
    }

    void methodsAgreeOnRandomPowersAndHiddenDigits() {
        QRandomGenerator random(3);
        int solvable = 0;
        for (int round = 0; round < 600; ++round) {
            const bool boxes = round % 3 == 0;
            QString equations = randomPowers(random, boxes);
            QJsonObject fields =
                boxes ? numbers(-2, 3) : QJsonObject{{"base", 4}, {"leadingZeros", round % 2 == 0}};
            if (!boxes)
                equations += ";1? > 0";
            if (!boxes && round % 5 == 0)
                fields["pins"] = pinned("box", 1, random.bounded(4)).value("pins");
            const PuzzlePtr puzzle = posed(equations, fields);
            QVERIFY2(disagreementOn(*puzzle).isEmpty(), qPrintable(equations));
            solvable += answerOf(*puzzle) == "0" ? 0 : 1;
        }
        QVERIFY(solvable > 100);
    }

    void readsColumns_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("line");
        QTest::newRow("a sum") << "  TO\n+ GO\n----\n OUT\n" << "TO + GO = OUT";
        QTest::newRow("under a title") << "Puzzle\n  TO\n+ GO\n====\n OUT\n====\n" << "TO + GO = OUT";
        QTest::newRow("spaced") << "    T O\n+   G O\n- - - -\n= O U T" << "TO + GO = OUT";
        QTest::newRow("one sign for many") << " A\n B\n+C\n──\nDE" << "A + B + C = DE";
        QTest::newRow("signs behind") << "AB +\nCD -\n E\n___\nFG" << "AB + CD - E = FG";
        QTest::newRow("a difference") << " ABC\n- CB\n----\n  DD" << "ABC - CB = DD";
        QTest::newRow("a product") << " AB\nx C\n---\nDDD" << "AB * C = DDD";
        QTest::newRow("stars") << "  3*\n+ *4\n----\n  81" << "3? + ?4 = 81";
        QTest::newRow("partial products") << "  AB\n× CD\n----\n  EF\n GH\n----\n IJF"
                                          << "AB * CD = IJF; AB * D = EF; AB * C = GH";
        QTest::newRow("filled with zeros") << "  AB\n× CD\n----\n  EF\n+GH0\n----\n IJF"
                                           << "AB * CD = IJF; AB * D = EF; AB * C0 = GH0";
        QTest::newRow("first digit first") << "  AB\n× CD\n----\n GH\n  EF\n----\n IJF"
                                           << "AB * CD = IJF; AB * D = EF; AB * C = GH";
        QTest::newRow("no line for 0") << "  AB\n×C0D\n----\n  EF\nGH\n----\nGHEF"
                                       << "AB * C0D = GHEF; AB * D = EF; AB * C = GH";
        QTest::newRow("hidden factors") << "  *7\nx 2*\n----\n  *1\n **\n----\n ***"
                                        << "?[1]7 * 2?[2] = ???; ?[1]7 * ?[2] = ?1; ?[1]7 * 2 = ??";
        QTest::newRow("two sums") << "A\n+B\n--\nC\n\nThe next\n\nD\n-E\n--\nF" << "A + B = C\nD - E = F";
        QTest::newRow("no arithmetic") << "P == Q" << "P = Q";
    }

    void readsColumns() {
        QFETCH(const QString, text);
        QFETCH(const QString, line);
        const Run run = runCli({"convert", "--to", "line"}, text.toUtf8());
        QCOMPARE(run.messages, "");
        QCOMPARE(run.output, line + '\n');
        QCOMPARE(runCli({"convert", "--to", "line"}, run.output.toUtf8()).output, run.output);
    }

    void partialProductsAreConditions() {
        const QByteArray skeleton = "  *7\nx 2*\n----\n  *1\n **\n----\n ***";
        QCOMPARE(runCli({"list"}, skeleton).output.count('\n'), 2);
        QVERIFY(runCli({"list"}, skeleton).output.contains("27 * 23 = 621; 27 * 3 = 81; 27 * 2 = 54"));
    }

    void unclearColumnsAreRefused() {
        const auto refusal = [](const char* text) {
            return runCli({"solve", "--puzzle", "equations"}, text).messages;
        };
        QVERIFY(refusal("AB\nCD\n--\nEF").contains("line 1: these lines have no sign"));
        QVERIFY(refusal("AB\nCD\n-E\n--\nFG").contains("not clear"));
        QVERIFY(refusal(" AB\nxCDE\n--\nFG\nHI\n--\nJJ").contains("line 4: the multiplier has 3 digits"));
    }

    void refusals_data() {
        QTest::addColumn<QJsonObject>("fields");
        QTest::addColumn<QString>("words");
        const auto row = [](const QString& equations, const char* words, const QJsonObject& fields = {}) {
            QTest::newRow(words) << fieldsOf(equations, fields) << words;
        };
        row("? = 1;? * (? + ? = ?", "equation 2, character 5: this \"(\" is never closed");
        row("? + ?) = ?", "character 6: this \")\" closes no");
        row("? ? = 3", "an operator is missing");
        row("? + = 3", "must come before \"=\"");
        row("? + 1 =", "must follow \"=\"");
        row("? + ?", "needs =, < or >");
        row("? = 1; ", "equation 2 is empty");
        row("? <= 3", "\"<=\" is not a comparison");
        row("? % 2 = 4", "\"%\" is not a box");
        row("A ^ (1 / 2) = B", "cannot hold a division");
        row("A ^ B ^ C = D", "limit of 100,000 digits");
        row("1" + QString("^1").repeated(200) + " = ?", "powers are past the limit");
        row("3x? = 12", "write * to multiply");
        row(QString(201, '?') + " = 1", "201 hidden digits are past the limit");
        row("? = 1,000", "write a thousand as 1000");
        row("? + x = 6", "do not mix");
        row("ABCDEF + GHIJ = K", "11 different letters");
        QString ideographs;
        for (int letter = 0; letter < 19'000; ++letter)
            ideographs += QChar(0x4e00 + letter);
        row(ideographs + " = 1", "19000 different letters");
        row("A + 8 = B", "no digit of base 8", {{"base", 8}});
        row("0A = B", "starts with 0");
        row("? + ? = ?", "3 boxes need 3", numbers(1, 2));
        row("? = 1", "lowest first", numbers(5, 2));
        row("? = 1", "numbers: 65 numbers are past the limit", numbers(0, 64));
        row(QString("? + ").repeated(64) + "? = 1", "65 boxes are past the limit");
        row(QString(101, '(') + '?' + QString(101, ')') + " = 1", "limit of 100 deep");
        row("? = " + QString(20'000, '1'), "characters are past the limit");
        row("? = 1", "box 2 is past", pinned("box", 2, 1));
        row("? = 1", "value 14 is past", pinned("box", 1, 14));
        row("A = 1", "\"Z\" is not one of the letters", pinned("letter", "Z", 1));
        row("A = 1", "name a \"letter\"", pinned("box", 1, 1));
        const QJsonArray twice{QJsonObject{{"box", 1}, {"value", 3}}, QJsonObject{{"box", 2}, {"value", 3}}};
        row("? < ?", "item 2: box 1 has the 3 already", {{"pins", twice}});
    }

    void refusals() {
        QFETCH(const QJsonObject, fields);
        QFETCH(const QString, words);
        const QString refusal = refusalOf("equations", fields);
        QVERIFY2(refusal.contains(words), qPrintable(refusal));
    }

    void theDeepestAndLongestAreAnswered() {
        QCOMPARE(answerOf(*posed(QString(100, '(') + '?' + QString(100, ')') + " = 1")), "1");
        QCOMPARE(answerOf(*posed("?" + QString("+1").repeated(9000) + " = 9002")), "1");
    }

    void otherFieldsFollowAnEdit() {
        const PuzzlePtr boxes = posed("? + ? = ?", pinned("box", 3, 13));
        QCOMPARE(edited(*boxes, "numbers", QJsonArray{1, 20})["pins"].toArray().size(), 1);
        QCOMPARE(edited(*boxes, "numbers", QJsonArray{1, 9})["pins"].toArray().size(), 0);
        QCOMPARE(edited(*boxes, "equations", QJsonArray{"A + B = C"})["pins"].toArray().size(), 0);
        QCOMPARE(edited(*boxes, "equations", QJsonArray{QString("? + ").repeated(14) + "? > 1"})["numbers"]
                     .toArray(),
                 QJsonArray({1, 15}));
        const PuzzlePtr words = posed("A + B = C", pinned("letter", "C", 9));
        QCOMPARE(make("equations", edited(*words, "equations", QJsonArray{"C > D"}))->start().front(), 9);
        QVERIFY(refusalOf("equations", edited(*words, "equations", QJsonArray{"ABCDEF > GHIJK"}))
                    .contains("11 different letters"));
    }

    void readsOnePuzzleALine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << QByteArray("TO + GO = OUT\n? + ? = 3; ? < 5\n");
        QTest::newRow("comments") << QByteArray("# a + b = c\n\nto+go=out # old\r\n?+?=3;?<5;\r\n");
        QTest::newRow("titles") << QByteArray("=== Week 3 ===\nDue 2024-01-02\nTO+GO=OUT\n?+?=3;?<5");
        QTest::newRow("commas") << QByteArray("\"TO + GO = OUT\",\n,\n? + ? = 3,? < 5\n");
        QTest::newRow("an x") << QByteArray("ABCD x 4 = DCBA\n? + ? = 3; ? X 1 < 5\n");
        QTest::newRow("tabs") << QByteArray("TO\t+\tGO\t=\tOUT\n? + ? = 3\t? < 5\n");
    }

    void readsOnePuzzleALine() {
        QFETCH(const QByteArray, text);
        const Run run = runCli({"solve"}, text);
        QCOMPARE(run.messages, "");
        QCOMPARE(run.output, "1\n4\n");
    }

    void aBadLineKeepsItsPlace() {
        const Run run = runCli({"solve"}, "SEND + MORE\nTO + GO = OUT\nnotes\n? = 1,000 + ? = ?\n");
        QCOMPARE(run.output, "invalid\n1\ninvalid\ninvalid\n");
        QVERIFY(run.messages.contains("line 3"));
        QCOMPARE(run.status, 1);
    }

    void otherTextIsNotClaimed() {
        for (const char* text :
             {"1 2 3\n", "####\n#..#\n", "+===+===+\n", "Level=3\n", "<day>2024-01-02</day>\n"})
            QVERIFY2(!runCli({"convert", "--to", "puzzle"}, text).output.contains("equations"), text);
    }

    void aLineRefusesWhatItWouldLose() {
        QCOMPARE(runCli({"convert", "--to", "line"}, "a+b==c;a<b").output, "A + B = C; A < B\n");
        QVERIFY(runCli({"convert", "--to", "line", "--set", "base=8"}, "a+b=c").messages.contains("base"));
    }
};

const bool added = testing::addSuite<EquationsTest>("equations");

} // namespace puzzlebench::equations_test

#include "equations_test.moc"
