#include "solvers/puzzles/sudoku/formats/collector.h"

#include "solvers/puzzles/sudoku/formats/text/mark_grid.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "solvers/puzzles/sudoku/search/plain_nine.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

QString firstWordOf(const QString& text) {
    static const QRegularExpression word(R"(\p{L}+)");
    return word.match(text).captured().toLower();
}

NamedRules unusableBlock(const GridText& block) {
    return {.unusable = InputError(Tr::tr("the block of cells %1 is not the solution of its puzzle, nor a "
                                          "jigsaw's regions; it could be a rule, and cannot be read")
                                       .arg(quoted(block.cells)),
                                   block.lineOf(0))};
}

/// A few symbols, one of them too often for a digit: such a block marks cells, as the odd and the even ones.
bool isMask(const GridText& grid) {
    const QSet<QChar> symbols(grid.cells.begin(), grid.cells.end());
    return grid.lines.size() > 1 && symbols.size() <= 3 && std::ranges::any_of(symbols, [&](QChar symbol) {
               return !marksBlank(symbol) && grid.cells.count(symbol) > grid.shape.size();
           });
}

InputError tooLate(qint64 line) {
    return InputError(Tr::tr("this belongs to the puzzle before, which was answered without it as the input "
                             "paused; write both on one line"),
                      line);
}

Entry withoutGivens(const GridText& layout) {
    return refusal(InputError(Tr::tr("these look like a jigsaw's regions, and no givens go with them"),
                              layout.lineOf(0)));
}

/// A further rule cannot change the answer of such a puzzle. One that is not valid is refused anyway.
bool hasOneSolution(Entry entry) {
    constexpr int mostRounds = 200;
    entry.draft.kind = &kind();
    try {
        const PuzzlePtr puzzle = validate(entry);
        const auto& sudoku = static_cast<const Sudoku&>(*puzzle);
        RunControl control;
        const auto found = Solver(sudoku.layout(), control).findWithin(sudoku.allowed(), 2, mostRounds);
        return found && found->size() == 1;
    } catch (const InputError&) {
        return true;
    }
}

bool namesCages(const NamedRules& rules) {
    return rules.words.contains("killer", Qt::CaseInsensitive) ||
           rules.words.contains("cage", Qt::CaseInsensitive);
}

} // namespace

bool solvesPlainNine(QByteArrayView givens, QByteArrayView solution) {
    if (solution.size() != 81)
        return false;
    std::array<Digits, 27> houses{};
    for (int cell = 0; cell < 81; ++cell) {
        if (solution[cell] == '.' || (givens[cell] != '.' && givens[cell] != solution[cell]))
            return false;
        const Digits digit = only(solution[cell] - '0');
        houses[cell / 9] |= digit;
        houses[9 + cell % 9] |= digit;
        houses[18 + Shape().box(cell)] |= digit;
    }
    return std::ranges::count(houses, Shape().allDigits()) == 27;
}

Collector::Collector(TextSource& source, const EntrySink& sink) : source_(source), out_(sink) {
    source.beforeWaiting = [this] { release(); };
}

void Collector::addPlain(QByteArray shorthand, qint64 line, QString title) {
    if (plain_.isEmpty()) {
        add({.grid = {.cells = QString::fromLatin1(shorthand), .lines = {line}}, .note = {title}});
        if (held_->rules.any() || heading_.any() || !held_->grid.regions.isEmpty() || held_->entry ||
            held_->above)
            return;
        held_.reset();
    } else if (!plainSent_) {
        out_.take({.line = plainLine_,
                   .oneOfMany = true,
                   .title = std::move(plainTitle_),
                   .shorthand = std::move(plain_)});
    }
    plain_ = std::move(shorthand);
    plainLine_ = line;
    plainTitle_ = std::move(title);
    plainSent_ = false;
}

void Collector::unpack() {
    if (!plain_.isEmpty())
        held_ = {.grid = {.cells = QString::fromLatin1(std::exchange(plain_, {})), .lines = {plainLine_}},
                 .sent = plainSent_,
                 .note = {plainTitle_}};
}

