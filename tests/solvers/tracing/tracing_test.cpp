#include "solvers/tracing/layer_list.h"
#include "solvers/tracing/outline.h"
#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace puzzlebench::tracing_test {

using namespace tracing;

namespace {

constexpr Phrase guess{StepKind::Guess, ""};
constexpr Phrase forced{StepKind::Forced, ""};
constexpr Phrase undo{StepKind::Undo, ""};
constexpr Phrase deadEnd{StepKind::DeadEnd, ""};
constexpr Phrase solution{StepKind::Solution, ""};

/// A random search that writes down its own tree as it recurses.
class RandomSearch {
public:
    RandomSearch(int seed, int levels, int fewestOptions, int mostOptions)
        : random_(seed), fewestOptions_(fewestOptions), mostOptions_(mostOptions) {
        const Observer observer{
            .step = [this](const Frame& frame, std::span<const Change>) { frames.push_back(frame); }};
        Monitor monitor({}, {.goal = Goal::Count}, observer);
        search(monitor, levels, 0);
        nodes.front().open = true;
    }

    SearchTree grow(int mostNodes = SearchTree::defaultNodes) const {
        SearchTree tree(mostNodes);
        for (const Frame& frame : frames)
            tree.add(frame);
        tree.settle();
        return tree;
    }

    std::vector<Frame> frames;
    std::vector<Node> nodes;

private:
    Node search(Monitor& monitor, int levels, int option) {
        const std::size_t place = nodes.size();
        nodes.emplace_back();
        Node node{
            .first = std::ssize(frames), .guesses = place == 0 ? 0 : 1, .values = {option}, .open = false};
        node.run = node.forced = random_.bounded(4);
        for (int step = 0; step < node.forced; ++step)
            monitor.step(forced);
        if (levels == 0 || (place > 0 && mostOptions_ > 2 && random_.bounded(5) == 0)) {
            node.solutions = random_.bounded(12) == 0 ? 1 : 0;
            node.ending = node.solutions > 0 ? Ending::Solution : Ending::DeadEnd;
            ++node.run;
            monitor.step(node.solutions > 0 ? solution : deadEnd);
        } else {
            branch(monitor, levels, node);
        }
        for (int step = 0; step <= node.forced; ++step)
            monitor.step(undo);
        node.last = std::ssize(frames);
        node.held = static_cast<int>(nodes.size() - place);
        return nodes[place] = node;
    }

    void branch(Monitor& monitor, int levels, Node& node) {
        const int options = random_.bounded(fewestOptions_, mostOptions_ + 1);
        Branching branching(monitor, options);
        for (int option = 1; option <= options; ++option) {
            branching.next();
            monitor.step(guess, noSlot, {option});
            // With two options at most, only the last goes on, which makes one long path.
            const Node child = search(monitor, mostOptions_ == 2 && option == 1 ? 0 : levels - 1, option);
            node.guesses += child.guesses;
            node.solutions += child.solutions;
        }
    }

    QRandomGenerator random_;
    int fewestOptions_;
    int mostOptions_;
};

bool childrenAddUp(const SearchTree& tree, int index) {
    std::int64_t guesses = index == 0 ? 0 : 1;
    int held = 1;
    for (const int child : tree.childrenOf(index)) {
        guesses += tree[child].guesses;
        held += tree[child].held;
    }
    return held == tree[index].held && (held == 1 || guesses == tree[index].guesses);
}

GuessWording sudokuWording() {
    return {testing::make("sudoku"), "fewest"};
}

template <class Model>
Counters follow(const Puzzle& puzzle, const QString& method, Model& model) {
    const Observer observer{.step = [&](const Frame& frame, std::span<const Change>) { model.add(frame); }};
    return solve(puzzle, {.method = method}, observer).counters;
}

} // namespace

class TracingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTreeIsThatOfTheRecursion() {
        for (int seed = 0; seed < 60; ++seed) {
            const RandomSearch search(seed, seed % 6, 2, 4);
            const SearchTree tree = search.grow();
            QCOMPARE(tree.size(), std::ssize(search.nodes));
            for (int index = 0; index < tree.size(); ++index)
                QVERIFY2(tree[index] == search.nodes[index], qPrintable(QString::number(seed)));
            for (const Frame& frame : search.frames)
                QCOMPARE(std::ssize(tree.pathAt(frame.counters.steps)), frame.counters.depth + 1);
        }
    }

    void forgettingKeepsTheTotals() {
        constexpr int mostNodes = 200;
        for (int seed = 0; seed < 12; ++seed) {
            const RandomSearch search =
                seed % 2 ? RandomSearch(seed, 7, 3, 4) : RandomSearch(seed, 1, 900, 999);
            const SearchTree tree = search.grow(mostNodes);
            QVERIFY(std::ssize(search.nodes) > mostNodes && tree.size() <= mostNodes);
            for (int index = 0; index < tree.size(); ++index) {
                QVERIFY(childrenAddUp(tree, index));
                Node whole = *std::ranges::find(search.nodes, tree[index].first, &Node::first);
                whole.held = tree[index].held;
                QVERIFY(index == 0 || tree[index].bundle || tree[index] == whole);
            }
            QCOMPARE(tree[0].solutions, search.nodes.front().solutions);
        }
    }

    void stepsThatWereMissedBecomeOneBundle() {
        const RandomSearch search(1, 6, 3, 4);
        SearchTree tree;
        for (const Frame& frame : search.frames)
            if (frame.counters.steps < 50 || frame.counters.steps > 300)
                tree.add(frame);
        tree.settle();
        QVERIFY(tree[tree.pathAt(100).back()].bundle);
        QVERIFY(childrenAddUp(tree, 0));
    }

    void anOutlineOpensThePathAndFoldsWhatFailed() {
        const RandomSearch search(3, 5, 2, 4);
        const SearchTree tree = search.grow();
        for (std::int64_t moment = 0; moment <= tree.steps(); moment += 7) {
            const Outline outline(tree, moment, {}, sudokuWording());
            QVERIFY(outline.items[outline.current].node == tree[tree.pathAt(moment).back()]);
            for (const Item& item : outline.items) {
                QVERIFY(item.onPath || !item.failed() || item.children.empty());
                QCOMPARE(item.ahead, item.node.first > moment);
            }
        }
        QCOMPARE(std::ssize(Outline(tree, 0, {{0, true}}, sudokuWording()).items), tree.size());
    }

    void anOutlineIsBoundedHoweverDeepOrWideTheTree() {
        for (const RandomSearch& search :
             {RandomSearch(1, 400, 2, 2), RandomSearch(2, 1, 3000, 3000), RandomSearch(3, 7, 4, 4)}) {
            const SearchTree tree = search.grow();
            const Node& late = tree[tree.size() - 20];
            const Outline outline(tree, late.first, {{0, true}}, sudokuWording());
            QVERIFY(std::ssize(outline.items) <= std::min(Outline::mostItems, tree.size() / 2));
            QVERIFY(outline.items[outline.current].node == late);
        }
    }

    void theLayersOfAPyramidHoldItsShapes() {
        LayerList list;
        follow(*testing::make("pyramid", {{"levels", 3}}), "sweep", list);
        QList<std::int64_t> states;
        for (const Layer& layer : list.layers())
            states.append(layer.states);
        // The shapes of 0 to 5 blocks that hang from the top of three levels.
        QCOMPARE(states, (QList<std::int64_t>{1, 1, 2, 3, 3, 3}));
        QCOMPARE(list.placeAt(0), -1);
        QCOMPARE(list.placeAt(4), 2);
    }

    void guessesAreWordedByTheirPuzzle() {
        const GuessLabel label = sudokuWording()({.values = {10, 4}});
        QCOMPARE(label.whole(), "r2c2 = 4");
    }
};

const bool added = testing::addSuite<TracingTest>("tracing");

} // namespace puzzlebench::tracing_test

#include "tracing_test.moc"
