#include "solvers/files/reading.h"

#include "solvers/core/base/platform/platform.h"
#include "solvers/core/base/text.h"
#include "solvers/files/document_format.h"
#include "solvers/files/mentions.h"
#include "solvers/files/text_source.h"
#include "solvers/files/wrappers.h"

#include <QBuffer>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench {
namespace {

class Input : public QFile {
public:
    using QFile::QFile;

    std::function<void()> beforeWaiting;

protected:
    qint64 readData(char* data, qint64 most) override {
        // A writer of much gets time to fill the pipe again. One of a line or two is waiting for the answer.
        const int milliseconds = lastRead_ > 1024 ? 2 : 0;
        if (beforeWaiting && isSequential() && platform::staysEmpty(handle(), milliseconds))
            beforeWaiting();
        return lastRead_ = QFile::readData(data, most);
    }

private:
    qint64 lastRead_ = 0;
};

const Format* recognisedFormat(const Kind& kind, TextSource& source) {
    const auto found = std::ranges::find_if(
        kind.formats, [&](const Format& format) { return format.read && format.recognise(source); });
    return found == kind.formats.end() ? nullptr : &*found;
}

const Format* firstReadableFormat(const Kind& kind) {
    const auto found = std::ranges::find_if(kind.formats, [](const Format& format) { return !!format.read; });
    return found == kind.formats.end() ? nullptr : &*found;
}

/// A form that needs its puzzle named is never chosen unasked, but it makes another judge's input ambiguous.
Catalogue kindsThatFit(TextSource& source, const Catalogue& catalogue, const Kind* preferred = nullptr) {
    Catalogue all;
    Catalogue telling;
    bool isJudgeInput = false;
    for (const Kind* kind : catalogue) {
        const Format* format = recognisedFormat(*kind, source);
        if (!format)
            continue;
        all.push_back(kind);
        if (!format->needsPuzzleNamed || kind == preferred) {
            telling.push_back(kind);
            isJudgeInput |= format->name == "judge";
        }
    }
    return isJudgeInput ? all : telling;
}

/// Null where the input is blank. Blank lines stay for the reader: in a spreadsheet's grid, a line of tabs is
/// a row.
const Line* firstFilledLine(TextSource& source) {
    constexpr std::size_t mostKept = 100;
    std::size_t blankLines = 0;
    while (source.peek(blankLines) && source.peek(blankLines)->isBlank())
        if (blankLines == mostKept || (source.peek()->text.isEmpty() && source.peek()->prose.isEmpty())) {
            source.next();
            blankLines -= blankLines > 0 ? 1 : 0;
        } else {
            ++blankLines;
        }
    return source.peek(blankLines);
}

const Kind& recogniseKind(TextSource& source, const Catalogue& catalogue, const Kind* preferred) {
    const Catalogue fitting = kindsThatFit(source, catalogue, preferred);
    if (fitting.size() == 1)
        return *fitting.front();
    if (preferred &&
        (fitting.empty() ? !!firstReadableFormat(*preferred) : !!findKind(fitting, preferred->id)))
        return *preferred;
    const QString remedy =
        preferred ? Tr::tr("open it from the tab of the right puzzle") : Tr::tr("name it with --puzzle");
    const Line& first = *firstFilledLine(source);
    if (fitting.empty())
        throw InputError(Tr::tr("%1 does not begin a puzzle in any known form; %2")
                             .arg(quoted(first.text.trimmed()), remedy),
                         first.number);
    throw InputError(
        Tr::tr("this input fits several puzzles (%1); %2").arg(idsOf(fitting).join(", "), remedy));
}

void readText(TextSource& source, const Kind& kind, const EntrySink& sink) {
    const Line first = *firstFilledLine(source);
    const Format* format = recognisedFormat(kind, source);
    format = format ? format : firstReadableFormat(kind);
    if (!format)
        throw InputError(Tr::tr("%1 is read from a .puzzle document only").arg(kind.id), first.number);
    bool any = false;
    const auto mentions = std::make_shared<MentionFinder>(kind);
    if (!mentions->isIdle())
        source.rewriteLines([mentions](const Line& line) { mentions->search(line); });
    format->read(source, [&](Entry&& entry) {
        any = true;
        entry.draft.kind = &kind;
        mentions->question(entry);
        sink(std::move(entry));
    });
    if (!any)
        throw InputError(
            Tr::tr("no %1 puzzle was found. Apart from %2, which was taken for a title, the input is empty")
                .arg(kind.id, quoted(first.text.trimmed())),
            first.number);
    mentions->requireAllHeard();
}

/// How many lines of titles and comments stand before the first line of data.
/// Those in figures or capitals are short, and unless `proseOnly`, two may be among them.
std::size_t titleLines(TextSource& source, bool proseOnly) {
    static const QRegularExpression shortTitle(R"(^\s*\w[\w ./:#-]{0,14}\s*$)");
    std::size_t lines = 0;
    int others = proseOnly ? 0 : 2;
    source.headHas([&](const Line& line) {
        const bool title = isProse(line) || (line.text.contains(shortTitle) && others-- > 0);
        lines += title ? 1 : 0;
        return !title;
    });
    return lines;
}

/// Whether the object that opens on this line has a member that only documents have.
bool opensDocument(TextSource& source, std::size_t ahead, const Catalogue& catalogue) {
    // Sorted members put `format` after a killer's cages.
    constexpr std::size_t mostLines = 20'000;
    constexpr qsizetype mostCharacters = 1'000'000;
    qsizetype depth = 0;
    qsizetype characters = 0;
    for (; ahead < mostLines && characters < mostCharacters && source.peek(ahead); ++ahead) {
        const QString& text = source.peek(ahead)->text;
        if (hasDocumentMember(text, catalogue))
            return true;
        characters += text.size();
        depth += text.count('{') - text.count('}');
        if (depth <= 0)
            break;
    }
    return false;
}

/// Finds out what the input is, and has it read.
class Dispatcher {
public:
    Dispatcher(const Catalogue& catalogue, const Expectation& expected, const EntrySink& sink)
        : catalogue_(catalogue), expected_(expected), sink_(sink) {}

