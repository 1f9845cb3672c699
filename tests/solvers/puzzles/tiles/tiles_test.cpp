#include "solvers/files/text_source.h"
#include "solvers/puzzles/tiles/formats/formats.h"
#include "solvers/puzzles/tiles/model/puzzle.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QTest>

#include <set>

namespace puzzlebench::tiles_test {

using namespace testing;

namespace {

QJsonObject boardOf(int rows, int columns, const QString& tiles, QJsonObject more = {}) {
    more.insert("rows", rows);
    more.insert("columns", columns);
    more.insert("tiles", QJsonArray::fromStringList(tiles.split(' ', Qt::SkipEmptyParts)));
    return more;
}

QJsonObject pin(int row, int column, int tile, int turns = 0) {
    return {{"row", row}, {"column", column}, {"tile", tile}, {"turns", turns}};
}

QString turnedText(const QString& tile, int turns) {
    return tile.right(turns) + tile.left(4 - turns);
}

/// Cuts a random picture into tiles, so that it can be put together, and then may spoil one edge.
QJsonObject randomPuzzle(QRandomGenerator& random, int rows, int columns, int colours) {
    const bool rotate = random.bounded(2) == 1;
    const QString rim = QStringList{"", "", "R", "X"}[random.bounded(4)];
    const auto edge = [&](bool outer) {
        return outer && !rim.isEmpty() ? rim : QString("RGBYOP").mid(random.bounded(colours), 1);
    };
    QStringList tiles;
    for (int cell = 0; cell < rows * columns; ++cell) {
        const int column = cell % columns;
        QString tile = cell < columns ? edge(true) : tiles[cell - columns].mid(2, 1);
        tile += edge(column == columns - 1);
        tile += edge(cell / columns == rows - 1);
        tiles.append(tile + (column == 0 ? edge(true) : tiles.last().mid(1, 1)));
    }
    if (random.bounded(6) == 0)
        tiles.last().replace(0, 1, "G");
    QJsonArray pins;
    for (int cell = 0; cell < rows * columns; ++cell) {
        const int turns = rotate ? random.bounded(4) : 0;
        tiles[cell] = turnedText(tiles[cell], (4 - turns) % 4);
        if (random.bounded(8) == 0)
            pins.append(pin(cell / columns + 1, cell % columns + 1, cell + 1, turns));
    }
    return boardOf(rows, columns, tiles.join(' '),
                   {{"rotate", rotate}, {"rim", rim.isEmpty() ? QJsonValue() : rim}, {"pins", pins}});
}

/// Places every single tile in every way, with none of the model's designs, faces or demands.
class BruteForce {
public:
    explicit BruteForce(const QJsonObject& fields)
        : fields_(fields),
          rows_(fields["rows"].toInt()),
          columns_(fields["columns"].toInt()),
          used_(rows_ * columns_) {
        place();
    }

    long placements = 0;
    std::set<QString> pictures;

private:
    void place() {
        if (laid_.size() == rows_ * columns_) {
            ++placements;
            pictures.insert(laid_.join(' '));
            return;
        }
        for (int tile = 0; tile < rows_ * columns_; ++tile) {
            if (used_[tile])
                continue;
            used_[tile] = true;
            for (const QString& face : facesOf(tile)) {
                if (!fits(face))
                    continue;
                laid_.append(face);
                place();
                laid_.removeLast();
            }
            used_[tile] = false;
        }
    }

    std::set<QString> facesOf(int tile) const {
        const QString text = fields_["tiles"][tile].toString();
        for (const QJsonValue held : fields_["pins"].toArray()) {
            const bool here =
                (held["row"].toInt() - 1) * columns_ + held["column"].toInt() - 1 == laid_.size();
            const bool thisTile = held["tile"].toInt() == tile + 1;
            if (here && thisTile)
                return {turnedText(text, held["turns"].toInt())};
            if (here || thisTile)
                return {};
        }
        if (!fields_["rotate"].toBool())
            return {text};
        return {text, turnedText(text, 1), turnedText(text, 2), turnedText(text, 3)};
    }

