#include "solvers/catalogue.h"
#include "solvers/collection/loading.h"
#include "solvers/collection/ordering.h"
#include "solvers/collection/table_run.h"
#include "solvers/collection/writing.h"
#include "solvers/files/document_format.h"
#include "solvers/files/text_source.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

namespace puzzlebench::collection_test {

using namespace collection;

namespace {

/// A kind whose puzzle is a number, and whose answer is its double. 0 never ends, 666 spoils a bulk, and 13
/// is refused.
class Doubling : public Puzzle {
public:
    explicit Doubling(const Fields& fields) : Puzzle(fields), number(fields.integer("number")) {}
    Board start() const override { return {}; }
    QStringList rankMethods(Goal /*goal*/) const override { return {"add"}; }
    QString refusal(const Method& /*method*/) const override { return number == 13 ? "past the limit" : ""; }

    qint64 number;
};

std::atomic<int> solvedInBulk = 0;
std::function<void()> onEndlessTurn;

void add(const Doubling& puzzle, Monitor& monitor) {
    if (puzzle.number == 0) {
        onEndlessTurn();
        while (true)
            monitor.work();
    }
    monitor.addFound(2 * static_cast<long>(puzzle.number));
}

void readNumbers(TextSource& source, const EntrySink& sink) {
    while (const auto line = source.next())
        if (line->text.toInt() >= 100)
            sink({.line = line->number, .shorthand = line->text.toLatin1()});
        else
            sink({.draft = {.fields = {{"number", line->text}}}, .line = line->number, .label = line->text});
}

std::vector<BatchAnswer> doubleAll(std::span<const QByteArray> puzzles, const BatchRequest& /*request*/,
                                   RunControl& /*control*/) {
    if (std::ranges::count(puzzles, "666") > 0)
        throw Stopped("out of time");
    std::vector<BatchAnswer> answers;
    for (const QByteArray& text : puzzles)
        answers.push_back({.answer = QByteArray::number(2 * text.toInt()), .seconds = text.toInt() * 1e-6});
    solvedInBulk += static_cast<int>(puzzles.size());
    return answers;
}

qint64 numberOf(const Puzzle& puzzle) {
    return static_cast<const Doubling&>(puzzle).number;
}

const Kind& doubling() {
    static const Kind kind{
        .id = "doubling",
        .answerLabel = "Double",
        .fields = {{.name = "number", .type = Field::Type::Integer, .classic = 1, .most = 1'000'000}},
        .methods = {{.name = "add", .run = runs(add), .watchable = true}},
        .formats =
            {{.name = "line",
              .recognise = [](TextSource&) { return true; },
              .read = readNumbers,
              .write = [](const Puzzle& puzzle) { return QByteArray::number(numberOf(puzzle)).append('\n'); },
              .title = "Line"}},
        .build = builds<Doubling>,
        .batch = {
            .expand = [](QByteArrayView text) { return QJsonObject{{"number", QString::fromLatin1(text)}}; },
            .shorthandOf =
                [](const Puzzle& puzzle) {
                    return numberOf(puzzle) >= 100 ? QByteArray::number(numberOf(puzzle)) : QByteArray();
                },
            .solve = doubleAll},
        .columns = {
            {.label = "Last digit",
             .measure = [](const Puzzle& puzzle,
                           RunControl&) { return std::vector{static_cast<double>(numberOf(puzzle) % 10)}; }},
            {.label = "Third",
             .decimals = 1,
             .action = "Divide All",
             .measure = [](const Puzzle& puzzle, RunControl&) -> std::vector<double> {
                 if (numberOf(puzzle) == 13)
                     return {};
                 return {static_cast<double>(numberOf(puzzle)) / 3};
             }}}};
    return kind;
}

enum : int { LastDigit = 2, Third, Double, Time };

Loaded load(const QByteArray& text, const Catalogue& kinds = catalogue()) {
    Progress progress;
    return Loader{kinds}.text(text, progress);
}

Table numbers(QByteArray text) {
    return *load(text.replace(' ', '\n'), {&doubling()}).table;
}

void solveAll(Table& table, const QString& method = automaticMethod) {
    Progress progress;
    table.prepareToSolve(method);
    TableRun{table, {}, progress}.solve();
}

QString cells(const Table& table, int column, const Query& query = {}) {
    QStringList texts;
    for (const Row row : arrange(table, query))
        texts.append(table.shown(row, column));
    return texts.join(' ');
}

QString admitted(const Table& table, int column, const QString& condition) {
    return cells(table, Table::puzzleColumn, {.filters = {Filter(table, column, condition)}});
}

QByteArray written(const Table& table, const std::function<void(const Writer&, const ByteSink&)>& write) {
    Progress progress;
    QByteArray bytes;
    const std::vector<Row> rows = arrange(table, {});
    write({table, rows, progress}, [&](const QByteArray& piece) { bytes += piece; });
    return bytes;
}

QByteArray csvOf(const Table& table) {
    return written(table, &Writer::csv);
}

QByteArray puzzlesOf(const Table& table, const Format* format) {
    return written(table, [&](const Writer& writer, const ByteSink& sink) { writer.puzzles(format, sink); });
}

QString failureOf(const std::function<void()>& act) {
    try {
        act();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace

class CollectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBadLineIsMarkedAndTheRestAreRead() {
        const Loaded loaded = load("x\n7\n-4\n123\n", {&doubling()});
        QCOMPARE(numberOf(*loaded.first), 7);
        QVERIFY(loaded.firstFault.startsWith("line 1"));
        const Table& table = *loaded.table;
        QCOMPARE(table.rows().faults(), 2);
        QVERIFY(table.note(2)->text.contains("line 3: number: -4 is below"));
        QCOMPARE(numberOf(*table.rows().puzzle(3)), 123);
        QCOMPARE(cells(table, LastDigit), " 7  3");
        QCOMPARE(cells(table, Table::numberColumn, {.onlyInvalid = true}), "1 3");
    }

    void onePuzzleMakesNoTableAndNoneIsAnError() {
        QVERIFY(!load("7\n", {&doubling()}).table);
        QVERIFY(failureOf([] { load("x\ny\n", {&doubling()}); }).startsWith("line 1"));
    }

    void aPuzzleOfAnotherKindIsABadRow() {
        const auto line = [](const char* id) {
            return writeDocument(testing::make(id)->draft(), Spacing::OneLine);
        };
        const Table table = *load(line("stamps") + line("lots") + line("stamps")).table;
        QVERIFY(table.note(1)->text.contains("this is lots"));
        QVERIFY(table.rows().isValid(2));
    }

    void tooMuchInputIsRefusedWithTheLimit() {
        Progress progress;
        const Loader loader{{&doubling()}, {}, {.rows = 3, .megabytes = 1}};
        QCOMPARE(loader.text("1\n2\n3\n", progress).table->rows().size(), 3);
        QVERIFY(failureOf([&] { loader.text("1\n2\n3\n4\n", progress); }).contains("limit of 3 puzzles"));
        progress.done = 0;
        QVERIFY(
            failureOf([&] { loader.text(QByteArray(2 << 20, '1'), progress); }).contains("limit of 1 MB"));
        QCOMPARE(progress.done.load(), 0);
    }

    void aFileIsReadWithProgressUnlessStopped() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("numbers.txt");
        const Loader loader{{&doubling()}};
        Progress progress;
        QVERIFY(failureOf([&] { loader.file(path, progress); }).contains("cannot read"));
        saveBytes(path, "1\n2\n3\n");
        loader.file(path, progress);
        QVERIFY(progress.done == 6 && progress.total == 6);
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Stopped, loader.file(path, progress, stop.get_token()));
    }

