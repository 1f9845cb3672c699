#include "solvers/judge/package.h"

#include "solvers/files/saving.h"
#include "solvers/judge/listing.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace puzzlebench::judge {
namespace {

QString asLatex(QString text) {
    static const QRegularExpression special("([#$%&_{}])");
    static const QRegularExpression literal("\"([^\"]*)\"");
    return text.replace(special, R"(\\1)").replace(literal, R"(\texttt{\1})");
}

QString latexStatement(const Kind& kind) {
    const Problem& problem = kind.problem;
    return QString("\\problemname{%1}\n\n%2\n\n\\section*{Input}\n\n%3\n\n\\section*{Output}\n\n%4\n")
        .arg(asLatex(kind.heading), asLatex(problem.task), asLatex(problem.input), asLatex(problem.output));
}

/// Another set of tests is another problem to an archive, so the identifier comes from them.
QString metadata(const Kind& kind, std::span<const Test> tests, const Limits& limits) {
    QCryptographicHash inputs(QCryptographicHash::Sha1);
    for (const Test& test : tests)
        inputs.addData(test.input);
    return QString("name: %1\nuuid: %2\nsource: Puzzle Workbench\nlicense: permission\nvalidation: default\n"
                   "validator_flags: case_sensitive\nlimits:\n  memory: %3\n  output: %4\n")
        .arg(QString::fromUtf8(toJsonText(kind.heading)),
             QUuid::createUuidV5({}, inputs.result()).toString(QUuid::WithoutBraces))
        .arg(limits.bytes >> 20)
        .arg(limits.outputBytes >> 20);
}

/// A judge may derive its time limit from the slowest accepted program, so only the best goes in.
Listing bestListing(const Kind& kind) {
    for (const QString& name : validate(Draft{&kind})->rankMethods(Goal::Answer))
        if (auto listing = listingOf(kind, kind.method(name)))
            return *listing;
    throw std::logic_error("no program for " + kind.id.toStdString());
}

} // namespace

Limits defaultLimits(const Kind& kind) {
    return {.seconds = problemOf(kind).seconds};
}

QString statementOf(const Kind& kind, const Limits& limits) {
    const Problem& problem = problemOf(kind);
    return Tr::tr("%1\n\n%2\n\nInput\n%3\n\nOutput\n%4\n\nLimits\n%5 s of processor time and %6 MB of memory "
                  "for each test.\n")
        .arg(kind.heading, problem.task, problem.input, problem.output, QString::number(limits.seconds),
             QString::number(limits.bytes >> 20));
}

QString sampleOf(const Kind& kind) {
    Test sample{.cases = {validate(Draft{&kind})}};
    sample.input = inputFor(sample.cases);
    RunControl control;
    addAnswers(sample, control);
    return Tr::tr("Sample input\n%1\nSample output\n%2")
        .arg(QString::fromUtf8(sample.input), QString::fromUtf8(sample.answer()));
}

void requireEmptyFolder(const QString& folder) {
    if (const QFileInfo entry(folder);
        entry.exists() &&
        !(entry.isDir() && QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)))
        throw InputError(Tr::tr("%1 is in use; a problem package needs a new or empty folder").arg(folder));
}

void writePackage(const Kind& kind, std::span<const Test> tests, const Limits& limits,
                  const QString& folder) {
    requireEmptyFolder(folder);
    const auto save = [&](const QString& name, const QByteArray& bytes) {
        const QString path = QDir(folder).filePath(name);
        if (const QString parent = QFileInfo(path).path(); !QDir().mkpath(parent))
            throw InputError(Tr::tr("cannot make the folder %1: %2").arg(parent, qt_error_string()));
        saveBytes(path, bytes);
    };
    for (const Test& test : tests) {
        const QString name = (test.isSample ? "data/sample/" : "data/secret/") + test.name;
        save(name + ".in", test.input);
        save(name + ".ans", test.answer());
        save(name + ".desc", test.purpose.toUtf8() + '\n');
    }
    const Listing solution = bestListing(kind);
    save("submissions/accepted/" + solution.fileName, solution.source());
    save("input_validators/" + kind.id + ".ctd", loadBytes(":/problems/" + kind.id + "/input.ctd"));
    save("problem_statement/problem.en.tex", latexStatement(kind).toUtf8());
    // DOMjudge reads no LaTeX, and this version of the format has no place for a time limit.
    save("problem_statement/problem.txt", (statementOf(kind, limits) + '\n' + sampleOf(kind)).toUtf8());
    save("domjudge-problem.ini", "timelimit='" + QByteArray::number(limits.seconds) + "'\n");
    // Last, so that a package which was cut short cannot pass for a whole one.
    save("problem.yaml", metadata(kind, tests, limits).toUtf8());
}

} // namespace puzzlebench::judge
