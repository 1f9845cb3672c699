#include "solvers/puzzles/balls/result_table.h"
#include "ui/puzzles/balls/painter.h"
#include "ui/puzzles/balls/view.h"

namespace puzzlebench::balls {
namespace {

/// The opponent's table is filled between a click and the next frame.
constexpr int largestPlayed = 100'000;
constexpr std::size_t mostTakeTools = 5;

/// The spots are these parts, one after another.
enum class Part { Ball, Take, Pile, Size };
constexpr int spotsInPart = 120;

Part partOf(int spot) {
    return static_cast<Part>(spot / spotsInPart);
}

/// Without the number if it is there; otherwise with it, before the first larger one.
std::vector<int> toggled(std::vector<int> numbers, int number) {
    if (std::erase(numbers, number) == 0)
        numbers.insert(std::ranges::find_if(numbers, [number](int other) { return other > number; }), number);
    return numbers;
}

class BallsEditor : public EditorOf<BallsPainter>, public Playable {
public:
    using EditorOf::EditorOf;

    void puzzleChanged(bool problemChanged) override {
        if (!problemChanged)
            return;
        const int largest = std::min(puzzle().largestPile(), largestPlayed);
        for (table_.emplace(puzzle().takes(), largest); table_->sizes() <= largest;)
            table_->addSize();
    }

    void viewChanged() override { revealed_ = false; }

    Board board() const override {
        Board board = puzzle().start();
        for (int size = 0; revealed_ && size < puzzle().sizesShown(); ++size)
            for (const Position& position : everyPositionWith(size))
                board[puzzle().resultSlot(size, position.parities())] = table_->result(position);
        for (int pile = 0; revealed_ && pile < puzzle().pilesShown(); ++pile)
            if (const int size = puzzle().piles()[pile]; size <= largestPlayed)
                board[puzzle().answerSlot(pile)] = table_->result({size});
        return board;
    }

    int spots() const override { return 4 * spotsInPart; }

    QRectF spotRect(int spot) const override {
        const int index = spot % spotsInPart;
        switch (partOf(spot)) {
        case Part::Ball:
            return ballRect(index);
        case Part::Take:
            return index < takeGrid().cells() && !isPlaying() ? takeGrid().rect(index) : QRectF();
        case Part::Pile:
            return index < puzzle().pilesShown() ? pileGrid(puzzle()).rect(index) : QRectF();
        default:
            return index < strip().grid.cells() && !isPlaying() ? strip().grid.rect(index) : QRectF();
        }
    }

    QString spotName(int spot) const override {
        const int index = spot % spotsInPart;
        switch (partOf(spot)) {
        case Part::Ball:
            return drawsBalls() ? Tr::tr("Take %1").arg(takeAt(index)) : Tr::tr("Take from the pile");
        case Part::Take:
            return (allows(index + 1) ? Tr::tr("Forbid taking %1") : Tr::tr("Allow taking %1"))
                .arg(index + 1);
        case Part::Pile:
            return index < puzzle().pilesShown()
                       ? withResult(Tr::tr("Play the pile of %1").arg(grouped(puzzle().piles()[index])),
                                    puzzle().answerSlot(index), 0)
                       : QString();
        default:
            const int size = strip().sizeIn(index);
            const int parities = strip().paritiesIn(index);
            return withResult(Tr::tr("Add or remove a pile of %1").arg(size),
                              puzzle().resultSlot(size, parities), parities);
        }
    }

    void press(const Click& click) override {
        const int index = click.spot % spotsInPart;
        switch (partOf(click.spot)) {
        case Part::Ball:
            if (!Game(puzzle(), host().scene()).byHand)
                host().complain(Tr::tr("This is the method's game. Stop it to play your own."));
            else if (drawsBalls())
                take(takeAt(index));
            else
                askForTake();
            break;
        case Part::Take:
            change("takes", toggled(puzzle().takes(), index + 1), Tr::tr("change the amounts"));
            break;
        case Part::Pile:
            startGame(index, puzzle().playerBegins());
            break;
        case Part::Size:
            change("piles", toggled(puzzle().piles(), strip().sizeIn(index)), Tr::tr("change the piles"));
        }
    }

