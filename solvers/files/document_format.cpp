#include "solvers/files/document_format.h"

#include "solvers/core/base/text.h"
#include "solvers/files/text_source.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench {
namespace {

constexpr qint64 currentFormat = 1;
constexpr qsizetype largestDocument = qsizetype{256} << 20;

struct DocumentText {
    QByteArray bytes;
    qint64 firstLine = 0;
    /// Of the braces outside strings.
    qint64 depth = 0;

    qint64 lineAt(qsizetype offset) const {
        return firstLine +
               std::count(bytes.begin(), bytes.begin() + std::clamp(offset, {}, bytes.size()), '\n');
    }
    qint64 lineOf(const QString& key) const { return lineAt(bytes.indexOf('"' + key.toUtf8() + '"')); }
};

qint64 depthGainedIn(QByteArrayView line) {
    qint64 depth = 0;
    bool inString = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const char symbol = line[at];
        at += symbol == '\\' ? 1 : 0;
        inString ^= symbol == '"';
        depth += inString ? 0 : (symbol == '{') - (symbol == '}');
    }
    return depth;
}

const Line* skipComments(TextSource& source) {
    static const QRegularExpression comment(R"(^\s*(?:#|//))");
    while (source.skipBlankLines() && source.peek()->text.contains(comment))
        source.next();
    return source.peek();
}

void appendLine(TextSource& source, DocumentText& text) {
    const qsizetype start = text.bytes.size();
    const qint64 number = source.peek()->number;
    while (source.peek() && source.peek()->number == number) {
        const QByteArray piece = source.next()->text.toUtf8();
        if (text.bytes.size() + piece.size() > largestDocument)
            throw InputError(Tr::tr("the document is past the limit of %1 MB").arg(largestDocument >> 20),
                             number);
        text.bytes += piece;
    }
    text.depth += depthGainedIn(QByteArrayView(text.bytes).sliced(start));
    text.bytes += '\n';
}

Draft parseDocument(const DocumentText& text, const Catalogue& catalogue) {
    QJsonParseError error;
    QJsonObject fields = QJsonDocument::fromJson(text.bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw InputError(Tr::tr("this is not valid JSON: %1").arg(error.errorString()),
                         text.lineAt(std::min<qsizetype>(error.offset, text.bytes.size()) - 1));

    const QJsonValue format = fields.take("format");
    if (!toInteger(format) && !findKind(catalogue, fields.value("puzzle").toString()))
        throw InputError(Tr::tr("this JSON is in a form that is not read: it is no .puzzle document, and no "
                                "puzzle was found in it"),
                         text.firstLine);
    if (format.isUndefined())
        throw InputError(Tr::tr("it is missing; add \"format\": %1").arg(currentFormat), text.firstLine,
                         "format");
    if (toInteger(format) != currentFormat)
        throw InputError(
            Tr::tr("this version reads format %1, not %2").arg(currentFormat).arg(mention(format)),
            text.lineOf("format"), "format");

    const QJsonValue id = fields.take("puzzle");
    const Kind* kind = findKind(catalogue, id.toString());
    if (!kind)
        throw InputError(
            Tr::tr("%1; it must be one of %2")
                .arg(id.isUndefined() ? Tr::tr("it is missing") : Tr::tr("%1 is unknown").arg(mention(id)),
                     idsOf(catalogue).join(", ")),
            text.lineOf("puzzle"), "puzzle");
    return {kind, fields};
}

Entry toEntry(const DocumentText& text, const Catalogue& catalogue) {
    constexpr qsizetype mostFieldsPlaced = 32;
    Entry entry{.line = text.firstLine};
    try {
        entry.draft = parseDocument(text, catalogue);
        for (const QString& name : entry.draft.fields.keys().mid(0, mostFieldsPlaced))
            entry.fieldLines.insert(name, text.lineOf(name));
    } catch (const InputError& error) {
        entry.error = error;
    }
    return entry;
}

/// A long list of rows or records reads best with one on each line.
QByteArray spreadOut(const QJsonValue& value) {
    constexpr qsizetype longestUnbroken = 60;
    QByteArray compact = toJsonText(value);
    if (!value.isArray() || value[0].isDouble() || compact.size() <= longestUnbroken)
        return compact;
    QByteArrayList items;
    for (const QJsonValue item : value.toArray())
        items.append(toJsonText(item));
    return "[\n    " + items.join(",\n    ") + "\n  ]";
}

} // namespace

bool hasDocumentMember(const QString& text, const Catalogue& catalogue) {
    static const QRegularExpression member(
        R"re("format"\s*:\s*"?\d+"?\s*(?:[,}]|$)|"puzzle"\s*:\s*"(\w+)")re");
    for (auto matches = member.globalMatch(text); matches.hasNext();)
        if (const auto match = matches.next();
            !match.hasCaptured(1) || findKind(catalogue, match.captured(1)))
            return true;
    return false;
}

Entry readDocumentLine(const Line& line, const Catalogue& catalogue) {
    Entry entry = toEntry({line.text.toUtf8(), line.number}, catalogue);
    entry.oneOfMany = true;
    return entry;
}

void readDocuments(TextSource& source, const Catalogue& catalogue, const EntrySink& sink,
                   const std::function<bool(const Line&)>& readOther) {
    // Where documents stand one on a line, one that was cut off must not swallow the next.
    bool oneOnEachLine = false;
    for (bool first = true; const Line* line = skipComments(source); first = false) {
        if (!first && readOther && readOther(*line)) {
            source.next();
            continue;
        }
        DocumentText text{.firstLine = line->number};
        appendLine(source, text);
        oneOnEachLine = text.depth <= 0 || (oneOnEachLine && text.bytes.trimmed() != "{");
        while (!oneOnEachLine && text.depth > 0 && source.peek())
            appendLine(source, text);
        Entry entry = toEntry(text, catalogue);
        text.bytes.clear();
        entry.oneOfMany = !first || skipComments(source);
        sink(std::move(entry));
    }
}

QByteArray writeDocument(const Draft& draft, Spacing spacing) {
    const bool oneLine = spacing == Spacing::OneLine;
    QByteArrayList members{"\"format\": " + QByteArray::number(currentFormat),
                           "\"puzzle\": " + toJsonText(draft.kind->id)};
    for (const QString& name : creditFields())
        if (draft.fields.contains(name))
            members.append(toJsonText(name) + ": " + toJsonText(draft.fields.value(name)));
    for (const Field& field : draft.kind->fields)
        if (const QJsonValue value = draft.fields.value(field.name); !value.isUndefined())
            members.append(toJsonText(field.name) + ": " + (oneLine ? toJsonText(value) : spreadOut(value)));
    return oneLine ? "{" + members.join(", ") + "}\n" : "{\n  " + members.join(",\n  ") + "\n}\n";
}

} // namespace puzzlebench
