#pragma once

#include "solvers/judge/program.h"

namespace puzzlebench::judge {

struct Submission {
    QString student;
    QStringList command;
    /// Why it cannot be judged; empty where it can.
    QString fault;
    /// The other sources and the headers that a student's folder holds beside the main source.
    QStringList companions;
};

/// One for each file and each subfolder, by name. A subfolder must hold just one main source, at any depth.
/// Throws an InputError where the folder is empty.
std::vector<Submission> submissionsIn(const QString& folder);

/// How far a submission has come, and how it has done.
struct Grade {
    Submission submission;
    /// Null until it is compiled.
    std::shared_ptr<const Program> program;
    /// For the first so many tests.
    std::vector<Result> results;
    bool isFinal = false;

    /// The place of the first test that was not accepted.
    std::optional<std::size_t> firstFailure() const;
    Verdict verdict() const;
    /// The verdict's words, or "not judged".
    QString verdictText() const;
    QString cause() const;
    std::int64_t passed() const;
    double longestSeconds() const;
};

enum class Persistence {
    UntilFailure,
    /// But for those after the third that is too slow, which would take minutes.
    AllTests
};

/// `tell` sees the grade after each test.
Grade gradeSubmission(const Submission& submission, std::span<const Test> tests, const Limits& limits,
                      Confinement confinement, Persistence persistence, const std::stop_token& stop,
                      const std::function<void(const Grade&)>& tell = {});

QByteArray gradesCsvHeader();
QByteArray gradeCsvRow(const Grade& grade, std::span<const Test> tests);

} // namespace puzzlebench::judge