    std::vector<Tool> tools() override {
        const Position position = puzzle().afterMoves();
        const bool free = playable() && host().scene().mode != Scene::Mode::Running;
        std::vector<Tool> tools;
        for (const int amount : puzzle().takes())
            if (tools.size() < mostTakeTools)
                tools.push_back({.label = Tr::tr("Take %1").arg(amount),
                                 .use = [this, amount] { take(amount); },
                                 .enabled = free && amount <= position.left});
        if (puzzle().takes().size() > mostTakeTools)
            tools.back() = {.label = Tr::tr("Take…"),
                            .use = [this] { askForTake(); },
                            .enabled = free && !puzzle().isOver(position)};
        for (const bool playerBegins : {true, false})
            tools.push_back({.label = playerBegins ? Tr::tr("I begin") : Tr::tr("Opponent begins"),
                             .tip = Tr::tr("Start a new game"),
                             .use = [this, playerBegins] { startGame(puzzle().playedPile(), playerBegins); },
                             .selected = playerBegins == puzzle().playerBegins(),
                             .enabled = free,
                             .beginsGroup = playerBegins});
        if (isPlaying())
            return tools;
        tools.push_back({.label = Tr::tr("Reveal"),
                         .tip = Tr::tr("Show the results while you play"),
                         .use =
                             [this] {
                                 revealed_ = !revealed_;
                                 host().showHandWork();
                             },
                         .selected = revealed_,
                         .beginsGroup = true});
        return tools;
    }

    QString hint() const override {
        if (!playable())
            return Tr::tr("Piles of up to %1 can be played by hand.").arg(grouped(largestPlayed));
        const Position position = puzzle().afterMoves();
        const std::vector<int>& moves = puzzle().moves();
        if (puzzle().isOver(position))
            return isPlaying() ? Tr::tr("Click a pile to play it.") : verdict(position);
        if (!puzzle().playerIsToMove())
            return Tr::tr("It is the opponent's move. Click a ball to let it play.");
        const QString news = moves.empty()
                                 ? Tr::tr("Play the perfect opponent: click ball 2 to take two.")
                                 : Tr::tr("The opponent took %1. Your move.").arg(grouped(moves.back()));
        if (revealed_)
            return news + ' ' +
                   Tr::tr("You can force %1.").arg(puzzle().name(u"result", table_->result(position)));
        return moves.empty() && !isPlaying()
                   ? news + ' ' + Tr::tr("Click an amount or a size to add or remove it.")
                   : news;
    }

    QString goal() const override {
        return Tr::tr("Take turns to take one of the allowed amounts, until none fits. You win by ending "
                      "with an odd number of balls while your opponent has an even number.");
    }

    std::optional<Ending> ending() const override {
        const Position end = puzzle().afterMoves();
        if (!playable() || !puzzle().isOver(end))
            return std::nullopt;
        const Result got = forPlayer(end.verdict(), puzzle().playerIsToMove());
        const std::array titles{Tr::tr("You lost"), Tr::tr("A draw"), Tr::tr("You won")};
        // Against a perfect opponent, a draw may be all that there is to get.
        const QString remedy =
            bestAtStart() == Loss ? ' ' + Tr::tr("To win this pile, change who begins.") : "";
        return Ending{titles.at(got - Loss), verdict(end) + remedy, got == bestAtStart() && got != Loss};
    }

    void giveHint() override {
        if (!playable() || !puzzle().playerIsToMove()) {
            host().complain(hint());
            return;
        }
        const int amount = table_->bestTake(puzzle().afterMoves());
        host().advise({.title = Tr::tr("The best move"),
                       .text = Tr::tr("No move does better than taking %1.").arg(grouped(amount)),
                       .actions = {{.label = Tr::tr("Take them"), .use = [this, amount] { take(amount); }}}});
    }

    void check() override {
        if (!playable()) {
            host().complain(hint());
            return;
        }
        const Result now = forPlayer(table_->result(puzzle().afterMoves()), puzzle().playerIsToMove());
        if (bestAtStart() == Loss) {
            host().advise({.title = Tr::tr("This game cannot be won"),
                           .text = Tr::tr("It was lost from the start, whatever you take."),
                           .actions = {{.label = Tr::tr("Change sides"), .use = [this] {
                                            host().edit(
                                                fieldsOfGame(puzzle().playedPile(), !puzzle().playerBegins()),
                                                Tr::tr("change sides"));
                                        }}}});
            return;
        }
        host().advise(
            {.title = now == bestAtStart() ? Tr::tr("No mistake") : Tr::tr("You have made a mistake"),
             .text = Tr::tr("With best play from here, you get %1.").arg(puzzle().name(u"result", now)),
             .warns = now != bestAtStart()});
    }