    void shorthandIsSolvedInBulkOnlyByTheAutomaticMethod() {
        Table table = numbers("5 100 x 101 13 7 102");
        solvedInBulk = 0;
        for (const char* method : {"auto", "add"}) {
            solveAll(table, method);
            QCOMPARE(cells(table, Double), "10 200  202  14 204");
            QCOMPARE(table.note(4)->text, "No answer: past the limit");
            QCOMPARE(solvedInBulk.load(), 3);
        }
    }

    void aBulkThatDoesNotEndIsSolvedOneByOne() {
        Table table = numbers("100 666 101");
        solveAll(table);
        QCOMPARE(cells(table, Double), "200 1,332 202");
    }

    void anEndlessPuzzleIsPutOffAndAStoppedRunCarriesOn() {
        Table table = numbers("0 100 101");
        const std::stop_source stop;
        Progress progress;
        int turns = 0;
        onEndlessTurn = [&] {
            if (++turns >= 2 && progress.allowance > 0)
                stop.request_stop();
        };
        const TableRun batch{table, {}, progress, stop.get_token(), {.threads = 1}, 0.005};
        QVERIFY_THROWS_EXCEPTION(Stopped, batch.solve());
        QCOMPARE(cells(table, Double), " 200 202");
        QVERIFY(table.note(0)->text.startsWith("Unfinished after"));
        QVERIFY(progress.done == 2 && progress.total == 3);
        table.prepareToSolve("auto");
        QCOMPARE(cells(table, Double), " 200 202");
        table.prepareToSolve("add");
        QCOMPARE(cells(table, Double), "  ");
    }

    void aCostlyColumnIsMeasuredOnRequest() {
        const Table table = numbers("5 13 100");
        QCOMPARE(cells(table, Third), "  ");
        Progress progress;
        TableRun{table, {}, progress}.measure(Third);
        QCOMPARE(cells(table, Third), "1.7  33.3");
        QCOMPARE(admitted(table, Third, "1.7"), "5");
    }

    void filtersAdmit_data() {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("puzzles");
        const auto row = [](int column, const char* condition, const char* puzzles) {
            QTest::newRow(condition) << column << condition << puzzles;
        };
        row(LastDigit, "5", "105");
        row(LastDigit, "!=0", "105 2001");
        row(LastDigit, "< 1", "100 1500");
        row(LastDigit, "≤1", "100 1500 2001");
        row(Double, ">3,000", "2001");
        row(Double, "3000+", "1500 2001");
        row(Double, "210-200", "100 105");
        row(Time, "105 µs", "105");
        row(Time, "1-1.5ms", "1500");
        row(Time, ">=2 MS", "2001");
        row(Table::puzzleColumn, "50", "1500");
    }

