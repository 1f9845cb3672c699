#include "solvers/files/writing.h"

#include "solvers/files/document_format.h"
#include "solvers/files/reading.h"

#include <QBuffer>

#include <algorithm>

namespace puzzlebench {
namespace {

/// Null for documentForm.
const Format* formatNamed(const Kind& kind, const QString& name) {
    QStringList names{documentForm};
    if (name == names.front())
        return nullptr;
    for (const Format& format : kind.formats) {
        if (format.write && format.name == name)
            return &format;
        if (format.write)
            names.append(format.name);
    }
    throw UsageError(Tr::tr("%1 has no format %2; it has %3").arg(kind.id, quoted(name), names.join(", ")));
}

/// Where what was read back is not even valid, the blame lies with the fields that it has nothing to say
/// about.
QStringList fieldsLeftOut(const Puzzle& puzzle, const Entry& entry) {
    QStringList names;
    for (const Field& field : puzzle.kind().fields) {
        const QJsonValue value = puzzle.draft().fields.value(field.name);
        if (field.role != Field::Role::Play && !value.isUndefined() && value != field.classic &&
            !entry.draft.fields.contains(field.name))
            names.append(field.name);
    }
    return names;
}

} // namespace

QByteArray PuzzleWriter::write(const Puzzle& puzzle) {
    format_ = formatNamed(puzzle.kind(), form_);
    try {
        if (format_) {
            last_ = writeChecked(puzzle);
            const BatchSolver& batch = puzzle.kind().batch;
            writesShorthand_ = writesShorthand_ || (batch && last_ == batch.shorthandOf(puzzle) + '\n');
            return last_;
        }
    } catch (const InputError&) {
        if (!format_->fallsBackToDocument)
            throw;
    }
    return writeDocument(puzzle.draft(), Spacing::OneLine);
}

QByteArray PuzzleWriter::write(const Kind& kind, std::span<const QByteArray> shorthands) {
    if (!writesShorthand_ || shorthands.empty() || std::ranges::any_of(shorthands, &QByteArray::isEmpty))
        return {};
    QByteArray text;
    for (const QByteArray& shorthand : shorthands)
        text.append(shorthand).append('\n');
    const std::vector<Entry> entries = readBack(kind, text, std::ssize(shorthands));
    if (entries.empty() || !std::ranges::equal(entries, shorthands, {}, &Entry::shorthand))
        return {};
    last_ = shorthands.back() + '\n';
    return text;
}

QByteArray PuzzleWriter::header(qint64 puzzles) const {
    return hasHeader() ? format_->writeHeader(puzzles) : QByteArray();
}

QByteArray PuzzleWriter::writeChecked(const Puzzle& puzzle) const {
    const auto refusal = [&](const QString& lost) {
        return InputError(
            Tr::tr("the format %1 cannot hold %2; the format puzzle holds everything").arg(form_, lost));
    };
    QByteArray text;
    try {
        text = (onlyChecks_ && format_->writeQuickly ? format_->writeQuickly : format_->write)(puzzle);
    } catch (const InputError& error) {
        throw refusal(Tr::tr("%1, since %2").arg(error.field(), error.cause()));
    }
    QStringList lost = fieldsLost(puzzle, text);
    const QString title = puzzle.draft().fields["title"].toString().simplified();
    if (lost.isEmpty() && (!keepsTitles_ || !format_->takesComment || title.isEmpty()))
        return text;
    if (lost.isEmpty()) {
        text = text.trimmed() + " # " + title.toUtf8() + '\n';
        if (!fieldsLost(puzzle, text).isEmpty())
            throw refusal(Tr::tr("the title %1, which would be read as a rule").arg(quoted(title)));
        return text;
    }
    if (!last_.isEmpty()) {
        PuzzleWriter alone(form_);
        alone.format_ = format_;
        lost = alone.fieldsLost(puzzle, text);
    }
    throw refusal(lost.isEmpty() ? Tr::tr("this puzzle in one file with the one before it")
                                 : lost.join(", "));
}

std::vector<Entry> PuzzleWriter::readBack(const Kind& kind, const QByteArray& text, qsizetype puzzles) const {
    const qsizetype before = last_.isEmpty() ? 0 : 1;
    QBuffer file;
    file.setData(header(before + puzzles) + last_ + text);
    file.open(QIODevice::ReadOnly);
    std::vector<Entry> entries;
    try {
        readPuzzles(file, {&kind}, {.required = &kind, .budget = {.pool = nullptr}},
                    [&](Entry entry) { entries.push_back(std::move(entry)); });
    } catch (const InputError&) {
        return {};
    }
    if (std::ssize(entries) != before + puzzles)
        return {};
    entries.erase(entries.begin(), entries.begin() + before);
    return entries;
}

QStringList PuzzleWriter::fieldsLost(const Puzzle& puzzle, const QByteArray& text) const {
    const std::vector<Entry> entries = readBack(puzzle.kind(), text, 1);
    const Entry entry = entries.empty() ? Entry{.error = InputError({})} : entries.front();
    if (!entry.shorthand.isEmpty() && entry.shorthand == puzzle.kind().batch.shorthandOf(puzzle))
        return {};
    try {
        const PuzzlePtr again = validate(entry);
        return format_->fieldsLost ? format_->fieldsLost(puzzle, *again) : puzzle.fieldsDifferingFrom(*again);
    } catch (const InputError& error) {
        QStringList lost =
            entry.ambiguities.empty() ? fieldsLeftOut(puzzle, entry) : QStringList{error.field()};
        if (lost.isEmpty())
            lost.append(error.field().isEmpty() ? Tr::tr("this puzzle") : error.field());
        return lost;
    }
}

QByteArray writeAlone(const Format& format, const Puzzle& puzzle) {
    PuzzleWriter writer(format.name);
    const QByteArray text = writer.write(puzzle);
    return writer.header(1) + text;
}

bool holds(const Format& format, const Puzzle& puzzle, int copies) {
    try {
        PuzzleWriter writer(format.name);
        writer.onlyCheck();
        for (int copy = 0; copy < copies; ++copy)
            writer.write(puzzle);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace puzzlebench