    QString checkLabel() const override { return Tr::tr("Can I win?"); }
    QJsonObject freshFields() const override {
        return fieldsOfGame(puzzle().playedPile(), puzzle().playerBegins());
    }
    std::vector<QJsonObject> stagesBefore(const Puzzle& position) const override {
        return stagesOfList(position, "moves");
    }

private:
    static Result forPlayer(Result result, bool playersOwn) { return playersOwn ? result : opposite(result); }
    Result bestAtStart() const {
        return forPlayer(table_->result({puzzle().piles()[puzzle().playedPile()]}), puzzle().playerBegins());
    }
    Strip strip() const { return {puzzle(), host().scene()}; }
    bool drawsBalls() const { return Game(puzzle(), host().scene()).ballGrid().cells() > 0; }
    bool allows(int amount) const { return std::ranges::binary_search(puzzle().takes(), amount); }
    bool playable() const { return puzzle().piles()[puzzle().playedPile()] <= largestPlayed; }
    /// A spot's name, and the result in its slot once the board shows one.
    QString withResult(const QString& name, int slot, int parities) const {
        const Value result = slot == noSlot ? unknown : host().scene().board[slot];
        if (result == unknown)
            return name;
        return Tr::tr("%1 (%2 with %3)")
            .arg(name, puzzle().name(u"result", result), puzzle().name(u"holdings", parities));
    }

    /// A click takes a ball and those after it.
    int takeAt(int ball) const { return puzzle().afterMoves().left - ball; }

    QRectF ballRect(int ball) const {
        const Game game(puzzle(), host().scene());
        if (ball >= game.position.left)
            return {};
        if (const CellGrid grid = game.ballGrid(); grid.cells() > 0)
            return grid.rect(ball);
        return ball == 0 ? inset(pileArea, 2) : QRectF();
    }

    QString verdict(const Position& end) const {
        return Tr::tr("No amount fits, and the game is %1 for you. Best play on both sides gives you %2.")
            .arg(puzzle().name(u"result", forPlayer(end.verdict(), puzzle().playerIsToMove())),
                 puzzle().name(u"result", bestAtStart()));
    }

    void change(const char* field, const std::vector<int>& numbers, const QString& description) {
        QJsonObject fields = puzzle().draft().fields;
        kind().edit(puzzle(), field, toJsonArray(numbers), fields);
        host().edit(fields, description);
    }

    QJsonObject fieldsOfGame(int pile, bool playerBegins) const {
        const Position start{puzzle().piles()[pile]};
        QJsonArray moves;
        if (!playerBegins && start.left <= largestPlayed && !puzzle().isOver(start))
            moves.append(table_->bestTake(start));
        return {{"game", pile + 1}, {"playerBegins", playerBegins}, {"moves", moves}};
    }

    void startGame(int pile, bool playerBegins) {
        host().edit(fieldsOfGame(pile, playerBegins), Tr::tr("new game"));
        host().showHandWork();
    }

    void askForTake() {
        host().prompt(0, {}, [this](const QString& typed) {
            if (const int amount = typed.toInt(); amount > 0)
                take(amount);
            else
                host().complain(
                    Tr::tr("%1 is not an amount. Type how many balls to take.").arg(quoted(typed)));
        });
    }

    /// The player's move and the reply are one step of the history.
    void take(int amount) {
        Position position = puzzle().afterMoves();
        QJsonArray moves = toJsonArray(puzzle().moves());
        if (!playable()) {
            host().complain(hint());
            return;
        }
        if (puzzle().playerIsToMove()) {
            if (!allows(amount) || amount > position.left) {
                host().complain(
                    allows(amount)
                        ? Tr::tr("There are fewer than %1 balls left.").arg(grouped(amount))
                        : Tr::tr("%1 is not one of the amounts that may be taken.").arg(grouped(amount)));
                return;
            }
            moves.append(amount);
            position = position.after(amount);
        }
        if (!puzzle().isOver(position))
            moves.append(table_->bestTake(position));
        host().edit({{"moves", moves}}, Tr::tr("take %1").arg(amount));
    }

    std::optional<ResultTable> table_;
    bool revealed_ = false;
};

} // namespace

const View& view() {
    static const View balls = [] {
        View parts = viewWith<BallsEditor>(kind());
        parts.blank = {{"takes", QJsonArray{1, 2}}, {"piles", QJsonArray{10}}};
        return parts;
    }();
    return balls;
}

} // namespace puzzlebench::balls