    void read(TextSource& source) {
        const Line* first = firstFilledLine(source);
        if (first && !first->text.trimmed().startsWith('{')) {
            removeFences(source, expected_.required != nullptr);
            first = firstFilledLine(source);
        }
        if (!first)
            throw InputError(Tr::tr("the input is empty"));
        if (readJson(source) || readLinks(source))
            return;
        const Kind* kind = expected_.required;
        readText(source, kind ? *kind : recogniseKind(source, catalogue_, expected_.preferred), sink_);
    }

private:
    Catalogue candidates() const { return expected_.required ? Catalogue{expected_.required} : catalogue_; }

    /// False where the input is no JSON, or is JSON that one of the formats reads.
    bool readJson(TextSource& source) {
        static const QRegularExpression object(R"(^\s*\{)");
        static const QRegularExpression objects(R"(^\s*\[\s*(?:\{|$))");
        const std::size_t title = titleLines(source, expected_.required != nullptr);
        const Line* line = source.peek(title);
        const bool isObject = line && line->text.contains(object);
        if (!isObject && !(line && line->text.contains(objects)))
            return false;
        if (!(isObject && opensDocument(source, title, catalogue_)) &&
            !kindsThatFit(source, candidates()).empty())
            return false;
        if (!isObject)
            throw InputError(Tr::tr("this list is in a form that is not read: no puzzle was found in it, and "
                                    ".puzzle documents stand one after another, with no list around them"),
                             line->number);
        for (std::size_t skipped = 0; skipped < title; ++skipped)
            source.next();
        readDocumentsIn(source, sink_);
        return true;
    }

