#include "tests/support/solving.h"

#include "app/cli/command_line.h"
#include "solvers/catalogue.h"
#include "solvers/files/document_format.h"

#include <QTemporaryFile>

#include <sstream>

namespace puzzlebench::testing {

PuzzlePtr make(const QString& id, const QJsonObject& fields) {
    return validate(Draft{findKind(catalogue(), id), fields});
}

QString refusalOf(const QString& id, const QJsonObject& fields) {
    try {
        make(id, fields);
        return {};
    } catch (const InputError& error) {
        return error.message();
    }
}

QByteArray answerOf(const Puzzle& puzzle, const QString& method) {
    return solve(puzzle, {.method = method}).answer;
}

QStringList listOf(const Puzzle& puzzle, const QString& method) {
    QStringList lines;
    solve(puzzle, {.goal = Goal::List, .method = method},
          {.solution = [&](const Board& board) { lines.append(puzzle.describe(board)); }});
    return lines;
}

QString disagreementOn(const Puzzle& puzzle) {
    constexpr int mostListed = 5000;
    const Kind& kind = puzzle.kind();
    const auto resultOf = [&](const Method& method) {
        const Goal goal = kind.answerIsSolution ? Goal::Count : Goal::Answer;
        Outcome outcome = solve(puzzle, {.goal = goal, .method = method.name});
        if (kind.answerIsSolution && outcome.solutions > 1)
            outcome.answer.clear(); // any of them may come first
        return outcome;
    };
    const auto fault = [&](const Method& method, const QString& what) {
        return method.name + ' ' + what + " on " + writeDocument(puzzle.draft(), Spacing::OneLine);
    };
    const Outcome expected = resultOf(kind.textbookMethod());
    std::optional<QStringList> expectedLines;
    for (const Method& method : kind.methods) {
        if (method.bruteForce || !puzzle.refusal(method).isEmpty())
            continue;
        const Outcome outcome = resultOf(method);
        if (outcome.answer != expected.answer || outcome.count != expected.count)
            return fault(method, "gives " + outcome.answer + ", not " + expected.answer);
        if (!method.lists || expected.solutions > mostListed)
            continue;
        QStringList lines = listOf(puzzle, method.name);
        lines.sort();
        if (expected.solutions != static_cast<long>(lines.size()) || lines != expectedLines.value_or(lines))
            return fault(method, "lists other solutions");
        expectedLines = lines;
    }
    return {};
}

Run runCli(const QStringList& arguments, const std::optional<QByteArray>& input) {
    std::vector<std::string> words;
    for (const QString& argument : arguments)
        words.push_back(argument.toStdString());
    QTemporaryFile file;
    if (input && file.open()) {
        file.write(*input);
        file.flush();
        words.push_back(file.fileName().toStdString());
    }
    QByteArray output;
    std::ostringstream messages;
    const auto keep = [&](QByteArrayView text) {
        output.append(text);
        return true;
    };
    const int status = [&] {
        cli::Console console(keep, messages, {});
        return cli::run(words, console);
    }();
    return {status, QString::fromUtf8(output), QString::fromStdString(messages.str())};
}

QString missedRefusal(const QString& id, const QByteArray& input, const QString& message) {
    const Run run = runCli({"solve", "--puzzle", id}, input);
    if (run.status == 1 && run.messages.contains(message))
        return {};
    return QString("status %1: %2").arg(run.status).arg(run.messages);
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace puzzlebench::testing
