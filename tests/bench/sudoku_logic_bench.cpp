// Human techniques against two public collections, which are not part of the project. Each is read from the
// file that an environment variable names, and skipped without it:
//   SUDOKU_RATED       lines of the Sudoku Exchange puzzle bank: a hash, a puzzle, Sukaku Explainer's rating
//   SUDOKU_TECHNIQUES  HoDoKu's regression library: a position, a technique, and what it should find

#include "solvers/puzzles/sudoku/logic/solving.h"

#include <QFile>
#include <QStringList>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <map>
#include <numeric>
#include <set>

namespace puzzlebench::sudoku::logic {
namespace {

QStringList corpusLines(benchmark::State& state, const char* variable) {
    QFile file(qEnvironmentVariable(variable));
    if (!file.fileName().isEmpty() && file.open(QIODevice::ReadOnly | QIODevice::Text))
        return QString::fromLatin1(file.readAll()).split('\n', Qt::SkipEmptyParts);
    state.SkipWithError(qPrintable(QString("skipped: %1 names no file").arg(variable)));
    return {};
}

Candidates allowedBy(const QString& line) {
    Candidates allowed;
    for (const QChar cell : line)
        allowed.push_back(cell.digitValue() > 0 ? only(cell.digitValue()) : Shape().allDigits());
    return allowed;
}

/// From their mean. Equal values share the mean of their ranks.
std::vector<double> centredRanks(const std::vector<Rating>& values) {
    std::vector<Rating> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const Rating value : values) {
        const auto [first, last] = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - last)) / 2);
    }
    return ranks;
}

double spearman(const std::vector<Rating>& one, const std::vector<Rating>& other) {
    const auto dot = [](const std::vector<double>& left, const std::vector<double>& right) {
        return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
    };
    const std::vector<double> x = centredRanks(one);
    const std::vector<double> y = centredRanks(other);
    return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

void sudokuRatings(benchmark::State& state) {
    constexpr Rating hardestMatched = 38;
    const Layout layout({}, {});
    RunControl control;
    const QStringList lines = corpusLines(state, "SUDOKU_RATED");
    while (state.KeepRunning()) {
        std::vector<Rating> theirs;
        std::vector<Rating> ours;
        std::map<std::string, std::vector<double>> microseconds;
        for (const QString& line : lines) {
            const QStringList words = line.split(' ', Qt::SkipEmptyParts);
            const Candidates allowed = allowedBy(words.value(1));
            const std::clock_t started = std::clock();
            ours.push_back(rate(layout, allowed, searchRating, control).rating);
            const double taken = 1e6 * static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
            microseconds[levelOf(ours.back()).id].push_back(taken);
            theirs.push_back(qRound(words.value(2).toDouble() * 10));
            state.counters["puzzles"] += 1;
            state.counters["same"] += ours.back() == theirs.back();
            state.counters["up_to_3.8"] += theirs.back() <= hardestMatched;
            state.counters["up_to_3.8_same"] +=
                theirs.back() <= hardestMatched && ours.back() == theirs.back();
            state.counters["guessed"] += ours.back() == searchRating;
        }
        state.counters["spearman"] = spearman(theirs, ours);
        for (const auto& [level, times] : microseconds)
            state.counters["us_" + level] =
                std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
    }
}

/// The library's codes for the techniques that there are, without the variant after the dash unless it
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
        {"0710-1", {AlternatingChain}}, // variants 3 and 4 go through almost locked sets
        {"0710-2", {AlternatingChain}},
        {"0711-1", {AlternatingChain}},
        {"0711-2", {AlternatingChain}},
        {"0800", {XYWing}},
        {"0801", {XYZWing}},
        {"0803", {WWing}},
        {"0901", {AlsXZ}}};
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
    Position position(layout, allowedBy(QString(fields[3]).remove('+')), true);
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

void sudokuTechniques(benchmark::State& state) {
    const Layout layout({}, {});
    RunControl control;
    const QStringList lines = corpusLines(state, "SUDOKU_TECHNIQUES");
    while (state.KeepRunning()) {
        std::map<QString, std::pair<int, int>> scores;
        for (const QString& line : lines) {
            const QStringList fields = line.split(':');
            const QString code =
                techniquesByCode().contains(fields.value(1)) ? fields[1] : fields.value(1).section('-', 0, 0);
            if (!line.startsWith(':') || fields.size() < 7 || !techniquesByCode().contains(code))
                continue;
            const int passed = passes(layout, fields, techniquesByCode().at(code), control) ? 1 : 0;
            auto& [found, cases] = scores[fields[1].endsWith("-x") ? fields[1] : code];
            found += passed;
            ++cases;
            state.counters["found"] += passed;
            state.counters["cases"] += 1;
        }
        QStringList label;
        for (const auto& [code, score] : scores)
            label.append(QString("%1:%2/%3").arg(code).arg(score.first).arg(score.second));
        state.SetLabel(label.join(' ').toStdString());
    }
}

BENCHMARK(sudokuRatings)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(sudokuTechniques)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace puzzlebench::sudoku::logic
