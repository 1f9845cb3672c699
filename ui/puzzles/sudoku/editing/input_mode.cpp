#include "ui/puzzles/sudoku/editing/input_mode.h"

namespace puzzlebench::sudoku {

void InputMode::press(const Click& click) {
    choosing_ = !isRightClick(click);
    if (!(click.modifiers & (Qt::ShiftModifier | Qt::ControlModifier)))
        game_.chooseNone();
    if (click.modifiers == Qt::ControlModifier && !click.twice && game_.chosen().size() > 1 &&
        std::ranges::count(game_.chosen(), click.spot) > 0) {
        choosing_ = false;
        game_.unchoose(click.spot);
        host().setCursorSpot(game_.chosen().back());
    } else {
        game_.choose(click.spot);
    }
    moved();
}

void InputMode::drag(const Click& click) {
    if (!choosing_ || click.spot == noSlot)
        return;
    // A diagonal stroke clips the corners of cells that it does not mean.
    const QRectF cell = game_.geometry().cell(click.spot);
    if (QLineF(cell.center(), click.point).length() < cell.width() * 0.55) {
        game_.choose(click.spot);
        host().setCursorSpot(click.spot);
    }
}

void InputMode::extend(int from, int to) {
    game_.choose(from);
    game_.choose(to);
    moved();
}

std::optional<int> InputMode::digitTyped(const QString& text) const {
    return text.size() == 1 ? sudoku().digitOf(text.front()) : std::nullopt;
}

void InputMode::moveCursorBy(int cells) {
    game_.chooseNone();
    host().setCursorSpot(std::clamp(host().cursorSpot() + cells, 0, sudoku().shape().cells() - 1));
}

std::vector<Tool> InputMode::digitPad(const std::function<void(int)>& use) const {
    std::vector<Tool> tools;
    for (int digit = 1; digit <= sudoku().shape().size(); ++digit)
        tools.push_back({.label = sudoku().symbol(digit),
                         .tip = digit > 9 ? QString::number(digit) : "",
                         .use = [use, digit] { use(digit); }});
    tools.push_back(
        {.label = Tr::tr("Erase"), .tip = Tr::tr("Delete"), .use = [use] { use(0); }, .beginsGroup = true});
    return tools;
}

std::vector<Tool> InputMode::colourPad(const std::function<void(int)>& use) {
    std::vector<Tool> tools;
    for (int colour = 1; colour <= Play::colourCount; ++colour)
        tools.push_back({.label = swatch(colour).sign,
                         .tip = Tr::tr("%1 (%2)").arg(Tr::tr(swatch(colour).name)).arg(colour),
                         .use = [use, colour] { use(colour); },
                         .fill = Theme::series(swatch(colour).series)});
    return tools;
}

void InputMode::askForNumber(const std::function<void(int)>& use) {
    host().prompt(host().cursorSpot(), {}, [this, use](const QString& typed) {
        const int size = sudoku().shape().size();
        if (const QString fault = integerFault(typed.trimmed(), 1, size); fault.isEmpty())
            use(typed.toInt());
        else
            host().complain(fault);
    });
}

QString clashSentence(const Sudoku& sudoku, const Cells& clashes) {
    constexpr int mostNamed = 8;
    if (clashes.empty())
        return {};
    const Cells named(clashes.begin(),
                      clashes.begin() + std::min<std::ptrdiff_t>(mostNamed, std::ssize(clashes)));
    const bool onlyRepeats = sudoku.layout().valueConstraints().empty() && !sudoku.isPencilMarkGrid();
    return (onlyRepeats ? Tr::tr("Equal digits clash at %1%2") : Tr::tr("A rule is broken at %1%2"))
        .arg(cellNames(sudoku.shape(), named), named == clashes ? "." : "…");
}

} // namespace puzzlebench::sudoku
