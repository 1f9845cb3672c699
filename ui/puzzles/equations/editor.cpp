#include "solvers/core/edits.h"
#include "solvers/puzzles/equations/calculator.h"
#include "ui/board/pinned_playable.h"
#include "ui/puzzles/equations/painter.h"
#include "ui/puzzles/equations/view.h"

namespace puzzlebench::equations {
namespace {

/// The spots are the equations, then their glyphs, then the numbers in the tray.
class EquationsEditor : public EditorOf<EquationsPainter>, public PinnedPlayable {
public:
    explicit EquationsEditor(EditorHost& board) : EditorOf(board), PinnedPlayable(board) {}

    void puzzleChanged(bool /*problemChanged*/) override {
        follow(painter().sharedPuzzle());
        chosen_ = noUnknown;
        current_ = std::min(current_, firstGlyph() - 1);
    }

    Board board() const override { return isPlaying() ? game().position()->start() : puzzle().start(); }

    void paintOver(Canvas& canvas) const override {
        if (chosen_ == noUnknown)
            return;
        for (const Glyph& glyph : layout().glyphs)
            if (glyph.unknown() == chosen_)
                canvas.box(glyph.rect, {.outline = canvas.theme().accent, .width = 3, .radius = 7});
    }

    int spots() const override {
        return firstNumber() + static_cast<int>(puzzle().highest() - puzzle().lowest() + 1);
    }

    QRectF spotRect(int spot) const override {
        if (spot < firstGlyph())
            return isPlaying() ? QRectF() : layout().blocks[spot].frame;
        if (spot >= firstNumber())
            return layout().tray.rect(spot - firstNumber());
        const Glyph& glyph = *glyphAt(spot);
        return glyph.unknown() != noUnknown || (!isPlaying() && !cycleOf(glyph).isEmpty()) ? glyph.rect
                                                                                           : QRectF();
    }

    QString spotName(int spot) const override {
        const Board& shown = host().scene().board;
        if (spot < firstGlyph())
            return Tr::tr("equation %1: %2")
                .arg(spot + 1)
                .arg(puzzle().spell(puzzle().equations()[spot], shown).left(80));
        if (spot >= firstNumber())
            return Tr::tr("number %1").arg(numberAt(spot));
        const Glyph& glyph = *glyphAt(spot);
        if (glyph.unknown() == noUnknown)
            return Tr::tr("%1 in equation %2").arg(quoted(writtenText(glyph))).arg(glyph.equation + 1);
        const Value number = shown[glyph.unknown()];
        const QString name =
            nameOf(glyph.unknown()) + ": " + (number == unfilled ? Tr::tr("empty") : QString::number(number));
        // The Play view has no spot for the equation itself.
        return isPlaying() ? Tr::tr("%1 in %2")
                                 .arg(name + ',',
                                      puzzle().spell(puzzle().equations()[glyph.equation], shown).left(80))
                           : name;
    }

    void press(const Click& click) override {
        const Glyph* glyph = glyphAt(click.spot);
        const int waiting = std::exchange(chosen_, noUnknown);
        if (click.spot >= firstNumber()) {
            takeFromTray(waiting, numberAt(click.spot), click.secondary);
            return;
        }
        current_ = glyph ? glyph->equation : click.spot;
        if (!glyph)
            retype(click.spot);
        else if (glyph->unknown() == noUnknown)
            changeSign(*glyph, click.secondary ? -1 : 1);
        else if (click.secondary)
            pin(glyph->unknown(), unfilled);
        else
            askForPin(click.spot, glyph->unknown());
    }

    bool type(int spot, int key, const QString& text) override {
        const Glyph* glyph = glyphAt(spot);
        if (!glyph)
            return false;
        if (glyph->unknown() != noUnknown && (key == Qt::Key_Delete || key == Qt::Key_Backspace))
            pin(glyph->unknown(), unfilled);
        else if (text.size() == 1 && !isPlaying() && cycleOf(*glyph).contains(text))
            changeSign(*glyph, cycleOf(*glyph).indexOf(text) - cycleOf(*glyph).indexOf(glyph->token->symbol));
        else
            return false;
        return true;
    }

    std::vector<Tool> tools() override {
        if (isPlaying())
            return {};
        return {{.label = Tr::tr("New puzzle"),
                 .tip = Tr::tr("Type boxes or words, with ; between equations"),
                 .use = [this] { askForPuzzle(); }},
                {.label = Tr::tr("Add equation"), .use = [this] { askForEquation(); }},
                {.label = Tr::tr("Remove equation %1").arg(current_ + 1),
                 .tip = Tr::tr("Remove the equation that was clicked last"),
                 .use = [this] { replace(current_, ""); },
                 .enabled = firstGlyph() > 1},
                {.label = Tr::tr("Clear pins"),
                 .use = [this] { host().edit({{"pins", QJsonArray()}}, Tr::tr("clear pins")); },
                 .enabled = !puzzle().toPins(board()).isEmpty(),
                 .beginsGroup = true}};
    }

