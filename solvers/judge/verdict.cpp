#include "solvers/judge/verdict.h"

#include <cstring>

namespace puzzlebench::judge {
namespace {

/// Takes the first word off the text; empty where none is left.
QByteArrayView takeWordOff(QByteArrayView& text) {
    const auto isSpace = [](char character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    };
    const auto* const start = std::ranges::find_if_not(text, isSpace);
    const auto* const end = std::find_if(start, text.end(), isSpace);
    text = {end, text.end()};
    return {start, end};
}

QString inQuotes(QByteArrayView word) {
    return quoted(excerpt(word.toByteArray(), 60));
}

QString differenceOf(QByteArrayView word, QByteArrayView due, std::int64_t number) {
    constexpr qsizetype longestToCompareByEye = 24;
    if (word.isEmpty())
        return Tr::tr("The output ends where word %1, %2, is due.").arg(grouped(number), inQuotes(due));
    if (word.size() != due.size() || due.size() <= longestToCompareByEye)
        return Tr::tr("Word %1 of the output is %2, and should be %3.")
            .arg(grouped(number), inQuotes(word), inQuotes(due));
    const qsizetype at = std::ranges::mismatch(word, due).in1 - word.begin();
    return Tr::tr("In word %1 of the output, character %2 is %3, and should be %4.")
        .arg(grouped(number), grouped(at + 1), inQuotes(word.sliced(at, 1)), inQuotes(due.sliced(at, 1)));
}

void compareWords(QByteArrayView output, const Test& test, Result& result) {
    std::int64_t number = 1;
    for (QByteArrayView answer : test.answers) {
        for (QByteArrayView due = takeWordOff(answer); !due.isEmpty(); due = takeWordOff(answer), ++number) {
            const QByteArrayView word = takeWordOff(output);
            if (word == due)
                continue;
            result.cause = differenceOf(word, due, number);
            return;
        }
        ++result.wrongCase;
    }
    result.wrongCase = 0;
    if (const QByteArrayView extra = takeWordOff(output); !extra.isEmpty())
        result.cause = Tr::tr("The answer is right, but %1 follows it.").arg(inQuotes(extra));
}

QString causeOfStatus(int status) {
    if (status <= 128 || status > 128 + 31)
        return Tr::tr("It ended with status %1, and not 0.").arg(status);
    return Tr::tr("It was ended by signal %1 (%2).")
        .arg(status - 128)
        .arg(platform::signalName(status - 128));
}

std::pair<Verdict, QString> verdictOn(const Execution& execution, const Limits& limits) {
    using enum Execution::Exceeded;
    switch (execution.exceeded) {
    case Time:
        return {Verdict::TimeLimit, Tr::tr("It took more than %1 s of processor time.").arg(limits.seconds)};
    case WallTime:
        return {Verdict::TimeLimit, Tr::tr("It was still waiting after %1 s.").arg(limits.wallSeconds())};
    case Memory:
        return {Verdict::MemoryLimit, Tr::tr("It took more than %1 MB of memory.").arg(limits.bytes >> 20)};
    case Output:
        return {Verdict::OutputLimit, Tr::tr("It wrote more than %1 MB.").arg(limits.outputBytes >> 20)};
    case Tasks:
        return {Verdict::RuntimeError,
                Tr::tr("It started more than %1 processes and threads.").arg(Limits::tasks)};
    case Nothing:
        break;
    }
    if (execution.status != 0)
        return {Verdict::RuntimeError, causeOfStatus(execution.status)};
    return {Verdict::Accepted, {}};
}

} // namespace

QString wordsFor(Verdict verdict) {
    constexpr std::array words{Tr::noop("accepted"),     Tr::noop("wrong answer"), Tr::noop("time limit"),
                               Tr::noop("memory limit"), Tr::noop("output limit"), Tr::noop("runtime error"),
                               Tr::noop("compile error")};
    return Tr::tr(words.at(static_cast<std::size_t>(verdict)));
}

Result resultOf(const Execution& execution, const Test& test, const Limits& limits) {
    constexpr qsizetype mostMessages = 4000;
    const auto [verdict, cause] = verdictOn(execution, limits);
    Result result{verdict, cause};
    result.seconds = execution.usage.processorSeconds;
    if (verdict == Verdict::Accepted)
        compareWords(execution.output, test, result);
    if (Result ofOutput; verdict == Verdict::RuntimeError && execution.status <= 128 &&
                         execution.exceeded == Execution::Exceeded::Nothing) {
        compareWords(execution.output, test, ofOutput);
        if (ofOutput.cause.isEmpty())
            result.cause += ' ' + Tr::tr("Its output is right; does main return 0?");
    }
    if (result.cause.isEmpty())
        return {.seconds = result.seconds};
    result.verdict = verdict == Verdict::Accepted ? Verdict::WrongAnswer : verdict;
    result.output = execution.output.left(2 * test.answer().size() + mostMessages);
    result.messages = execution.messages.right(mostMessages);
    return result;
}

QString excerpt(const QByteArray& bytes, qsizetype most) {
    return printable(QString::fromUtf8(bytes.left(most)).remove('\r')) + (bytes.size() > most ? "…" : "");
}

} // namespace puzzlebench::judge