void Collector::add(FoundGrid found) {
    unpack();
    if (found.beside.empty() && isLayout(found.grid.cells)) {
        addLayout(found.grid);
        addText({}, found.rules);
        return;
    }
    if (held_ && held_->grid.cells.size() == found.grid.cells.size() && isMask(found.grid)) {
        addNote(unusableBlock(found.grid));
        return;
    }
    if (found.beside.empty() && !found.rules.any() && couldFollow(found.grid)) {
        held_->later = std::move(found.grid);
        held_->heading = heading_;
        if (!hasBlanks(held_->later->cells))
            takeTextAsNote();
        afterGap_ = false;
        return;
    }
    hold({.grid = std::move(found.grid), .rules = found.rules, .note = found.note});
    // The solution is checked last, against the regions.
    std::ranges::stable_partition(found.beside, [](const GridText& block) { return isLayout(block.cells); });
    for (const GridText& block : found.beside)
        addBeside(block);
    if (layoutsLead_ && !held_->grid.isJigsaw())
        held_->rules +=
            {.withoutRegions = InputError(Tr::tr("the puzzles before have a jigsaw's regions above "
                                                 "them, and this one has none; repeat them"),
                                          held_->grid.lineOf(0))};
}

bool Collector::couldFollow(const GridText& grid) const {
    if (!held_ || held_->entry || !hasBlanks(held_->grid.cells) ||
        !keepsDigits(held_->grid.cells, grid.cells))
        return false;
    if (held_->later || layout_)
        return false;
    if (hasBlanks(grid.cells))
        return grid.shape.size() == 9 && grid.lines.size() > 1 && held_->grid.lines.size() > 1 && !text_;
    // Nearly any grid solves an almost empty one, which takes a fifth of the cells to be a proper puzzle.
    const auto blanks = std::ranges::count_if(held_->grid.cells, marksBlank);
    return 5 * blanks < 4 * grid.cells.size() || held_->rules.any() || held_->grid.isJigsaw();
}

void Collector::addLayout(const GridText& layout) {
    if (held_ && held_->later && hasBlanks(held_->later->cells))
        separateLater();
    if (held_ && !held_->entry && !layoutsLead_ && held_->grid.cells.size() == layout.cells.size() &&
        !held_->grid.isJigsaw()) {
        takeTextAsNote();
        held_->grid.regions = layout.cells;
        if (held_->sent)
            out_.take(refusal(tooLate(layout.lineOf(0))));
    } else {
        takeTextAsHeading();
        close();
        if (layout_)
            out_.take(withoutGivens(*layout_));
        layout_ = layout;
    }
    afterGap_ = false;
}

void Collector::addBeside(const GridText& block) {
    GridText& grid = held_->grid;
    const bool sameSize = block.cells.size() == grid.cells.size();
    if (sameSize && isLayout(block.cells) && !grid.isJigsaw())
        grid.regions = block.cells;
    else if (sameSize && hasBlanks(block.cells) && keepsDigits(grid.cells, block.cells) &&
             grid.position.isEmpty())
        grid.position = block.cells;
    else if (!sameSize || !isSolution(block))
        held_->rules += unusableBlock(block);
}

bool Collector::isSolution(const GridText& grid) {
    const Held& held = *held_;
    if (hasBlanks(grid.cells) || !keepsDigits(held.grid.cells, grid.cells))
        return false;
    if (grid.shape.size() == 9 && held.rules.rules.isEmpty() && !held.grid.isJigsaw()) {
        const QByteArray solution = toShorthand(grid.cells);
        return solvesPlainNine(solution, solution);
    }
    GridText solved = held.grid;
    solved.cells = grid.cells;
    solved.position.clear();
    Entry entry = toEntry(solved);
    entry.draft.kind = &kind();
    entry.draft.fields.insert("rules", QJsonArray::fromStringList(held.rules.rules));
    try {
        if (static_cast<const Sudoku&>(*validate(entry)).givensClash())
            return false;
    } catch (const InputError&) {
        return false;
    }
    out_.learnFrom(entry);
    return true;
}

