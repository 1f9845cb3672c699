#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "solvers/puzzles/sudoku/play/region_draft.h"
#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {
namespace {

/// A drag spreads the region that it starts in. The drawing stays a draft, in the player's own work, until
/// it is well formed; then it becomes the puzzle's regions.
class RegionsMode : public InputMode {
public:
    using InputMode::InputMode;

    void press(const Click& click) override {
        game().chooseNone();
        const RegionDraft regions = draft();
        spreading_ = click.secondary ? Play::noRegion : regions[click.spot];
        if (!click.secondary && spreading_ == Play::noRegion)
            spreading_ = firstUnused(regions);
        put({click.spot}, spreading_);
    }

    void drag(const Click& click) override {
        if (click.spot == noSlot)
            return;
        host().setCursorSpot(click.spot);
        put({click.spot}, spreading_);
    }

    bool type(int key, const QString& text) override {
        if (erases(key)) {
            put(game().targets(), Play::noRegion);
            return true;
        }
        const QChar typed = text.size() == 1 ? text.front().toUpper() : QChar();
        const int region = typed.isDigit() ? typed.digitValue() - 1 : typed.unicode() - 'A';
        if (region < 0 || region >= sudoku().shape().size())
            return false;
        put(game().targets(), region);
        moveCursorBy(game().targets().size() == 1 ? 1 : 0);
        return true;
    }

    std::vector<Tool> tools() override {
        std::vector<Tool> tools;
        tools.reserve(sudoku().shape().size());
        for (int region = 0; region < sudoku().shape().size(); ++region)
            tools.push_back({.label = regionLetter(region),
                             .tip = Tr::tr("Put the cell into this region"),
                             .use = [this, region] { put(game().targets(), region); },
                             .fill = Theme::series(region)});
        tools.push_back(
            {.label = Tr::tr("Clear"),
             .tip = Tr::tr("Start from a grid without regions"),
             .use =
                 [this] { store(RegionDraft(draft().size(), Play::noRegion), Tr::tr("clear the regions")); },
             .beginsGroup = true});
        tools.push_back({.label = Tr::tr("Boxes"), .tip = Tr::tr("Back to the usual boxes"), .use = [this] {
                             store(boxesOf(sudoku().shape()), Tr::tr("return to boxes"));
                         }});
        return tools;
    }

    QString hint() const override {
        const QString fault = faultsOf(sudoku().shape(), draft()).message;
        if (!fault.isEmpty() && std::ranges::max(draft()) == Play::noRegion)
            return Tr::tr("Drag over cells to draw a region. A drag that starts in one spreads it.");
        return fault.isEmpty() ? Tr::tr("Drag from a region into its neighbour to move their border.")
                               : fault;
    }

    void annotate(Annotations& annotations) const override {
        annotations.regionDraft = draft();
        annotations.faults = faultsOf(sudoku().shape(), annotations.regionDraft).strays;
    }

private:
    RegionDraft draft() const {
        const RegionDraft& drawn = sudoku().play().regionDraft;
        return drawn.empty() ? regionsOf(sudoku().layout()) : drawn;
    }

    int firstUnused(const RegionDraft& regions) const {
        for (int region = 0; region < sudoku().shape().size(); ++region)
            if (std::ranges::count(regions, region) == 0)
                return region;
        host().complain(Tr::tr("Every region is begun. Drag from one of them into this cell."));
        return Play::noRegion;
    }

    void put(const Cells& cells, int region) {
        RegionDraft regions = draft();
        for (const int cell : cells)
            regions[cell] = region;
        if (regions != draft())
            store(regions, Tr::tr("draw regions"));
    }

    void store(const RegionDraft& regions, const QString& description) {
        const Shape shape = sudoku().shape();
        Play play = sudoku().play();
        const bool wellFormed = faultsOf(shape, regions).message.isEmpty();
        play.regionDraft = wellFormed ? RegionDraft() : regions;
        QJsonObject problem;
        if (wellFormed)
            problem.insert("regions", writeClues(shape, divideAlike(regions, boxesOf(shape))
                                                            ? Clues()
                                                            : regionClues(shape, regions))
                                          .value("regions"));
        game().commit(play, description, problem);
    }

    int spreading_ = Play::noRegion;
};

} // namespace

std::unique_ptr<InputMode> makeRegionsMode(Game& game) {
    return std::make_unique<RegionsMode>(game);
}

} // namespace puzzlebench::sudoku
