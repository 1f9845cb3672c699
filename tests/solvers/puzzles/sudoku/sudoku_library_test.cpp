// HoDoKu's regression library, version 1.3, which is not part of the project: positions, each with a
// technique and what it should find there.

#include "solvers/puzzles/sudoku/logic/solving.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <set>

namespace puzzlebench::sudoku_library_test {

using namespace sudoku;
using namespace sudoku::logic;

namespace {

Candidates allowedBy(const QString& line) {
    Candidates allowed;
    for (const QChar cell : line)
        allowed.push_back(cell.digitValue() > 0 ? only(cell.digitValue()) : Shape().allDigits());
    return allowed;
}

/// The library's codes without the variant after the dash unless it
/// matters.
const std::map<QString, std::vector<Technique>>& techniquesByCode() {
    using enum Technique;
    static const std::map<QString, std::vector<Technique>> codes{
        {"0000", {LastDigit}},
        {"0002", {HiddenSingle}},
        {"0003", {NakedSingle}},
        {"0100", {Pointing}},
        {"0101", {Claiming}},
        {"0110", {NakedPair}},
        {"0111", {NakedTriple}},
        {"0200", {NakedPair}},
        {"0201", {NakedTriple}},
        {"0202", {NakedQuad}},
        {"0210", {HiddenPair}},
        {"0211", {HiddenTriple}},
        {"0212", {HiddenQuad}},
        {"0300", {XWing}},
        {"0301", {Swordfish}},
        {"0302", {Jellyfish}},
        {"0310", {FinnedXWing}},
        {"0311", {FinnedSwordfish}},
        {"0312", {FinnedJellyfish}},
        {"0320", {SashimiXWing}},
        {"0321", {SashimiSwordfish}},
        {"0322", {SashimiJellyfish}},
        {"0400", {Skyscraper}},
        {"0401", {TwoStringKite}},
        {"0402", {EmptyRectangle}},
        {"0402-1", {TurbotFish}}, // an empty rectangle with two candidates has no group
        {"0403", {TurbotFish, Skyscraper, TwoStringKite}},
        {"0500", {SimpleColouring}},
        {"0501", {SimpleColouring}},
        {"0600", {UniqueRectangle1}},
        {"0601", {UniqueRectangle2}},
        {"0602", {UniqueRectangle3}},
        {"0603", {UniqueRectangle4}},
        {"0604", {UniqueRectangle5}},
        {"0605", {UniqueRectangle6}},
        {"0610", {BugPlusOne}},
        {"0701", {XChain}},
        {"0702", {XYChain}},
        {"0707", {AlternatingChain}},
        {"0708", {AlternatingChain}},
        {"0710-1", {AlternatingChain}},
        {"0710-2", {AlternatingChain}},
        {"0711-1", {AlternatingChain}},
        {"0711-2", {AlternatingChain}},
        {"0800", {XYWing}},
        {"0801", {XYZWing}},
        {"0803", {WWing}},
        {"0331", {FrankenFish}},
        {"0332", {FrankenFish}},
        {"0340", {FrankenFish}},
        {"0341", {FrankenFish}},
        {"0342", {FrankenFish}},
        {"0362", {MutantFish}},
        {"0363", {MutantFish}},
        {"0364", {MutantFish}},
        {"03111", {SiameseFish}},
        {"03121", {SiameseFish}},
        {"03211", {SiameseFish}},
        {"03221", {SiameseFish}},
        {"03411", {SiameseFish}},
        {"03421", {SiameseFish}},
        {"03621", {SiameseFish, MutantFish}} /* in one case, a single fish does it all */,
        {"0404", {DualKite}},
        {"0405", {DualEmptyRectangle}},
        {"0502", {MultiColouring}},
        {"0503", {MultiColouring}},
        {"0606", {HiddenRectangle}},
        {"0607", {AvoidableRectangle}},
        {"0608", {AvoidableRectangle}},
        {"0703", {RemotePair}},
        {"0706", {ContinuousLoop}},
        {"0709", {ContinuousLoop}},
        {"0710", {AlternatingChain, AlsAlternatingChain}},
        {"0711", {AlternatingChain, AlsAlternatingChain}},
        {"0901", {AlsXZ, WxyzWing, VwxyzWing, UvwxyzWing, TuvwxyzWing}},
        {"0902", {AlsXYWing}},
        {"0903", {AlsChain}},
        {"0904", {DeathBlossom}},
        {"1101", {SueDeCoq}},
        {"1201", {Template}},
        {"1202", {Template}}};
    return codes;
}

/// Words such as "436": the digit, the row and the column.
std::set<Candidate> candidatesNamed(const QString& text) {
    std::set<Candidate> named;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts))
        named.insert({(word[1].digitValue() - 1) * 9 + word[2].digitValue() - 1, word[0].digitValue()});
    return named;
}

/// A case is found where a single step makes its placement, or all of its eliminations. A fail case passes
/// where there is no step.
bool passes(const Layout& layout, const QStringList& fields, const std::vector<Technique>& sought,
            RunControl& control) {
    // A plus marks a digit that was entered, and not given.
    static const QRegularExpression entered(R"(\+\d)");
    Position position(layout, allowedBy(QString(fields[3]).replace(entered, ".")), true);
    const QString cells = QString(fields[3]).remove('+');
    for (int cell = 0; cell < cells.size(); ++cell)
        if (cells[cell].digitValue() > 0)
            position.place(cell, cells[cell].digitValue());
    for (const auto [cell, digit] : candidatesNamed(fields[4]))
        position.keep(cell, ~only(digit));
    std::vector<Deduction> steps;
    for (const Technique technique : sought)
        std::ranges::move(allSteps(position, technique, control), std::back_inserter(steps));
    if (fields[1].endsWith("-x"))
        return steps.empty();
    const auto eliminations = candidatesNamed(fields[5]);
    const auto placements = candidatesNamed(fields[6]);
    return std::ranges::any_of(steps, [&](const Deduction& step) {
        const auto removes = [&](Candidate candidate) {
            const auto displaces = [&](Candidate placed) {
                return placed.cell == candidate.cell && placed.digit != candidate.digit;
            };
            return std::ranges::binary_search(step.eliminations, candidate) ||
                   std::ranges::any_of(step.placements, displaces);
        };
        return std::ranges::all_of(eliminations, removes) &&
               std::ranges::includes(step.placements, placements);
    });
}

} // namespace

class SudokuLibraryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCasePasses() {
        QFile file(qEnvironmentVariable("SUDOKU_TECHNIQUES"));
        if (file.fileName().isEmpty())
            QSKIP("SUDOKU_TECHNIQUES names no file");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const Layout layout{Shape(), Clues()};
        RunControl control;
        int cases = 0;
        for (const QString& line : QString::fromLatin1(file.readAll()).split('\n')) {
            const QStringList fields = line.split(':');
            if (!line.startsWith(':'))
                continue;
            const QString code =
                techniquesByCode().contains(fields[1]) ? fields[1] : fields[1].section('-', 0, 0);
            QVERIFY2(passes(layout, fields, techniquesByCode().at(code), control), qPrintable(line));
            ++cases;
        }
        QCOMPARE(cases, 1112);
    }
};

const bool added = testing::addSuite<SudokuLibraryTest>("sudoku_library");

} // namespace puzzlebench::sudoku_library_test

#include "sudoku_library_test.moc"
