// A random picture is cut into tiles, so there is always one solution. While there are more, two edges of the
// picture swap colours, and the swap stays unless it makes things worse. The budget counts placements and not
// seconds, so a seed gives the same set, or the same refusal, on every machine.

#include "solvers/puzzles/tiles/design/generate.h"

#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/tuned/lookup_search.h"
#include "solvers/puzzles/tiles/methods/tuned/search_plan.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

/// The options as a valid puzzle, whose tiles mean nothing yet.
PuzzlePtr blankOf(const GeneratorOptions& options) {
    for (const char* made : {"tiles", "pins", "board", "record"})
        if (options.draft.fields.contains(made))
            Fields::fail(made, Tr::tr("a new set cannot be given these"));
    Draft draft = options.draft;
    const Fields fields(draft);
    const Grid grid = readGrid(fields);
    const WrittenSet blank{.notation = toInteger(fields.json("rim")) ? Notation::Numbers : Notation::Letters,
                           .tiles = std::vector(grid.cells(), Labels{'R', 'R', 'R', 'R'})};
    draft.fields.insert("tiles", blank.tilesToJson());
    if (fields.flag("rotate") && !draft.fields.contains("count"))
        draft.fields.insert("count", "essential");
    return validate(draft);
}

/// As many as the tuned search takes, and no more than there are edges to show them.
int mostColoursFor(const Tiles& blank) {
    const Grid& grid = blank.grid();
    const bool framed = blank.rim() != anyColour;
    const int searchable =
        SearchPlan::mostColours / (blank.written().match == Match::Opposite ? 2 : 1) - (framed ? 1 : 0);
    return std::clamp(framed ? grid.innerEdges() : 4 * grid.cells() - grid.innerEdges(), 1, searchable);
}

/// The fewest colours with which random tiles are expected not to fit by chance. Large boards get more, since
/// the proof that there is no second solution would take too long.
int suitableColours(const Tiles& blank) {
    const Grid& grid = blank.grid();
    const int pairing = blank.written().match == Match::Opposite ? 2 : 1;
    const BigInt layouts = BigInt::factorial(grid.cells()) << (blank.rotates() ? 2 * grid.cells() : 0);
    int colours = 2;
    for (BigInt colourings; colours < mostColoursFor(blank); ++colours) {
        mpz_ui_pow_ui(colourings.get_mpz_t(), static_cast<unsigned long>(colours) * pairing,
                      grid.innerEdges());
        if (colourings >= layouts)
            break;
    }
    const int unframed = blank.rotates() ? grid.cells() : grid.cells() / 2;
    const int forLargeBoards = (blank.rim() != anyColour ? grid.cells() / 4 : unframed) / pairing;
    return std::min(std::max(colours, grid.cells() > 20 ? forLargeBoards : 0), mostColoursFor(blank));
}

int readColours(const GeneratorOptions& options, const Tiles& blank) {
    if (!options.settings.contains("colours"))
        return suitableColours(blank);
    if (const QString fault = integerFault(options.settings["colours"], 1, mostColoursFor(blank));
        !fault.isEmpty())
        Fields::fail("colours", fault);
    const auto colours = static_cast<int>(*toInteger(options.settings["colours"]));
    const int labels =
        colours * (blank.written().match == Match::Opposite ? 2 : 1) + (blank.rim() != anyColour ? 1 : 0);
    if (labels * labels * labels * labels < blank.grid().cells())
        Fields::fail("colours",
                     Tr::tr("too few for %1 different tiles; give more colours").arg(blank.grid().cells()));
    return colours;
}

class SetMaker {
public:
    SetMaker(const Tiles& blank, int colours, Dice& dice, Monitor& monitor)
        : blank_(blank),
          grid_(blank.grid()),
          colours_(colours),
          dice_(dice),
          monitor_(monitor),
          picture_(blank.written()) {
        for (int cell = 0; cell < grid_.cells(); ++cell)
            for (const Side side : sides)
                if (grid_.isInner(cell, side) ? side == Right || side == Bottom : !picture_.rim)
                    edges_.emplace_back(cell, side);
    }

    Draft make() {
        paintAtRandom();
        for (Flaws flaws = flawsOf(worstFlaws); flaws != Flaws();) {
            const std::vector<Labels> before = picture_.tiles;
            swapTwoEdges();
            if (const Flaws now = flawsOf(flaws); now <= flaws)
                flaws = now;
            else
                picture_.tiles = before;
        }
        dice_.shuffle(picture_.tiles);
        for (Labels& tile : picture_.tiles)
            std::ranges::rotate(tile, tile.begin() + (blank_.rotates() ? dice_.roll(4) : 0));
        return draft();
    }

private:
    using Edge = std::pair<int, Side>;
    /// The tiles that equal an earlier one, and then the pictures too many.
    using Flaws = std::pair<std::int64_t, std::int64_t>;
    static constexpr Flaws worstFlaws{Grid::mostCells, 2000};
    static constexpr std::int64_t mostPlacements = 400'000'000;
    /// What reading a set and building its tables costs, for each cell.
    static constexpr std::int64_t placementsToPrepare = 2000;

    /// Letters while they last, and never the rim's.
    std::vector<Label> chooseLabels() {
        if (colours_ >= freshLetters.size() && picture_.notation == Notation::Letters) {
            picture_.notation = Notation::Numbers;
            picture_.rim = picture_.rim ? std::optional(0) : std::nullopt;
        }
        std::vector<Label> labels;
        for (int at = 0; std::ssize(labels) < colours_; ++at) {
            const Label label = picture_.notation == Notation::Numbers ? at + 1 : freshLetters[at].unicode();
            if (label != picture_.rim && counterpart(picture_.notation, label) != picture_.rim)
                labels.push_back(label);
        }
        return labels;
    }

