#include "ui/puzzles/sudoku/drawing/step_picture.h"

#include "solvers/puzzles/sudoku/logic/families.h"
#include "ui/puzzles/sudoku/drawing/constraint_picture.h"

#include <map>

namespace puzzlebench::sudoku {

using logic::Candidate;
using logic::Technique;
using MarkRole = logic::Mark::Role;

namespace {

bool isResult(const logic::Deduction& step, const Candidate& candidate) {
    return std::ranges::count(step.placements, candidate) + std::ranges::count(step.eliminations, candidate) >
           0;
}

QString specialRoleIn(Technique technique) {
    if (technique == Technique::XYWing || technique == Technique::XYZWing ||
        technique == Technique::DeathBlossom)
        return Tr::tr("one of these is true");
    const std::string_view family = logic::familyOf(technique).id;
    if (family == "fish")
        return Tr::tr("a fin");
    return family == "uniqueness" ? Tr::tr("an extra digit") : Tr::tr("joins them");
}

} // namespace

bool needsNoMarks(const logic::Deduction& step) {
    return !step.placements.empty() &&
           (step.technique <= Technique::DirectHiddenTriple || step.technique == Technique::Search);
}

bool StepPicture::fillsCell(const Candidate& placed) const {
    const auto inCell = [&](const Candidate& other) { return other.cell == placed.cell && other != placed; };
    return step_.links.empty() && std::ranges::none_of(step_.marks, inCell, &logic::Mark::candidate) &&
           std::ranges::none_of(step_.eliminations, inCell);
}

void StepPicture::withhold(Candidates& marks) const {
    if (marks.empty())
        return;
    for (const logic::Mark& mark : step_.marks)
        marks[mark.candidate.cell] &= ~only(mark.candidate.digit);
    for (const auto& [cell, digit] : step_.eliminations)
        marks[cell] &= ~only(digit);
    for (const Candidate& placed : step_.placements)
        marks[placed.cell] &= fillsCell(placed) ? 0 : ~only(placed.digit);
}

void StepPicture::paintGround() const {
    const Theme& theme = canvas_.theme();
    const auto& houses = sudoku_.layout().houses();
    // One tint for a cell, since amber under blue makes grey.
    std::map<int, QColor> tints;
    for (const int cover : step_.covers)
        for (const int cell : houses[cover].cells)
            tints[cell] = veil(theme.guessSoft, 0.45);
    for (const int house : step_.houses)
        for (const int cell : houses[house].cells)
            tints[cell] = veil(theme.accent, 0.1);
    for (const int cell : step_.cells)
        tints[cell] = veil(theme.accent, 0.2);
    for (const auto& [cell, tint] : tints)
        canvas_.box(geometry_.cell(cell), {.fill = tint});
}

void StepPicture::paintReasons(bool marksShow) const {
    if (step_.technique == Technique::NakedSingle)
        paintOtherDigits(step_.placements.front().cell);
    else if (needsNoMarks(step_) && step_.technique != Technique::LastDigit)
        for (Digits digits = step_.digits; digits; digits &= digits - 1)
            paintBlockers(lowest(digits), !marksShow);
    for (const logic::Link& link : step_.links)
        paintLink(link);
}

void StepPicture::ring(int cell) const {
    const double side = geometry_.cellSide();
    canvas_.ellipse(
        inset(geometry_.cell(cell), side * 0.1),
        {.fill = canvas_.theme().guessSoft, .outline = veil(canvas_.theme().guess, 0.6), .width = side / 32});
}

void StepPicture::paintOtherDigits(int cell) const {
    std::map<int, int> holders;
    for (const int peer : sudoku_.layout().peers(cell)) {
        canvas_.box(geometry_.cell(peer), {.fill = veil(canvas_.theme().accent, 0.08)});
        if (board_[peer] != 0)
            holders.emplace(digitIn(board_[peer]), peer);
    }
    // Where an earlier step ruled some digit out, the rings would tell only part of it.
    if (std::ssize(holders) == sudoku_.shape().size() - 1)
        for (const auto& [digit, holder] : holders)
            ring(holder);
}

/// Cross-hatching: a line from each digit on the grid to the empty cells of the houses that it rules out.
void StepPicture::paintBlockers(int digit, bool withLines) const {
    const Layout& layout = sudoku_.layout();
    Cells open;
    for (const int house : step_.houses)
        std::ranges::copy_if(layout.houses()[house].cells, std::back_inserter(open),
                             [&](int cell) { return board_[cell] == 0; });
    Cells holders;
    for (int cell = 0; cell < layout.shape().cells(); ++cell)
        if (digitIn(board_[cell]) == digit)
            holders.push_back(cell);
    const auto reach = [&](int holder) {
        return std::ranges::count_if(open, [&](int cell) { return layout.sees(holder, cell); });
    };
    const double side = geometry_.cellSide();
    const QColor colour = canvas_.theme().guess;
    while (!holders.empty() && reach(std::ranges::max(holders, {}, reach)) > 0) {
        const int holder = std::ranges::max(holders, {}, reach);
        const QPointF from = geometry_.cell(holder).center();
        QPainterPath rays;
        for (const int cell : open) {
            if (!layout.sees(holder, cell))
                continue;
            const QLineF ray(from, geometry_.cell(cell).center());
            rays.moveTo(ray.pointAt(side * 0.4 / ray.length()));
            rays.lineTo(ray.p2());
            rays.addEllipse(ray.p2(), side * 0.03, side * 0.03);
        }
        if (withLines)
            canvas_.path(rays, {.outline = veil(colour, 0.35), .width = side / 20});
        ring(holder);
        std::erase_if(open, [&](int cell) { return layout.sees(holder, cell); });
    }
}

void StepPicture::paintLink(const logic::Link& link) const {
    const QRectF start = geometry_.mark(link.from.cell, link.from.digit);
    const QLineF straight(start.center(), geometry_.mark(link.to.cell, link.to.digit).center());
    const double radius = start.width() * 0.56;
    if (straight.length() < radius)
        return;
    // Bowed, so that it does not run through the same digit's marks in the cells between. Between marks that
    // stand side by side, only a wide arc has room.
    const bool isShort = straight.length() < radius * 3.4;
    const QPointF across = QPointF(straight.dy(), -straight.dx()) / straight.length();
    const QPointF control =
        straight.center() +
        across * (isShort ? radius * 2.9 : std::min(straight.length() * 0.16, geometry_.cellSide() * 0.55));
    const auto towardsControl = [&](QPointF from, double distance) {
        const QLineF line(from, control);
        return line.pointAt(distance / line.length());
    };
    const double headLength = radius * (isShort ? 0.7 : 0.95);
    const QPointF tip = towardsControl(straight.p2(), radius);
    const QPointF neck = towardsControl(straight.p2(), radius + headLength);
    const QPointF barb = QPointF((tip - neck).y(), -(tip - neck).x()) * 0.42;
    const Theme& theme = canvas_.theme();
    const bool isOfCase = step_.cases.size() > 1 || link.branch > 0;
    const QColor plain = veil(link.strong ? theme.ink : theme.accent, 0.8);
    const QColor colour = isOfCase ? mix(Theme::series(link.branch), theme.ink, 0.25) : plain;

    QPainterPath shaft(towardsControl(straight.p1(), radius));
    shaft.quadTo(control, neck);
    canvas_.path(shaft,
                 {.outline = colour, .width = radius * (link.strong ? 0.2 : 0.16), .dashed = !link.strong});
    QPainterPath head;
    head.addPolygon(QPolygonF({tip, neck + barb, neck - barb}));
    canvas_.path(head, {.fill = colour});
}

void StepPicture::paintCandidates() const {
    for (const logic::Mark& mark : step_.marks) {
        if (isResult(step_, mark.candidate))
            continue;
        if (needsNoMarks(step_) && mark.role == MarkRole::Second) // what a direct step rules out on its way
            paintElimination(mark.candidate);
        else
            paintMark(mark);
    }
    for (const Candidate& gone : step_.eliminations)
        paintElimination(gone);
    for (const Candidate& placed : step_.placements)
        paintPlacement(placed);
}

void StepPicture::paintSymbol(const Candidate& candidate, const QColor& colour) const {
    const QRectF rect = geometry_.mark(candidate.cell, candidate.digit);
    canvas_.text(rect, sudoku_.symbol(candidate.digit),
                 {.size = rect.height() * 0.84, .colour = colour, .bold = true});
}

void StepPicture::paintMark(const logic::Mark& mark) const {
    const Theme& theme = canvas_.theme();
    const QRectF rect = geometry_.mark(mark.candidate.cell, mark.candidate.digit);
    const double side = rect.width();
    if (mark.role == MarkRole::Pattern) {
        canvas_.ellipse(inset(rect, -side * 0.04), {.fill = theme.good});
    } else if (mark.role == MarkRole::Second) {
        canvas_.box(inset(rect, side * 0.03), {.fill = theme.accent, .radius = side * 0.1});
    } else {
        const QPointF across(side * 0.68, 0);
        const QPointF down(0, side * 0.68);
        QPainterPath diamond;
        diamond.addPolygon(QPolygonF(
            {rect.center() - across, rect.center() - down, rect.center() + across, rect.center() + down}));
        canvas_.path(diamond, {.fill = theme.guess});
    }
    paintSymbol(mark.candidate, theme.paper);
}

void StepPicture::paintElimination(const Candidate& gone) const {
    const Theme& theme = canvas_.theme();
    const QRectF rect = geometry_.mark(gone.cell, gone.digit);
    const double side = rect.width();
    canvas_.ellipse(inset(rect, -side * 0.02),
                    {.fill = theme.badSoft, .outline = theme.bad, .width = side / 14});
    canvas_.line(rect.bottomLeft(), rect.topRight(), veil(theme.bad, 0.55), side / 13);
    paintSymbol(gone, theme.ink);
}

void StepPicture::paintPlacement(const Candidate& placed) const {
    const Theme& theme = canvas_.theme();
    const double side = geometry_.cellSide();
    const QRectF cell = geometry_.cell(placed.cell);
    const bool large = fillsCell(placed);
    canvas_.box(inset(cell, side * 0.05), {.fill = large ? theme.goodSoft : QColor(),
                                           .outline = theme.good,
                                           .width = side / 24,
                                           .radius = side / 10});
    if (large)
        canvas_.text(cell, sudoku_.symbol(placed.digit),
                     {.size = side * 0.56, .colour = theme.good, .bold = true});
    else
        paintMark({placed});
}

QString legendOf(const logic::Deduction& step) {
    const auto has = [&](MarkRole role) {
        return std::ranges::any_of(step.marks, [&](const logic::Mark& mark) {
            return mark.role == role && !isResult(step, mark.candidate);
        });
    };
    const auto links = [&](bool strong) {
        return std::ranges::count(step.links, strong, &logic::Link::strong) > 0;
    };
    QStringList parts;
    if (!step.cases.empty()) {
        parts.append(Tr::tr("● true, ■ false"));
        if (has(MarkRole::Special))
            parts.back() += Tr::tr(", ◆ assumed");
    } else if (has(MarkRole::Second) && !needsNoMarks(step)) {
        parts.append(step.technique == Technique::SimpleColouring ||
                             step.technique == Technique::MultiColouring
                         ? Tr::tr("● one colour, ■ the other")
                         : Tr::tr("● one set, ■ the other"));
    }
    if (step.cases.empty() && has(MarkRole::Special))
        parts.append("◆ " + specialRoleIn(step.technique));
    QStringList arrows;
    if (links(true))
        arrows.append(Tr::tr("solid arrow: if not this, then that"));
    if (links(false))
        arrows.append(Tr::tr("dashed: if this, not that"));
    return parts.join(", ") + '\n' + arrows.join("; ");
}

} // namespace puzzlebench::sudoku
