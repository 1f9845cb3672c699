#include "solvers/puzzles/lots/edits.h"
#include "ui/puzzles/lots/painter.h"
#include "ui/puzzles/lots/view.h"

namespace puzzlebench::lots {
namespace {

/// The spots of one country: its number, its name, then its levels from the lowest.
enum Part { Number, Name, LowestLevel };
constexpr int spotsOfCountry = LowestLevel + Layout::mostLevels;

class LotsEditor : public EditorOf<LotsPainter> {
public:
    using EditorOf::EditorOf;

    void paintOver(Canvas& canvas) const override {
        const Layout& layout = painter().layout();
        if (!layout.drawsFigures() || host().scene().mode != Scene::Mode::Rest)
            return;
        for (int country = 0; country < puzzle().size(); ++country)
            for (int level = puzzle().countries()[country].quota; level < layout.levels(); ++level)
                canvas.text(layout.level(country, level), "+", {.size = 18, .colour = canvas.theme().line});
    }

    int spots() const override { return puzzle().size() * spotsOfCountry; }

    QRectF spotRect(int spot) const override {
        const Layout& layout = painter().layout();
        const int country = spot / spotsOfCountry;
        const int part = spot % spotsOfCountry;
        if (part < LowestLevel)
            return part == Name ? layout.name(country) : layout.number(country);
        return part - LowestLevel < layout.levels() ? layout.level(country, part - LowestLevel) : QRectF();
    }

    QString spotName(int spot) const override {
        const int country = spot / spotsOfCountry;
        if (spot % spotsOfCountry >= LowestLevel)
            return Tr::tr("%1: %2").arg(nameOf(country), Tr::tr("%Ln people", nullptr, peopleAt(spot)));
        if (spot % spotsOfCountry == Name)
            return Tr::tr("The name of %1").arg(nameOf(country));
        return Tr::tr("%1 sends %2").arg(nameOf(country), puzzle().name(u"offer", country));
    }

    void press(const Click& click) override {
        const int country = click.spot / spotsOfCountry;
        const int part = click.spot % spotsOfCountry;
        const Country& own = puzzle().countries()[country];
        const bool pinning = pinning_ != click.secondary;
        if (part == Name && !pinning) {
            rename(click.spot);
        } else if (part == Number) {
            askNumber(click.spot, pinning, QString::number(pinning ? own.pin.value_or(0) : own.quota));
        } else if (const int people = peopleAt(click.spot); pinning) {
            pin(country, own.pin == people ? std::nullopt : std::optional(people));
        } else {
            // A click on the top figure sends it away, so that a quota can come down to 0.
            setQuota(country, people == own.quota ? people - painter().layout().unit() : people);
        }
    }

    bool type(int spot, int key, const QString& text) override {
        const int country = spot / spotsOfCountry;
        if (key >= Qt::Key_0 && key <= Qt::Key_9)
            setNumber(country, pinning_, text);
        else if (key == Qt::Key_Plus || key == Qt::Key_Minus)
            setQuota(country,
                     std::max(0, puzzle().countries()[country].quota + (key == Qt::Key_Plus ? 1 : -1)));
        else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
            pin(country, std::nullopt);
        else
            return false;
        return true;
    }

    std::vector<Tool> tools() override {
        return {{.label = Tr::tr("Quota"),
                 .tip = Tr::tr("A click sets the most that a country may send"),
                 .use = [this] { pinning_ = false; },
                 .selected = !pinning_},
                {.label = Tr::tr("Pin"),
                 .tip = Tr::tr("A click sets the exact number that a country sends"),
                 .use = [this] { pinning_ = true; },
                 .selected = pinning_},
                {.label = Tr::tr("− Country"),
                 .tip = Tr::tr("Remove the last country"),
                 .use = [this] { setCountries(puzzle().size() - 1); },
                 .enabled = puzzle().size() > 1,
                 .beginsGroup = true},
                {.label = Tr::tr("+ Country"),
                 .use = [this] { setCountries(puzzle().size() + 1); },
                 .enabled = puzzle().size() < Roster::mostMembers},
                {.label = Tr::tr("− Seat"),
                 .use = [this] { host().edit({{"seats", puzzle().seats() - 1}}, Tr::tr("remove a seat")); },
                 .enabled = puzzle().seats() > 0,
                 .beginsGroup = true},
                {.label = Tr::tr("+ Seat"),
                 .use = [this] { host().edit({{"seats", puzzle().seats() + 1}}, Tr::tr("add a seat")); },
                 .enabled = puzzle().seats() < mostSeats}};
    }

    QString hint() const override {
        if (const QString conflict = puzzle().conflict(); !conflict.isEmpty())
            return Tr::tr("There is no delegation: %1.").arg(conflict);
        if (pinning_)
            return Tr::tr(
                "Click a column to pin how many it sends, or its name for none. Click again to unpin.");
        if (puzzle().size() > 150)
            return Tr::tr("Zoom in with Ctrl and the wheel to read the columns.");
        return Tr::tr("Click a column to set its quota, or a name to change it.");
    }

private:
    QString nameOf(int country) const { return puzzle().roster().name(country); }

    int peopleAt(int spot) const {
        return std::max(0, spot % spotsOfCountry - LowestLevel + 1) * painter().layout().unit();
    }

    void replace(int country, const Country& with, const QString& description) {
        std::vector<Country> countries = puzzle().countries();
        countries[country] = with;
        host().edit(withCountries(puzzle(), countries), description.arg(nameOf(country)));
    }

    void setQuota(int country, int quota) {
        replace(country, {quota, puzzle().countries()[country].pin}, Tr::tr("change the quota of %1"));
    }

    void pin(int country, std::optional<int> sent) {
        const int quota = puzzle().countries()[country].quota;
        if (sent > quota)
            host().complain(Tr::tr("%1 may send %2 at most. Raise its quota first.")
                                .arg(nameOf(country), grouped(quota)));
        else
            replace(country, {quota, sent}, sent ? Tr::tr("pin %1") : Tr::tr("unpin %1"));
    }

    void setNumber(int country, bool pinning, const QString& typed) {
        if (pinning && typed.trimmed().isEmpty())
            pin(country, std::nullopt);
        else if (const QString fault = integerFault(typed, 0, largestQuota); !fault.isEmpty())
            host().complain(fault);
        else if (pinning)
            pin(country, typed.toInt());
        else
            setQuota(country, typed.toInt());
    }

    void askNumber(int spot, bool pinning, const QString& shown) {
        host().prompt(spot, shown, [this, country = spot / spotsOfCountry, pinning](const QString& typed) {
            setNumber(country, pinning, typed);
        });
    }

    void rename(int spot) {
        const int country = spot / spotsOfCountry;
        host().prompt(spot, nameOf(country), [this, country](const QString& name) {
            if (name != nameOf(country))
                host().edit({{"names", puzzle().roster().renamed(country, name)}},
                            Tr::tr("rename %1").arg(nameOf(country)));
        });
    }

    void setCountries(int number) {
        std::vector<Country> countries = puzzle().countries();
        countries.resize(number, {.quota = 1});
        host().edit(withCountries(puzzle(), countries),
                    number > puzzle().size() ? Tr::tr("add a country") : Tr::tr("remove a country"));
    }

    bool pinning_ = false;
};

} // namespace

const View& view() {
    static const View lots = [] {
        View parts = viewWith<LotsEditor>(kind());
        parts.blank = {{"quotas", QJsonArray{1, 1, 1}}, {"seats", 2}};
        return parts;
    }();
    return lots;
}

} // namespace puzzlebench::lots