    void paintAtRandom() {
        const std::vector<Label> labels = chooseLabels();
        for (Labels& tile : picture_.tiles)
            tile.fill(picture_.rim.value_or(0));
        dice_.shuffle(edges_);
        for (std::size_t at = 0; at < edges_.size(); ++at)
            paint(edges_[at], labels[at % labels.size()]);
    }

    /// Where heads fit tails, either may lie on this side.
    void paint(Edge edge, Label label) {
        const auto [cell, side] = edge;
        std::array ends{label,
                        picture_.match == Match::Opposite ? counterpart(picture_.notation, label) : label};
        dice_.shuffle(ends);
        picture_.tiles[cell][side] = ends[0];
        if (grid_.isInner(cell, side))
            picture_.tiles[grid_.neighbour(cell, side)][opposite(side)] = ends[1];
    }

    void swapTwoEdges() {
        const Edge one = edges_[dice_.roll(static_cast<int>(edges_.size()))];
        const Edge other = edges_[dice_.roll(static_cast<int>(edges_.size()))];
        const Label label = picture_.tiles[one.first][one.second];
        paint(one, picture_.tiles[other.first][other.second]);
        paint(other, label);
    }

    Draft draft() const {
        Draft draft = blank_.draft();
        draft.fields.insert("tiles", picture_.tilesToJson());
        draft.fields.insert("rim", picture_.rim ? picture_.toJson(*picture_.rim) : QJsonValue());
        return draft;
    }

    /// It counts no further than it takes to see that they are worse than `toMatch`.
    Flaws flawsOf(Flaws toMatch) {
        spend(placementsToPrepare * grid_.cells());
        const PuzzlePtr puzzle = validate(draft());
        const auto& tiles = static_cast<const Tiles&>(*puzzle);
        if (const std::int64_t equal = grid_.cells() - std::ssize(tiles.designs());
            equal > 0 || grid_.cells() == 1)
            return {equal, 0};
        const std::int64_t most =
            toMatch.first > 0 ? worstFlaws.second : std::min(toMatch.second + 1, worstFlaws.second);
        return {0, fitsSearchPlan(tiles) ? sparePictures(tiles, most) : sparePicturesOfLargeSet(tiles, most)};
    }

    std::int64_t sparePicturesOfLargeSet(const Tiles& tiles, std::int64_t most) {
        const LookupSearch search = LookupSearch::usual(tiles, LookupSearch::Turns::OneOfEach);
        std::int64_t spare = tiles.rotates() ? -4 / grid_.leastTurn() : -1;
        std::int64_t budget = mostPlacements - spent_;
        search.walk(search.start(), budget, monitor_,
                    [&](const LookupSearch::State&) { return (spare += search.turnsSaved()) < most; });
        spend(mostPlacements - spent_ - budget);
        return std::min(spare, most);
    }

    std::int64_t sparePictures(const Tiles& tiles, std::int64_t most) {
        const FillOrder squares = squareOrder(grid_);
        const SearchPlan plan = SearchPlan::whole(
            tiles, !picture_.rim && SearchPlan::fits(tiles, squares) ? squares : lineOrder(grid_));
        std::int64_t spare = tiles.rotates() ? -4 / grid_.leastTurn() : -1;
        const std::int64_t placedBefore = monitor_.frame().counters.states;
        Walker<> walker(plan, mostPlacements - spent_);
        walker.walk(0, plan.start(), monitor_, [&](std::span<const Partial> pictures) {
            spare += std::ssize(pictures) * plan.turnsSaved();
            if (spare >= most)
                walker.giveUp();
        });
        spend(monitor_.frame().counters.states - placedBefore);
        return std::min(spare, most);
    }

    void spend(std::int64_t placements) {
        spent_ += placements;
        monitor_.work(placementsToPrepare);
        if (spent_ > mostPlacements)
            throw Stopped(Tr::tr("found no set of %1 × %2 different tiles in %3 with one solution within the "
                                 "limit of the search; give more colours, or a smaller board")
                              .arg(grid_.rows)
                              .arg(grid_.columns)
                              .arg(Tr::tr("%Ln colours", nullptr, colours_)));
    }

    const Tiles& blank_;
    Grid grid_;
    int colours_;
    Dice& dice_;
    Monitor& monitor_;
    /// Its tiles lie in their cells until the last step.
    WrittenSet picture_;
    /// Those that take a colour, each named from one side.
    std::vector<Edge> edges_;
    std::int64_t spent_ = 0;
};

} // namespace

Generator setGenerator() {
    return {
        .settings = {{"colours", Tr::tr("how many, besides the rim's; unless given, few that are enough")}},
        .make = [](const GeneratorOptions& options, RunControl& control) {
            // The search for second solutions counts its placements on a monitor.
            Monitor monitor({}, {.budget = control.budgetLeft()}, {.stop = control.stopToken()});
            const PuzzlePtr puzzle = blankOf(options);
            const auto& blank = static_cast<const Tiles&>(*puzzle);
            return std::vector{SetMaker(blank, readColours(options, blank), control.dice(), monitor).make()};
        }};
}

} // namespace puzzlebench::tiles
