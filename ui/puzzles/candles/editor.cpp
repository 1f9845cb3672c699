#include "solvers/core/solve.h"
#include "ui/board/board_widget.h"
#include "ui/puzzles/candles/painter.h"
#include "ui/puzzles/candles/view.h"

#include <QRegularExpression>

namespace puzzlebench::candles {
namespace {

/// That of some run within a lifetime.
void dealTotal(BoardWidget& board) {
    RunControl control;
    const Value first = 10 + control.dice().roll(30);
    const Years run{first, first + 3 + control.dice().roll(8)};
    board.replace(validate(Draft{&kind(), {{"total", static_cast<qint64>(toInt64(run.candles()))}}}),
                  Tr::tr("A new total"));
}

class CandlesEditor : public EditorOf<CandlesPainter>, public Playable {
public:
    using EditorOf::EditorOf;

    Board board() const override {
        return handBoard(puzzle().trial(), drag_ ? drag_->began : puzzle().trial());
    }

    int spots() const override { return shelves().grid().cells(); }
    QRectF spotRect(int spot) const override { return shelves().grid().rect(spot).adjusted(0, 16, 0, 0); }
    int spotAt(QPointF point) const override { return shelves().grid().at(point); }
    QString spotName(int spot) const override {
        const Years years = yearsOn(host().scene().board);
        const Value age = shelves().ageAt(spot);
        const bool inWindow = age >= years.first && age <= years.last;
        return (inWindow ? Tr::tr("Age %1, in the window") : Tr::tr("Age %1")).arg(grouped(age));
    }

    void press(const Click& click) override {
        if (!canPlay())
            return;
        // The nearer end comes to the cake, and the other stays.
        const Years years = shown();
        const Value age = shelves().ageAt(click.spot);
        const bool movesFirst = age - years.first < years.last - age;
        drag_ = {.began = years, .fixedEnd = movesFirst ? years.last : years.first};
        drag(click);
    }

    void drag(const Click& click) override {
        if (!drag_ || click.spot == noSlot)
            return;
        const Value age = shelves().ageAt(click.spot);
        tryYears({std::min(age, drag_->fixedEnd), std::max(age, drag_->fixedEnd)});
    }

    void release(const Click& /*click*/) override {
        if (std::exchange(drag_, std::nullopt))
            host().showHandWork();
    }

    std::vector<Tool> tools() override {
        const Years years = shown();
        const auto moves = [this](Years to) { return [this, to] { tryYears(to); }; };
        return {{.label = Tr::tr("Drop the youngest"),
                 .tip = Tr::tr("Start a year later"),
                 .use = moves({years.first + 1, years.last}),
                 .enabled = years.length() > 1},
                {.label = Tr::tr("Add the next age"),
                 .tip = Tr::tr("End a year later"),
                 .use = moves({years.first, years.last + 1}),
                 .enabled = years.last < largestTotal},
                {.label = Tr::tr("Type ages"),
                 .tip = Tr::tr("The first age and the last, such as 26 33"),
                 .use = [this] { askYears(); },
                 .beginsGroup = true}};
    }

    QString hint() const override {
        if (host().scene().mode == Scene::Mode::Rest && isRun() && !isPlaying())
            return Tr::tr("You have found a run: he may have started at %1.")
                .arg(grouped(puzzle().trial().first));
        return Tr::tr("Drag the two handles to try by hand. A tall candle stands for ten.");
    }

    QString goal() const override {
        return Tr::tr("Find two or more birthdays in a row whose candles come to exactly %1.")
            .arg(grouped(puzzle().total()));
    }

    std::optional<Ending> ending() const override {
        if (drag_ || !isRun())
            return std::nullopt;
        return Ending{Tr::tr("Found"),
                      Tr::tr("He may have blown out candles from age %1 to age %2.")
                          .arg(grouped(puzzle().trial().first), grouped(puzzle().trial().last))};
    }

    void giveHint() override {
        seekRun([](const Years& run) -> Advice {
            return {.title = Tr::tr("How many years"),
                    .text = Tr::tr("One run lasts %1 years. Its middle age is the total divided by that.")
                                .arg(grouped(run.length()))};
        });
    }

    void check() override {
        seekRun([](const Years&) {
            return finishAdvice(true, Tr::tr("There is a run with exactly that many candles."));
        });
    }

    QJsonObject freshFields() const override { return {{"trial", kind().field("trial").classic}}; }

private:
    bool isRun() const {
        return puzzle().trial().length() > 1 && puzzle().trial().candles() == puzzle().total();
    }

    void seekRun(Advice (*word)(const Years&)) {
        host().runTask(
            Tr::tr("Looking for a run…"),
            [candles = painter().sharedPuzzle()](RunControl& control) {
                return listSolutions(*candles, 1, 1, {}, control.stopToken());
            },
            [this, word](const std::vector<Board>& runs) {
                host().advise(runs.empty() ? finishAdvice(false, Tr::tr("No run adds up to a power of two."))
                                           : word(yearsOn(runs.front())));
            });
    }

    Shelves shelves() const { return shelvesOn(host().scene().board); }

    /// An answer on the board is taken up from where it stands.
    Years shown() const {
        const Years years = yearsOn(host().scene().board);
        return years.first > 0 && host().scene().mode == Scene::Mode::Answer ? years : puzzle().trial();
    }

    bool canPlay() {
        const bool running = host().scene().mode == Scene::Mode::Running;
        if (running)
            host().complain(Tr::tr("Stop the run to try by hand."));
        return !running;
    }

    void tryYears(const Years& years) {
        if (!canPlay())
            return;
        host().edit({{"trial", toJsonArray(std::array{years.first, years.last})}}, Tr::tr("move the window"));
        host().showHandWork();
    }

    void askYears() {
        const QString now = QString("%1 %2").arg(shown().first).arg(shown().last);
        host().prompt(shelves().grid().columns / 2, now, [this](const QString& typed) {
            static const QRegularExpression twoAges(R"(^\s*(\d{1,13})[^\d]+(\d{1,13})\s*$)");
            if (const QRegularExpressionMatch ages = twoAges.match(typed); ages.hasMatch())
                tryYears({ages.captured(1).toLongLong(), ages.captured(2).toLongLong()});
            else
                host().complain(Tr::tr("Type two ages, the first and the last, such as 26 33."));
        });
    }

    struct Drag {
        Years began;
        Value fixedEnd;
    };
    std::optional<Drag> drag_;
};

} // namespace

const View& view() {
    static const View candles = [] {
        View parts = viewWith<CandlesEditor>(kind());
        parts.blank = {{"total", 100}};
        parts.newGame = dealTotal;
        return parts;
    }();
    return candles;
}

} // namespace puzzlebench::candles