    void readDocumentsIn(TextSource& source, const EntrySink& sink) {
        const Kind* latest = nullptr;
        const auto take = [&](Entry entry) {
            if (!entry.error && expected_.required && entry.draft.kind != expected_.required)
                entry.error = InputError(
                    Tr::tr("the document holds %1, not %2").arg(entry.draft.kind->id, expected_.required->id),
                    entry.line);
            latest = entry.error ? latest : entry.draft.kind;
            sink(std::move(entry));
        };
        // A generator prints a document only for those of its puzzles that a line would not hold.
        readDocuments(source, catalogue_, take, [&](const Line& line) {
            return latest && !line.text.trimmed().startsWith('{') && readPart(line, {latest});
        });
    }

    /// Links on lines of their own, which no format reads as they stand.
    bool readLinks(TextSource& source) {
        const auto bareLink = [](const Line& line) {
            const std::optional<Link> link = findLink(line.text);
            return link && link->around.trimmed().isEmpty() ? link : std::nullopt;
        };
        const bool linksOnly =
            bareLink(*firstFilledLine(source)) && kindsThatFit(source, candidates()).empty() &&
            !source.headHas([&](const Line& line) { return !line.isBlank() && !bareLink(line); });
        while (linksOnly && source.skipBlankLines()) {
            const Line line = *source.next();
            const QStringList parts = bareLink(line).value_or(Link()).parts;
            const auto read = [&](const QString& part) {
                return readPart({part, line.number}, candidates());
            };
            if (std::ranges::count_if(parts, read) == 0)
                sink_({.line = line.number,
                       .error = InputError(Tr::tr("this link holds no puzzle in a form that is read"),
                                           line.number),
                       .oneOfMany = true});
        }
        return linksOnly;
    }

    /// Reads a line, or a part of one, as a file of its own. False unless it is a document or of just one
    /// kind.
    bool readPart(const Line& part, const Catalogue& kinds) {
        QByteArray bytes = part.text.toUtf8();
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        TextSource source(buffer);
        source.rewriteLines([&](Line& line) { line.number += part.number - 1; });
        const EntrySink amongMany = [&](Entry entry) {
            entry.oneOfMany = true;
            sink_(std::move(entry));
        };
        if (part.text.startsWith('{') && hasDocumentMember(part.text, catalogue_)) {
            readDocumentsIn(source, amongMany);
            return true;
        }
        const Catalogue fitting = kindsThatFit(source, kinds);
        if (fitting.size() == 1)
            readText(source, *fitting.front(), amongMany);
        return fitting.size() == 1;
    }

    const Catalogue& catalogue_;
    const Expectation& expected_;
    const EntrySink& sink_;
};

void readAll(TextSource& source, const Catalogue& catalogue, const Expectation& expected,
             const EntrySink& sink) {
    const EntrySink timed = [&](Entry&& entry) {
        entry.secondsToRead = source.endPuzzle();
        sink(std::move(entry));
    };
    Dispatcher(catalogue, expected, timed).read(source);
}

} // namespace

void readPuzzles(QIODevice& device, const Catalogue& catalogue, const Expectation& expected,
                 const EntrySink& sink) {
    TextSource source(device, expected.budget);
    readAll(source, catalogue, expected, sink);
}

void readPuzzles(const QString& path, const Catalogue& catalogue, const Expectation& expected,
                 const EntrySink& sink, const std::function<void()>& beforeWaiting) {
    Input file(path);
    const auto failure = [&] {
        return InputError(Tr::tr("cannot read the file: %1").arg(file.errorString()));
    };
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw failure();
    TextSource source(file, expected.budget);
    if (beforeWaiting)
        file.beforeWaiting = [&] {
            if (source.beforeWaiting)
                source.beforeWaiting();
            beforeWaiting();
        };
    readAll(source, catalogue, expected, sink);
    if (file.error() != QFile::NoError && !file.isSequential())
        throw failure();
}

} // namespace puzzlebench