    bool fits(const QString& face) const {
        const qsizetype cell = laid_.size();
        const QString rim = fields_["rim"].toString();
        const auto onRim = [&](int side) { return rim.isEmpty() || face[side] == rim[0]; };
        return (cell < columns_ ? onRim(0) : face[0] == laid_[cell - columns_][2]) &&
               (cell % columns_ == 0 ? onRim(3) : face[3] == laid_.last()[1]) &&
               (cell % columns_ < columns_ - 1 || onRim(1)) && (cell / columns_ < rows_ - 1 || onRim(2));
    }

    QJsonObject fields_;
    int rows_;
    int columns_;
    std::vector<bool> used_;
    QStringList laid_;
};

PuzzlePtr edited(const PuzzlePtr& before, const QString& name, const QJsonValue& value) {
    Draft draft = before->draft();
    before->kind().edit(*before, name, value, draft.fields);
    return validate(draft);
}

QByteArray alike(const char* tile, int copies, const char* separator = " ") {
    return QByteArrayList(copies, tile).join(separator);
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knownCounts_data() {
        QTest::addColumn<QJsonObject>("fields");
        QTest::addColumn<QByteArray>("answer");
        const auto row = [](const char* name, const QJsonObject& fields, const QByteArray& answer) {
            QTest::newRow(name) << fields << answer;
        };
        row("classic", {}, "732");
        row("classic pictures", {{"count", "pictures"}}, "122");
        row("twelve alike", boardOf(4, 3, alike("GGGG", 12)), "479001600");
        row("past 64 bits", boardOf(5, 5, alike("RRRR", 25)), "15511210043330985984000000");
        row("either case", boardOf(1, 2, "rgby BYRG"), "2");
        row("four turns", boardOf(1, 1, "RGBY", {{"rotate", true}}), "4");
        row("turns that look alike", boardOf(1, 1, "RGRG", {{"rotate", true}}), "2");
        row("a rim that no tile has", {{"rim", "z"}}, "0");
        row("a pin holds one of the equal tiles",
            boardOf(2, 2, alike("GGGG", 4), {{"pins", QJsonArray{pin(1, 2, 3)}}}), "6");
        // Each row and each column may start either way round.
        row("diagonal halves", boardOf(3, 4, alike("BBYY", 12), {{"rotate", true}, {"count", "pictures"}}),
            "128");
    }
    void knownCounts() {
        QFETCH(const QJsonObject, fields);
        QFETCH(const QByteArray, answer);
        for (const Method& method : tiles::kind().methods)
            if (!method.bruteForce)
                QCOMPARE(answerOf(*make("tiles", fields), method.name), answer);
    }

    void smallBoardsMatchBruteForce() {
        QRandomGenerator random(1);
        for (int round = 0; round < 120; ++round) {
            const int rows = random.bounded(1, 5);
            const int columns = random.bounded(1, std::min(4, 6 / rows) + 1);
            const QJsonObject fields = randomPuzzle(random, rows, columns, rows * columns > 4 ? 4 : 2);
            const BruteForce expected(fields);
            const PuzzlePtr puzzle = make("tiles", fields);
            QCOMPARE(answerOf(*puzzle), QByteArray::number(expected.placements));
            QStringList listed = listOf(*puzzle);
            listed.sort();
            QCOMPARE(listed, QStringList(expected.pictures.begin(), expected.pictures.end()));
            QCOMPARE(disagreementOn(*puzzle), "");
        }
    }

    void methodsAgreeOnLargerBoards() {
        QRandomGenerator random(2);
        for (const auto& [rows, columns] : {std::pair{3, 3}, {2, 4}, {4, 2}, {3, 3}, {1, 7}})
            for (int round = 0; round < 4; ++round)
                QCOMPARE(disagreementOn(*make("tiles", randomPuzzle(random, rows, columns, 6))), "");
    }

    void theSweepCountsPicturesPast64Bits() {
        // Only G can touch all along the row, so the designs go in any order, and turned, either way up.
        QStringList row;
        for (const char* design : {"RGBG", "YGOG", "PGQG", "SGTG"})
            row.append(alike(design, 8));
        const QJsonObject fields = boardOf(1, 32, row.join(' '), {{"count", "pictures"}});
        const BigInt orders = BigInt::factorial(32) / (BigInt(40320) * 40320 * 40320 * 40320);
        QVERIFY(solve(*make("tiles", fields), {.method = "sweep"}).count == orders);
        QJsonObject turning = fields;
        turning.insert("rotate", true);
        QVERIFY(solve(*make("tiles", turning), {.method = "sweep"}).count == orders << 32);
    }

    void theLargestBoardIsCounted() {
        const PuzzlePtr plain = make("tiles", boardOf(32, 32, alike("RRRR", 1024)));
        for (const char* method : {"backtrack", "sweep"})
            QVERIFY(solve(*plain, {.method = method}).count == BigInt::factorial(1024));
        QVERIFY(plain->refusal(tiles::kind().method("halves")).contains("limit"));
    }

    void halvesTakes64DifferentTiles() {
        QJsonArray chain;
        for (int tile = 0; tile < 64; ++tile) {
            const int row = tile / 8;
            const int column = tile % 8;
            const auto edge = [](int line, int along) {
                return line % 8 == 0 ? 0 : (line - 1) * 8 + along + 1;
            };
            chain.append(QJsonArray{edge(row, column), edge(column + 1, row), edge(row + 1, column),
                                    edge(column, row)});
        }
        const PuzzlePtr puzzle = make("tiles", {{"rows", 8}, {"columns", 8}, {"tiles", chain}, {"rim", 0}});
        QCOMPARE(answerOf(*puzzle, "halves"), "1");
        QCOMPARE(disagreementOn(*puzzle), "");
    }

    void numbersAreListedWithCommas() {
        const QJsonArray numbered{QJsonArray{0, 12, 0, 0}, QJsonArray{0, 0, 0, "12"}};
        QCOMPARE(listOf(*make("tiles", {{"rows", 1}, {"columns", 2}, {"tiles", numbered}, {"rim", 0}})),
                 QStringList{"0,12,0,0 0,0,0,12"});
    }

    void theOtherCountIsAFact() {
        QCOMPARE(solve(*make("tiles")).facts.front().value, "122");
        QCOMPARE(solve(*make("tiles", {{"count", "pictures"}})).facts.front().value, "732");
    }

    void pinsThatClashAreNamed() {
        const PuzzlePtr puzzle = make("tiles", {{"pins", QJsonArray{pin(1, 1, 1), pin(1, 2, 5)}}});
        QCOMPARE(disagreementOn(*puzzle), "");
        QCOMPARE(solve(*puzzle).answer, "0");
        QVERIFY(solve(*puzzle).remark.contains("r1c1, r1c2"));
    }

    void tablesKeepToTheMemoryBudget() {
        for (const char* method : {"halves", "sweep"})
            QVERIFY_THROWS_EXCEPTION(Stopped,
                                     solve(*make("tiles"), {.method = method, .budget = {.bytes = 1000}}));
    }

    void autoMergesWhereThereIsMuchToMerge() {
        const QString twoDesigns = alike("BBYY", 24) + ' ' + alike("BYBY", 12);
        QCOMPARE(chooseMethod(*make("tiles", boardOf(6, 6, twoDesigns, {{"rotate", true}})), {}).name,
                 "dense");
        QRandomGenerator random(3);
        QCOMPARE(chooseMethod(*make("tiles", randomPuzzle(random, 32, 32, 6)), {}).name, "tables");
    }

    void halvesEndsOnAPictureAndItsTotal() {
        const PuzzlePtr classic = make("tiles");
        const Outcome outcome = solve(*classic, {.method = "halves"});
        QVERIFY(listOf(*classic).contains(classic->describe(outcome.board)));
        QCOMPARE(outcome.board[static_cast<const tiles::Tiles&>(*classic).ledger().total()], 122);
    }

    void badFieldsAreRefused_data() {
        QTest::addColumn<QJsonObject>("fields");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* message, const QJsonObject& fields) {
            QTest::newRow(message) << fields << message;
        };
        row("tiles: the list has 12 tiles, and a board of 5 × 3 needs 15", {{"rows", 5}});
        row("columns: 33 is past the limit", {{"columns", 33}});
        row("tile 2: \"RGB\" is not four letters", boardOf(1, 2, "RGBY RGB"));
        row("tile 1: it has 3 edges",
            {{"rows", 1}, {"columns", 1}, {"tiles", QJsonArray{QJsonValue(QJsonArray{1, 2, 3})}}});
        row("do not mix",
            {{"rows", 1}, {"columns", 2}, {"tiles", QJsonArray{"RGBY", QJsonArray{1, 2, 3, 4}}}});
        row("rim: \"red\" is not one letter", {{"rim", "red"}});
        row("pins: item 1: row 5 is past the limit", {{"pins", QJsonArray{pin(5, 1, 1)}}});
        row("r1c1 has a pin already", {{"pins", QJsonArray{pin(1, 1, 1), pin(1, 1, 2)}}});
        row("tile 1 is pinned already", {{"pins", QJsonArray{pin(1, 1, 1), pin(2, 1, 1)}}});
        row("tiles may not be turned", {{"pins", QJsonArray{pin(1, 1, 1, 2)}}});
        QJsonArray colourful;
        for (int tile = 0; tile < 17; ++tile)
            colourful.append(QJsonArray{4 * tile, 4 * tile + 1, 4 * tile + 2, 4 * tile + 3});
        row("68 colours are past the limit of 64", {{"rows", 1}, {"columns", 17}, {"tiles", colourful}});
    }
    void badFieldsAreRefused() {
        QFETCH(const QJsonObject, fields);
        QFETCH(const QString, message);
        QVERIFY2(refusalOf("tiles", fields).contains(message), qPrintable(refusalOf("tiles", fields)));
    }

