#pragma once

#include "solvers/judge/sandbox.h"
#include "solvers/judge/test_set.h"

namespace puzzlebench::judge {

enum class Verdict { Accepted, WrongAnswer, TimeLimit, MemoryLimit, OutputLimit, RuntimeError, CompileError };

/// As the command line prints it: "wrong answer".
QString wordsFor(Verdict verdict);

/// How a program did on one test.
struct Result {
    Verdict verdict = Verdict::Accepted;
    /// Why it was not accepted, in a sentence.
    QString cause;
    /// Both are cut short where they are very long.
    QByteArray output;
    QByteArray messages;
    double seconds = 0;
    /// The first case whose answer is not in the output.
    std::size_t wrongCase = 0;
};

/// It compares words, so spacing and line breaks do not matter.
Result resultOf(const Execution& execution, const Test& test, const Limits& limits);

/// A program's output as text that is safe to show, of at most so many characters.
QString excerpt(const QByteArray& bytes, qsizetype most);

} // namespace puzzlebench::judge
