// A set of tiles and its answers in words.

#include "solvers/puzzles/tiles/model/side_orders.h"

namespace puzzlebench::tiles {

QString Tiles::describe(const Board& solution) const {
    QStringList cells;
    for (int cell = 0; cell < grid_.cells(); ++cell)
        cells.append(name(u"face", solution[cell]));
    return cells.join(' ');
}

QString Tiles::colourName(Colour colour) const {
    QString name = motifOf(colour).name;
    if (name.isEmpty())
        return colourText(colour);
    if (facing(colour) == colour)
        return name;
    return (facing(colour) > colour ? Tr::tr("%1 (head)") : Tr::tr("%1 (tail)")).arg(name);
}

void Tiles::conclude(Outcome& outcome) const {
    if (outcome.bestScore) {
        outcome.answer = QString("%1/%2").arg(*outcome.bestScore).arg(grid_.innerEdges()).toLatin1();
        outcome.headline = Tr::tr("%1 of %2").arg(grouped(*outcome.bestScore), grouped(grid_.innerEdges()));
        return;
    }
    if (previewsSides_ && outcome.solutions == 0 && !outcome.cutShort)
        outcome.remark = otherSideOrders(*this);
    QStringList clashing;
    for (const Mismatch& mismatch : mismatches(start_))
        clashing.append(name(u"cell", mismatch.cell));
    clashing.removeDuplicates();
    if (constexpr int mostNamed = 8; !clashing.isEmpty())
        outcome.remark =
            Tr::tr("pinned tiles do not match at %1")
                .arg(clashing.mid(0, mostNamed).join(", ") + (clashing.size() > mostNamed ? "…" : ""));
    if (outcome.cutShort || counting_ == Counting::Essential)
        return;
    constexpr int mostDigits = 12;
    if (counting_ == Counting::Tiles)
        outcome.facts.push_back({Tr::tr("Different pictures"), brief(outcome.solutions, mostDigits)});
    else
        outcome.facts.push_back(
            {Tr::tr("With swaps of equal tiles"), brief(outcome.solutions * swaps_, mostDigits)});
}

QString Tiles::conditions() const {
    QStringList parts{rotates_ ? Tr::tr("Tiles may be turned.") : Tr::tr("Tiles may not be turned."),
                      counting_ == Counting::Tiles
                          ? Tr::tr("Swapping two equal tiles counts as another placement.")
                          : Tr::tr("Boards that look alike count once.")};
    if (counting_ == Counting::Essential)
        parts.last() = Tr::tr("Boards that look alike, even after turning the whole board, count once.");
    if (written_.match == Match::Opposite)
        parts.append(written_.notation == Notation::Letters
                         ? Tr::tr("Each edge is half a picture: a head (R) must meet its tail (r).")
                         : Tr::tr("Each edge is half a picture: a head (3) must meet its tail (-3)."));
    if (written_.order != sides)
        parts.append(Tr::tr("Sides are read as %1.").arg(sideWords(written_.order)));
    if (!pins_.empty())
        parts.append(Tr::tr("%Ln tiles are pinned.", nullptr, std::ssize(pins_)));
    if (rim_ != anyColour)
        parts.append(Tr::tr("The rim is %1.").arg(colourName(rim_)));
    return parts.join(' ');
}

QString Tiles::name(QStringView what, Value value) const {
    if (what == u"cell")
        return cellName(grid_.row(static_cast<int>(value)), grid_.column(static_cast<int>(value)));
    if (what == u"face")
        return value > 0 ? colourRun(static_cast<std::uint32_t>(faceIn(value)->signature)) : ".";
    if (what == u"seam")
        return value == 0 ? Tr::tr("(none)") : colourRun(value);
    if (what == u"demand")
        return demandText({.wanted = static_cast<std::uint64_t>(value)});
    if (what == u"pictures")
        return Tr::tr("%Ln pictures", nullptr, value);
    if (what == u"swaps")
        return brief(swaps_);
    const QStringList halves = grid_.linesAreRows() ? QStringList{Tr::tr("top"), Tr::tr("bottom")}
                                                    : QStringList{Tr::tr("left"), Tr::tr("right")};
    return what == u"half" ? halves[value] : Puzzle::name(what, value);
}

QString Tiles::colourRun(std::uint64_t colours) const {
    QStringList texts;
    for (; colours != 0; colours >>= 8)
        texts.append(colourText(static_cast<Colour>(colours)));
    return texts.join(written_.notation == Notation::Numbers ? "," : "");
}

QString Tiles::demandText(const Demand& demand) const {
    constexpr std::array places{Tr::noop("%1 on top"), Tr::noop("%1 on the right"), Tr::noop("%1 below"),
                                Tr::noop("%1 on the left")};
    QStringList parts;
    for (const Side side : sides)
        if (const Colour colour = demand.on(side); colour != anyColour)
            parts.append(Tr::tr(places[side]).arg(colourText(colour)));
    if (rimTakesAll_)
        parts.append(Tr::tr("no %1 inside").arg(colourText(rim_)));
    if (parts.isEmpty())
        return Tr::tr("no particular colour");
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : Tr::tr("%1 and %2").arg(parts.join(", "), last);
}

} // namespace puzzlebench::tiles
