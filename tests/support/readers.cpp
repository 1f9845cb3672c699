#include "tests/support/readers.h"

#include "solvers/catalogue.h"
#include "solvers/core/examples.h"
#include "solvers/core/model/puzzle.h"
#include "solvers/files/document_format.h"
#include "solvers/files/reading.h"
#include "solvers/files/text_source.h"
#include "solvers/files/writing.h"

#include <QBuffer>

namespace puzzlebench::testing {
namespace {

QByteArrayList inEveryForm(const Puzzle& puzzle) {
    QByteArrayList texts{writeDocument(puzzle.draft(), Spacing::LinePerField)};
    for (const Format& format : puzzle.kind().formats) {
        try {
            if (format.write)
                texts.append(writeAlone(format, puzzle));
        } catch (const InputError&) {
            continue; // the form cannot hold this one
        }
    }
    return texts;
}

void readWith(const QString& reader, QByteArray bytes, const EntrySink& sink) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    if (reader == "recognition") {
        readPuzzles(buffer, catalogue(), {}, sink);
        return;
    }
    TextSource source(buffer);
    if (reader == "document") {
        readDocuments(source, catalogue(), sink);
        return;
    }
    const Kind& kind = kindNamed(catalogue(), reader.section('-', 0, 0));
    if (source.peek())
        std::ranges::find(kind.formats, reader.section('-', 1), &Format::name)
            ->read(source, [&](Entry entry) {
                entry.draft.kind = &kind;
                sink(std::move(entry));
            });
}

} // namespace

QString faultInSaving(const Draft& draft) {
    try {
        QJsonObject reopened;
        readWith("document", writeDocument(draft, Spacing::LinePerField),
                 [&](const Entry& entry) { reopened = validate(entry)->draft().fields; });
        return reopened == draft.fields ? "" : "the saved puzzle opens as another";
    } catch (const InputError& error) {
        return "the saved puzzle does not open: " + error.message();
    }
}

QStringList readerNames() {
    QStringList names{"document", "recognition"};
    for (const Kind* kind : catalogue())
        for (const Format& format : kind->formats)
            if (format.read)
                names.append(kind->id + '-' + format.name);
    return names;
}

QString faultInReading(const QString& reader, const QByteArray& bytes) {
    QString fault;
    const auto unlessRefused = [&](const std::function<void()>& attempt) {
        try {
            attempt();
        } catch (const InputError& error) {
            fault += error.cause().isEmpty() ? "a refusal has no cause" : "";
        }
    };
    unlessRefused([&] {
        readWith(reader, bytes, [&](const Entry& entry) {
            unlessRefused([&] {
                const PuzzlePtr puzzle = validate(entry);
                inEveryForm(*puzzle);
                fault += faultInSaving(puzzle->draft());
            });
        });
    });
    return fault;
}

QByteArrayList examplesInEveryForm() {
    QByteArrayList texts;
    for (const Kind* kind : catalogue())
        for (const Example& example : examplesOf(*kind))
            texts += inEveryForm(*validate(example.draft));
    return texts;
}

} // namespace puzzlebench::testing