void Collector::addMarks(const QStringList& words, qint64 line, const NamedRules& rules) {
    unpack();
    if (held_ && !held_->entry && !held_->replay && held_->grid.lines.size() == 9) {
        const QString& givens = held_->grid.cells;
        const auto game = gameOf(givens, held_->later ? held_->later->cells : givens, words);
        if (game && std::ranges::count_if(givens, marksBlank) <= 81 - 17) {
            held_->entry = toEntry(*game, held_->grid.lineOf(0));
            held_->later.reset();
            held_->rules += rules;
            takeTextAsNote();
            afterGap_ = false;
            return;
        }
    }
    addEntry(markEntry(words, line), rules);
}

void Collector::addVariant(Entry entry, Rules stated) {
    unpack();
    const qint64 line = entry.line;
    hold({.grid = {.lines = {line}}, .entry = std::move(entry), .stated = stated});
}

void Collector::addEntry(Entry entry, const NamedRules& rules) {
    unpack();
    const qint64 line = entry.line;
    hold({.grid = {.lines = {line}}, .rules = rules, .entry = std::move(entry)});
}

bool Collector::addMove(const TextLine& move) {
    unpack();
    if (held_ && held_->later)
        separateLater();
    if (!held_ || held_->entry || held_->grid.lines.size() != 9)
        return false;
    if (!held_->replay)
        held_->replay.emplace(toEntry(held_->grid));
    held_->replay->play(move);
    return true;
}

void Collector::addText(const QString& text, const NamedRules& rules, Words words) {
    if (text.isEmpty() && !rules.any())
        return;
    unpack();
    if (!text_)
        text_ = {.gapBefore = afterGap_};
    text_->rules += rules;
    if (constexpr qsizetype mostKept = 100; text_->openings.size() < mostKept)
        text_->openings.insert(firstWordOf(text));
    const auto own = [&](const Note& note) {
        return Note{words == Words::Name ? note.title : QString(), rules.any() ? QString() : note.sentence};
    };
    text_->below += own(words == Words::Prose ? noteAbove(text) : noteAfter(text));
    text_->above = own(noteAbove(text)) += text_->above; // the last line is the nearest
    afterGap_ = false;
}

void Collector::addGap() {
    unpack();
    if (text_ && !text_->gapBefore)
        takeTextAsNote();
    afterGap_ = true;
}

void Collector::addOtherLine(const Line& line) {
    const QString text = line.text + line.prose;
    if (text.trimmed().isEmpty())
        addGap();
    else
        addText(text, rulesIn(text, line.number), line.prose.isEmpty() ? Words::Remark : Words::Prose);
}

void Collector::addNote(const NamedRules& rules, const Note& note) {
    if (rules.any() && held_->later && hasBlanks(held_->later->cells))
        separateLater();
    if (held_->sent && rules.any() && held_->stated != Rules::Whole)
        out_.take(refusal(tooLate(rules.line)));
    else if (held_->sent && !note.sentence.isEmpty() && !hasOneSolution(assemble()))
        out_.take(refusal(tooLate(held_->grid.lineOf(0) + 1)));
    held_->rules += rules;
    held_->note += note;
}

void Collector::takeTextAsNote() {
    if (!text_ || !held_)
        return;
    const Text text = *std::exchange(text_, std::nullopt);
    addNote(text.rules, text.below);
}

void Collector::takeTextAsHeading() {
    const bool first = !std::exchange(begun_, true);
    if (!text_)
        return;
    const Text text = *std::exchange(text_, std::nullopt);
    headed_ |= first;
    const bool couldBeNote = held_ && !headed_ && (!text.gapBefore || afterGap_);
    if (couldBeNote)
        addNote({}, text.below);
    else
        above_ = text.above;
    if (couldBeNote && text.rules.any()) {
        heading_ = text.rules.inDoubt();
        addNote(heading_);
    } else if (text.rules.any() || text.rules.saysClassic ||
               text.openings.contains(firstWordOf(heading_.words))) {
        heading_ = text.rules;
    } else {
        // The earlier heading may be the whole file's, or only that of its own puzzles.
        heading_ = heading_.rules.isEmpty() ? heading_ : heading_.inDoubt();
    }
}