    QString hint() const override {
        if (chosen_ != noUnknown)
            return Tr::tr("Type a number for %1, or click one in the tray.").arg(nameOf(chosen_));
        if (isPlaying() && !game().misfit().isEmpty())
            return misfitSentence();
        if (const QString fault = faultOf(board()); !fault.isEmpty())
            return fault;
        if (std::ranges::count(board(), unfilled) == 0)
            return Tr::tr("Nothing is empty and every equation holds: a solution.");
        if (isPlaying())
            return Tr::tr("Click a box or a letter, then type its number or click one in the tray.");
        return puzzle().isCryptarithm()
                   ? Tr::tr(
                         "Click a letter to pin it, a sign to change it, or beside an equation to retype it.")
                   : Tr::tr(
                         "Click a box to pin it, a sign to change it, or beside an equation to retype it.");
    }

    QString goal() const override {
        return puzzle().isCryptarithm()
                   ? Tr::tr("Give each letter a digit of its own, so that every equation holds.")
                   : Tr::tr("Fill in the boxes so that every equation holds. Use each number at most once.");
    }

    std::optional<Ending> ending() const override {
        const Board numbers = game().position()->start();
        if (std::ranges::count(numbers, unfilled) > 0 || !faultOf(numbers).isEmpty())
            return std::nullopt;
        return Ending{Tr::tr("Solved"), Tr::tr("Every equation holds.")};
    }

private:
    QString faultOf(const Board& numbers) const {
        Calculator calculator(puzzle().base());
        for (int unknown = 0; unknown < puzzle().unknowns(); ++unknown)
            if (numbers[unknown] == 0 && puzzle().avoidsZero(unknown))
                return Tr::tr("%1 starts a word, so it cannot be 0.").arg(nameOf(unknown));
        for (int index = 0; index < firstGlyph(); ++index)
            if (const Equation& equation = puzzle().equations()[index];
                isFull(equation, numbers) && !calculator.holds(equation, numbers))
                return Tr::tr("%1 is false as it stands. Right-click a number to take it out.")
                    .arg(puzzle().name(u"equation", index));
        return {};
    }

    Move moveOf(int unknown, Value number) {
        const auto glyph = std::ranges::find(layout().glyphs, unknown, &Glyph::unknown);
        return {Tr::tr("%1 for %2").arg(number).arg(nameOf(unknown)),
                firstGlyph() + static_cast<int>(glyph - layout().glyphs.begin()),
                [this, unknown, number] { pin(unknown, number); }};
    }

    Move moveAt(int index) override {
        const Board alone =
            validate(withChanges(puzzle().draft(), {{"pins", QJsonArray{game().moves()[index]}}}))->start();
        const auto filled = std::ranges::find_if(alone, [](Value number) { return number != unfilled; });
        return moveOf(static_cast<int>(filled - alone.begin()), *filled);
    }

    Move moveTowards(const Board& solution) override {
        const Board numbers = board();
        const auto unknown = static_cast<int>(std::ranges::find(numbers, unfilled) - numbers.begin());
        return moveOf(unknown, solution[unknown]);
    }

    const Layout& layout() const { return painter().layout(); }
    int firstGlyph() const { return static_cast<int>(layout().blocks.size()); }
    int firstNumber() const { return firstGlyph() + static_cast<int>(layout().glyphs.size()); }
    Value numberAt(int spot) const { return puzzle().lowest() + spot - firstNumber(); }
    const Glyph* glyphAt(int spot) const {
        return spot >= firstGlyph() && spot < firstNumber() ? &layout().glyphs[spot - firstGlyph()] : nullptr;
    }
    QString nameOf(int unknown) const { return puzzle().name(u"unknown", unknown); }
    QString writtenText(const Glyph& glyph) const {
        return puzzle().equations()[glyph.equation].text.sliced(glyph.token->start, glyph.token->length);
    }
    QStringList texts() const { return puzzle().draft().fields["equations"].toVariant().toStringList(); }

    /// The signs that a click steps through; empty for any other glyph.
    static QString cycleOf(const Glyph& glyph) {
        if (glyph.token->type == Token::Type::Operator && glyph.token->symbol != '^')
            return "+-*/";
        return glyph.token->type == Token::Type::Relation ? "=<>" : "";
    }

    void changeSign(const Glyph& glyph, qsizetype steps) {
        const QString cycle = cycleOf(glyph);
        const QChar sign = cycle[(cycle.indexOf(glyph.token->symbol) + cycle.size() + steps) % cycle.size()];
        QString text = puzzle().equations()[glyph.equation].text;
        replace(glyph.equation, text.replace(glyph.token->start, glyph.token->length, sign));
    }