    void theFormKeepsThePuzzleValid() {
        const QJsonArray pins{pin(1, 1, 1), pin(2, 2, 2, 1), pin(1, 3, 3), pin(2, 1, 12)};
        const PuzzlePtr before = make("tiles", {{"rotate", true}, {"pins", pins}});
        const auto pinsOf = [](const PuzzlePtr& puzzle) { return puzzle->draft().fields["pins"].toArray(); };
        QCOMPARE(pinsOf(edited(before, "columns", 2)), (QJsonArray{pins[0], pins[1]}));
        QCOMPARE(pinsOf(edited(before, "rotate", false)), (QJsonArray{pins[0], pins[2], pins[3]}));
        QCOMPARE(edited(edited(before, "columns", 32), "columns", 3)->draft().fields, before->draft().fields);
        QVERIFY_THROWS_EXCEPTION(InputError, edited(before, "rows", 33));
    }

    void judgeInput_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& input, const QString& output,
                            const char* message = "") { QTest::newRow(name) << input << output << message; };
        const QByteArray all = alike("GGGG", 12) + '\n';
        const QByteArray none = alike("RGBY", 12) + '\n';
        const QString both = "Case 1: 479001600\nCase 2: 0\n";
        row("plain", "2\n" + all + none, both);
        row("one line", "2 " + all.trimmed() + ' ' + none, both);
        row("a tile a line", "2\n" + alike("GGGG", 12, "\n") + '\n' + alike("RGBY", 12, "\n"), both);
        row("as typed", "Round 7\r\n2016\r\n\r\n2,,\r\n" + alike("gggg", 12, ";") + "\r\n# none\r\n" + none,
            both);
        row("one case alone", all, "Case 1: 479001600\n");
        row("a bad letter", "2\n" + alike("GGGG", 11) + " GGXG\n" + none, "Case 1: invalid\nCase 2: 0\n",
            "line 2: \"GGXG\"");
        row("a short line", "2\n" + alike("GGGG", 11) + '\n' + none, "Case 1: invalid\nCase 2: 0\n",
            "case 1 has 11 tiles");
        row("a short paragraph", "2\nGGGG\nGGGG\n\n" + none, "Case 1: invalid\nCase 2: 0\n",
            "case 1 has 2 tiles");
        row("no telling where", "2\n" + alike("GGGG", 23, "\n"), "Case 1: invalid\n", "23 tiles");
        row("cut off", "3\n" + all + none, both + "Case 3: invalid\n", "ends after case 2");
        row("one too many", "1\n" + all + none, "Case 1: 479001600\nCase 2: invalid\n", "still has 12 tiles");
        row("no number", all + none, "", "number of cases is missing");
        row("a NUL in the number", QByteArray("2") + '\0' + "7\n" + all + none, "",
            "number of cases is missing");
        row("a short line after a whole one", "3\n" + all + alike("GGGG", 11) + '\n' + none,
            "Case 1: 479001600\nCase 2: invalid\nCase 3: 0\n", "line 3: case 2 has 11 tiles");
        row("a whole line, then any lines", "3\n" + all + "RGBY\n" + alike("RGBY", 11) + ' ' + all,
            both + "Case 3: 479001600\n");
        row("too many cases to hold", "100001\n" + QByteArray("GGGG\n").repeated(1'200'012), "",
            "line 2: tiles: from here on, the lines do not show where each case of 12 ends; such input has a "
            "limit of 100,000 cases");
    }
    void judgeInput() {
        QFETCH(const QByteArray, input);
        QFETCH(const QString, output);
        QFETCH(const QString, message);
        const Run run = runCli({"solve"}, input);
        QCOMPARE(run.output, output);
        QCOMPARE(run.status, message.isEmpty() ? 0 : 1);
        QVERIFY2(run.messages.contains(message), qPrintable(run.messages));
    }

    void judgeCasesStream_data() {
        QTest::addColumn<QByteArray>("oneCase");
        QTest::newRow("a line") << alike("RGBY", 12) + '\n';
        QTest::newRow("a paragraph") << alike("RGBY", 12, "\n") + "\n\n";
        QTest::newRow("four lines") << (alike("RGBY", 3) + '\n').repeated(4);
    }
    void judgeCasesStream() {
        QFETCH(const QByteArray, oneCase);
        constexpr int cases = 4500;
        QByteArray input = QByteArray::number(cases) + '\n' + oneCase.repeated(cases);
        QBuffer buffer(&input);
        QVERIFY(buffer.open(QIODevice::ReadOnly));
        TextSource source(buffer);
        std::vector<qint64> bytesRead;
        tiles::judgeFormat().read(source, [&](const Entry& entry) {
            bytesRead.push_back(buffer.pos());
            QVERIFY(!entry.error && entry.oneOfMany);
            QCOMPARE(entry.label, QString("Case %1").arg(bytesRead.size()));
        });
        QCOMPARE(std::ssize(bytesRead), cases);
        QVERIFY(bytesRead.front() < input.size() / 3);
        QVERIFY(bytesRead[cases / 2] < input.size());
    }

    void theJudgesFormHoldsOnlyItsOwnPuzzles() {
        const QByteArray clean = "2\n" + alike("GGGG", 12) + '\n' + alike("RGBY", 12) + '\n';
        QCOMPARE(runCli({"convert", "--to", "judge"}, clean.toLower()).output, clean);
        QCOMPARE(runCli({"convert", "--to", "judge", "--set", "rotate=true"}, clean).status, 1);
    }
};

const bool added = testing::addSuite<TilesTest>("tiles");

} // namespace puzzlebench::tiles_test

#include "tiles_test.moc"
