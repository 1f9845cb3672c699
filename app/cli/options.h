#pragma once

#include "solvers/core/model/kind.h"

#include <string>

namespace puzzlebench::cli {

class Console;

struct Options {
    QString command;
    /// Null where there is only a notice to print.
    int (*run)(const Options&, Console&) = nullptr;
    QString file = "-";
    const Kind* kind = nullptr;
    bool classic = false;
    QJsonObject overrides;
    /// The whole budget is this program's own, so it draws on no pool.
    Request request{.budget = {.pool = nullptr}};
    bool verify = false;
    bool json = false;
    QString format;
    /// The number of the first solution to list.
    BigInt first = 1;
    std::optional<BigInt> mostSteps;
    /// For the generator, as in GeneratorOptions, or for a kind's own command.
    QJsonObject settings;
    /// For `tests`.
    QString folder;
    /// For `judge`: the program with its arguments, and what it may take for each test.
    QStringList program;
    std::optional<double> programSeconds;
    std::optional<std::int64_t> programMegabytes;
    bool unconfined = false;
    /// For `complete`: the program, the words after it, and the one that is begun.
    QStringList line;
    /// Where not empty, print this and do nothing else: the help or the version.
    QByteArray notice;
};

struct HelpEntry {
    QString word;
    QString help;
};
std::vector<HelpEntry> commandsOffered();
/// The program's own, where there is no such command.
std::vector<HelpEntry> optionsOffered(const QString& command);

/// Throws a UsageError for a wrong call.
Options parseOptions(std::vector<std::string> arguments);

} // namespace puzzlebench::cli