    void retype(int equation) {
        host().prompt(equation, puzzle().equations()[equation].text,
                      [this, equation](const QString& typed) { replace(equation, typed); });
    }

    void askForEquation() {
        host().prompt(
            firstGlyph() - 1, puzzle().isCryptarithm() ? "" : "? + ? = ?",
            [this](const QString& typed) { setEquations(texts() << typed, Tr::tr("add an equation")); });
    }

    void askForPuzzle() {
        host().prompt(0, puzzle().isCryptarithm() ? "? + ? = ?" : "SEND + MORE = MONEY",
                      [this](const QString& typed) { startAnew(typed); });
    }

    void startAnew(const QString& typed) {
        Draft draft{&puzzle().kind(), fieldsFor({typed})};
        draft.fields.remove("pins");
        try {
            host().replace(validate(draft), typed.simplified());
        } catch (const InputError& error) {
            host().complain(error.cause());
        }
    }

    /// An empty text removes the equation.
    void replace(int equation, const QString& text) {
        QStringList changed = texts();
        changed[equation] = text;
        setEquations(
            changed,
            (text.isEmpty() ? Tr::tr("remove equation %1") : Tr::tr("change equation %1")).arg(equation + 1));
    }

    void setEquations(const QStringList& typed, const QString& description) {
        host().edit(fieldsFor(typed), description);
    }

    QJsonObject fieldsFor(const QStringList& typed) const {
        QJsonArray equations;
        for (const QString& text : typed.join(';').split(';'))
            if (!text.trimmed().isEmpty())
                equations.append(text.trimmed());
        QJsonObject fields = puzzle().draft().fields;
        editField(puzzle(), "equations", equations, fields);
        return fields;
    }

    void askForPin(int spot, int unknown) {
        chosen_ = unknown;
        const QString now = board()[unknown] != unfilled ? QString::number(board()[unknown]) : "";
        host().prompt(spot, now, [this, unknown](const QString& typed) {
            chosen_ = noUnknown;
            const QString text = typed.trimmed().replace(printed('-'), "-");
            bool isNumber = false;
            // In a base past ten, both B and 11 mean eleven.
            const Value number = text.toLongLong(&isNumber, text.size() == 1 ? puzzle().base() : 10);
            if (text.isEmpty())
                pin(unknown, unfilled);
            else if (isNumber && number >= puzzle().lowest() && number <= puzzle().highest())
                pin(unknown, number);
            else
                host().complain(Tr::tr("%1 is not a number from %2 to %3.")
                                    .arg(quoted(text), QString::number(puzzle().lowest()),
                                         QString::number(puzzle().highest())));
        });
    }

    /// With nothing chosen, a free number goes to the first empty place and a pinned one comes back.
    void takeFromTray(int unknown, Value number, bool unpinOnly) {
        const Board pins = board();
        const int holder = puzzle().holderOf(number, pins);
        const auto firstEmpty = static_cast<int>(std::ranges::find(pins, unfilled) - pins.begin());
        if (unknown != noUnknown && !unpinOnly)
            pin(unknown, number);
        else if (holder != noUnknown)
            pin(holder, unfilled);
        else if (firstEmpty < puzzle().unknowns() && !unpinOnly)
            pin(firstEmpty, number);
    }

    /// A number that is pinned elsewhere moves.
    void pin(int unknown, Value number) {
        Board pins = board();
        if (const int holder = puzzle().holderOf(number, pins);
            holder != noUnknown && !puzzle().isHidden(unknown))
            pins[holder] = unfilled;
        pins[unknown] = number;
        if (isPlaying()) {
            const Board givens = puzzle().start();
            for (int given = 0; given < puzzle().unknowns(); ++given)
                if (puzzle().isPinned(given) && std::exchange(pins[given], unfilled) != givens[given]) {
                    host().complain(
                        Tr::tr("The %1 is a given, and stays in %2.").arg(givens[given]).arg(nameOf(given)));
                    return;
                }
            play(puzzle().toPins(pins),
                 (number == unfilled ? Tr::tr("erase %1") : Tr::tr("fill %1")).arg(nameOf(unknown)));
            return;
        }
        host().edit({{"pins", puzzle().toPins(pins)}},
                    (number == unfilled ? Tr::tr("unpin %1") : Tr::tr("pin %1")).arg(nameOf(unknown)));
    }

    /// Waits for a number.
    int chosen_ = noUnknown;
    /// The equation that was clicked last.
    int current_ = 0;
};

} // namespace

const View& view() {
    static const View equations = [] {
        View parts = viewWith<EquationsEditor>(kind());
        parts.blank = {{"equations", QJsonArray{"? + ? = ?"}}, {"numbers", QJsonArray{1, 9}}};
        return parts;
    }();
    return equations;
}

} // namespace puzzlebench::equations