void Collector::hold(Held next) {
    takeTextAsHeading();
    next.above = std::exchange(above_, std::nullopt);
    if (held_ && held_->above && next.above)
        held_->amongHeaded = next.amongHeaded = true;
    close();
    next.rules += heading_;
    if (const auto layout = std::exchange(layout_, std::nullopt)) {
        layoutsLead_ = layout->cells.size() == (next.entry ? 81 : next.grid.cells.size());
        if (layoutsLead_)
            next.grid.regions = layout->cells;
        else
            out_.take(withoutGivens(*layout));
    }
    held_ = std::move(next);
    afterGap_ = false;
}

Entry Collector::assemble() const {
    const Held& held = *held_;
    Note note = held.note;
    if (held.above && (held.amongHeaded || !held.grid.isOnOneLine()))
        note += {held.amongHeaded ? held.above->title : QString(), held.above->sentence};
    Entry entry = withRules();
    entry.title = note.title;
    if (entry.error || note.sentence.isEmpty() || held.stated == Rules::Whole || hasOneSolution(entry))
        return entry;
    return refusal(
        InputError(Tr::tr("%1 could be a rule, since the puzzle does not have exactly one solution "
                          "without it; remove the text, or write the puzzle as a .puzzle document")
                       .arg(quoted(note.sentence)),
                   entry.line));
}

Entry Collector::withRules() const {
    const Held& held = *held_;
    const QByteArray shorthand = held.grid.lines.size() == 1 ? toShorthand(held.grid.cells) : QByteArray();
    if (!shorthand.isEmpty() && !held.rules.any() && held.grid.regions.isEmpty() &&
        held.grid.position.isEmpty())
        return {.line = held.grid.lineOf(0), .oneOfMany = true, .shorthand = shorthand};
    Entry entry = held.replay ? held.replay->finish() : held.entry.value_or(Entry());
    if (!held.replay && !held.entry)
        entry = toEntry(held.grid);
    if (entry.error || held.stated == Rules::Whole)
        return entry;
    if (held.rules.unusable && (held.stated != Rules::Cages || !namesCages(held.rules)))
        return refusal(*held.rules.unusable);
    if (held.rules.withoutRegions && !held.grid.isJigsaw() && !entry.draft.fields.contains("regions"))
        return refusal(*held.rules.withoutRegions);
    addRegions(held.grid.regions, entry.draft.fields);
    if (!held.rules.rules.isEmpty()) {
        NamedRules all{.rules = entry.draft.fields.value("rules").toVariant().toStringList()};
        entry.draft.fields.insert("rules", QJsonArray::fromStringList((all += held.rules).rules));
    }
    return entry;
}

void Collector::send() {
    if (!std::exchange(held_->sent, true))
        out_.take(assemble());
}

void Collector::separateLater() {
    send();
    Held later{.grid = std::move(*held_->later), .rules = held_->heading};
    held_ = std::move(later);
}

void Collector::close() {
    if (!held_)
        return;
    if (held_->later && !isSolution(*held_->later))
        separateLater();
    send();
    held_.reset();
}

void Collector::release() {
    unpack();
    if (held_ && held_->grid.isOnOneLine()) {
        if (held_->later && held_->later->isOnOneLine()) {
            close();
        } else {
            if (text_ && !text_->gapBefore && !headed_ && !held_->sent)
                takeTextAsNote();
            send();
        }
    }
    out_.flush();
}

void Collector::finish() {
    unpack();
    takeTextAsNote();
    if (held_ && held_->above && !held_->amongHeaded)
        held_->note += {.sentence = held_->above->sentence}; // it heads no other puzzle
    close();
    if (layout_)
        out_.take(withoutGivens(*layout_));
    out_.flush();
}

} // namespace puzzlebench::sudoku