    void filtersAdmit() {
        QFETCH(int, column);
        QFETCH(QString, condition);
        QFETCH(QString, puzzles);
        Table table = numbers("100 105 x 1500 2001");
        solveAll(table);
        QCOMPARE(admitted(table, column, condition), puzzles);
    }

    void aFilterIsNeverGuessed() {
        const Table table = numbers("1 2");
        for (const char* condition : {"few", ">", "2,5", "5 ms", ">2+"})
            QVERIFY2(failureOf([&] { admitted(table, LastDigit, condition); }).contains("Last digit"),
                     condition);
        QVERIFY(failureOf([&] { admitted(table, Time, ">5"); }).contains("unit"));
    }

    void sortingIsStableAndPutsEmptyCellsLast() {
        std::mt19937 random(5);
        QByteArray text;
        for (int row = 0; row < 5000; ++row)
            text += row % 7 == 3 ? "x " : QByteArray::number(100 + static_cast<int>(random() % 900)) + ' ';
        Table table = numbers(text);
        solveAll(table);
        for (const int column : {LastDigit, Double, Time})
            for (const bool descending : {false, true}) {
                std::vector<Row> expected = arrange(table, {});
                std::ranges::stable_sort(expected, {}, [&](Row row) {
                    const auto number = table.number(row, column);
                    return std::pair(!number, number.value_or(0) * (descending ? -1 : 1));
                });
                QCOMPARE(arrange(table, {.sortColumn = column, .descending = descending}), expected);
            }
    }

    void countsPastTheRangeOfADoubleAreSorted() {
        QByteArray text;
        for (const int levels : {41, 4, 60, 40})
            text += writeDocument(testing::make("pyramid", {{"levels", levels}})->draft(), Spacing::OneLine);
        Table table = *load(text).table;
        solveAll(table);
        QCOMPARE(cells(table, Table::numberColumn, {.sortColumn = table.answerColumn()}), "2 4 1 3");
    }

    void everyKindIsSolvedAsAloneAndOpensAgainFromEveryFormOffered() {
        for (const Kind* kind : catalogue()) {
            const PuzzlePtr classic = testing::make(kind->id);
            const Loaded loaded = load(writeDocument(classic->draft(), Spacing::OneLine).repeated(3));
            Table table = *loaded.table;
            solveAll(table);
            const QByteArray answer = testing::answerOf(*classic);
            QCOMPARE(table.answers().at(2).text.toByteArray(), answer);
            QVERIFY2(csvOf(table).contains(answer), qPrintable(kind->id));
            std::vector<const Format*> formats = loaded.formats;
            formats.push_back(nullptr);
            for (const Format* format : formats) {
                const Table again = *load(puzzlesOf(table, format), {kind}).table;
                QVERIFY(again.rows().size() == 3 && again.rows().faults() == 0);
                QCOMPARE(testing::answerOf(*again.rows().puzzle(2)), answer);
            }
        }
    }

    void aJudgesCasesAreCountedAnewWithoutTheBadOnes() {
        const QByteArray tiles = QByteArray("GGGG ").repeated(11);
        const Loaded loaded = load("3\n" + tiles + "GGGG\n" + tiles + "GGGZ\n" + tiles + "RGGG\n");
        QCOMPARE(loaded.formats.size(), 1U);
        QCOMPARE(puzzlesOf(*loaded.table, loaded.formats.front()),
                 "2\n" + tiles + "GGGG\n" + tiles + "RGGG\n");
    }

    void aFormThatWouldDropARuleRefuses() {
        const auto line = [](const QJsonObject& fields) {
            return writeDocument(testing::make("sudoku", fields)->draft(), Spacing::OneLine);
        };
        const Loaded loaded = load(line({}) + line({{"rules", QJsonArray{"diagonals"}}}) + line({}));
        QVERIFY(failureOf([&] { puzzlesOf(*loaded.table, loaded.formats.at(0)); }).contains("puzzle 2"));
        QVERIFY(csvOf(*loaded.table).contains("diagonals"));
    }

    void csvHoldsEveryColumnAndKeepsTextAsText() {
        Table table = numbers("105 x");
        solveAll(table);
        QVERIFY(csvOf(table).startsWith("No.,Puzzle,Last digit,Third,Double,Seconds,Line,Remark,Title\r\n"
                                        "1,105,5,,210,0.000105000,1,,\r\n2,,,,,,2,\"Invalid: line 2"));
        QVERIFY(csvOf(*load("A + B = C\n-A + B = C\n").table).contains("\r\n2,'-"));
    }
};

const bool added = testing::addSuite<CollectionTest>("collection");

} // namespace puzzlebench::collection_test

#include "collection_test.moc"
