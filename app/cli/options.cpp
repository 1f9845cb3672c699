#include "app/cli/options.h"

#include "app/cli/commands.h"
#include "solvers/catalogue.h"
#include "solvers/core/base/platform/platform.h"
#include "solvers/core/base/text.h"
#include "solvers/counting/estimate.h"

#include <QJsonDocument>

#include <CLI/CLI.hpp>

namespace puzzlebench::cli {
namespace {

void addOverride(QJsonObject& overrides, const QString& assignment) {
    const qsizetype equals = assignment.indexOf('=');
    if (equals < 1)
        throw UsageError(Tr::tr("--set takes FIELD=VALUE, not %1").arg(quoted(assignment)));
    const QString text = assignment.sliced(equals + 1);
    const QJsonArray parsed = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    overrides.insert(assignment.first(equals), parsed.size() == 1 ? parsed.first() : QJsonValue(text));
}

BigInt positiveNumber(const char* option, const QString& text) {
    BigInt number;
    if (number.set_str(text.toStdString(), 10) != 0 || number < 1)
        throw UsageError(Tr::tr("%1 takes a whole number from 1, not %2").arg(option, quoted(text)));
    return number;
}

template <class Apply>
CLI::Option* addText(CLI::App& command, const char* name, const char* placeholder, const char* help,
                     Apply apply) {
    const auto take = [apply](const std::string& text) { apply(QString::fromStdString(text)); };
    return command.add_option_function<std::string>(name, take, help)->type_name(placeholder);
}

void addWords(CLI::App& command, const char* name, const char* help, QStringList& taken) {
    const auto take = [&taken](const std::vector<std::string>& words) {
        for (const std::string& word : words)
            taken.append(QString::fromStdString(word));
    };
    command.add_option_function<std::vector<std::string>>(name, take, help)->required();
}

CLI::Option* addPuzzleOptions(CLI::App& command, Options& options, const char* help) {
    addText(command, "--set", "FIELD=JSON", "override a field; a value that is not JSON is a string",
            [&](const QString& assignment) { addOverride(options.overrides, assignment); })
        ->trigger_on_parse();
    return addText(command, "--puzzle", "ID", help,
                   [&](const QString& id) { options.kind = &kindNamed(catalogue(), id); });
}

void addSeed(CLI::App& command, Options& options) {
    addText(command, "--seed", "S", "a whole number; the same seed gives the same output",
            [&](const QString& text) {
                bool isNumber = false;
                options.request.seed = text.toULongLong(&isNumber);
                if (!isNumber)
                    throw UsageError(
                        Tr::tr("--seed takes a whole number from 0 to 2^64 - 1, not %1").arg(quoted(text)));
            });
}

void addBudget(CLI::App& command, Budget& budget) {
    command
        .add_option("--threads", budget.threads,
                    "for the puzzles of a file, and for the parts of one; every core unless given")
        ->check(CLI::Range(1, 1024));
    command
        .add_option_function<double>(
            "--time-limit", [&](double seconds) { budget.seconds = seconds; }, "seconds for each puzzle")
        ->check(CLI::Range(0.0, 1e9));
    command
        .add_option_function<std::int64_t>(
            "--memory", [&](std::int64_t megabytes) { budget.bytes = megabytes << 20; },
            "megabytes for all tables; half of what the program can have unless given")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 40));
}

void addGeneratorSettings(CLI::App& command, Options& options) {
    for (const Kind* kind : catalogue())
        for (const Generator::Setting& setting : kind->generate.settings)
            addText(command, qPrintable("--" + setting.name), "VALUE",
                    qPrintable(kind->id + ": " + setting.help),
                    [&](const QString& text) { options.settings.insert(setting.name, text); });
}

void addInputOptions(CLI::App& command, Options& options) {
    auto* file = addText(command, "FILE", "", "the input; without it, or with -, standard input",
                         [&](const QString& path) { options.file = path; });
    auto* puzzle = addPuzzleOptions(command, options, "what the input is");
    command.add_flag("--classic", options.classic, "the puzzle's classic instance, instead of input")
        ->needs(puzzle)
        ->excludes(file);
}

void addJson(CLI::App& command, Options& options) {
    command.add_flag("--json", options.json, "print one object for each puzzle");
}

void addKindCommandOptions(CLI::App& command, const Command& own, Options& options) {
    addInputOptions(command, options);
    addBudget(command, options.request.budget);
    addJson(command, options);
    if (own.usesChance)
        addSeed(command, options);
    for (const Command::Option& option : own.options) {
        if (option.value.isEmpty())
            command.add_flag_callback(
                qPrintable("--" + option.name), [&] { options.settings.insert(option.name, true); },
                qPrintable(option.help));
        else
            addText(command, qPrintable("--" + option.name), qPrintable(option.value),
                    qPrintable(option.help),
                    [&](const QString& text) { options.settings.insert(option.name, text); });
    }
}

void addRunOptions(CLI::App& command, Options& options) {
    addInputOptions(command, options);
    Request& request = options.request;
    addText(command, "--method", "NAME",
            "a method that `puzzles` lists; auto is the fastest, or for trace the textbook one",
            [&](const QString& name) { request.method = name.toLower(); });
    addBudget(command, request.budget);
}

void addAnswerOptions(CLI::App& command, Options& options) {
    addRunOptions(command, options);
    command.add_flag("--verify", options.verify, "answer again by another method, and fail if they differ");
    addJson(command, options);
}

void addProblemOptions(CLI::App& command, Options& options) {
    addText(command, "--puzzle", "ID", "which problem", [&](const QString& id) {
        options.kind = &kindNamed(catalogue(), id);
    })->required();
    addSeed(command, options);
    command
        .add_option("--time-limit", options.programSeconds,
                    "seconds of processor time for each test; the problem's own unless given")
        ->check(CLI::Range(0.01, 3600.0));
    command.add_option("--memory", options.programMegabytes, "megabytes for each test; 256 unless given")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 20));
}

void addJudgeOptions(CLI::App& command, Options& options) {
    addProblemOptions(command, options);
    addJson(command, options);
    command.add_flag("--unconfined", options.unconfined,
                     "run the program outside the sandbox, with all your rights");
    addWords(command, "PROGRAM",
             "after --: a source in C, C++, Java or Python, a command, or a folder of submissions",
             options.program);
}

void addCommands(CLI::App& app, Options& options) {
    Request& request = options.request;
    const auto add = [&](decltype(Options::run) run, Goal goal, const std::string& name,
                         const std::string& help) -> CLI::App& {
        return *app.add_subcommand(name, help)->preparse_callback([&options, run, name, goal](std::size_t) {
            options.command = QString::fromStdString(name);
            options.run = run;
            options.request.goal = goal;
        });
    };
    const auto addLimit = [&](CLI::App& command, const char* help) {
        return addText(command, "--limit", "N", help,
                       [&request](const QString& text) { request.limit = positiveNumber("--limit", text); });
    };

    CLI::App& solve = add(solveCommand, Goal::Answer, "solve", "print the answer");
    addAnswerOptions(solve, options);

    CLI::App& count = add(solveCommand, Goal::Count, "count", "print the number of solutions");
    addAnswerOptions(count, options);
    count
        .add_flag_callback(
            "--by-size", [&request] { request.goal = Goal::CountBySize; }, "print SIZE COUNT for every size")
        ->excludes(addLimit(count, "stop at this many, and print N+"));

    CLI::App& list = add(listCommand, Goal::List, "list", "print one solution a line");
    addAnswerOptions(list, options);
    addLimit(list, "stop after this many");
    addText(list, "--from", "K", "begin at solution number K, of any size",
            [&](const QString& text) { options.first = positiveNumber("--from", text); });

    CLI::App& sample = add(listCommand, Goal::List, "sample", "print solutions drawn uniformly at random");
    addAnswerOptions(sample, options);
    addLimit(sample, "draw this many, each anew from all; one unless given");
    addSeed(sample, options);

    CLI::App& trace = add(traceCommand, Goal::Answer, "trace", "print the steps of a textbook method");
    addRunOptions(trace, options);
    addText(trace, "--limit", "N", "stop after this many steps",
            [&](const QString& text) { options.mostSteps = positiveNumber("--limit", text); });

    for (CLI::App* command : {&solve, &trace})
        command->add_flag_callback(
            "--first", [&request] { request.limit = 1; },
            "where one solution is the answer, skip the proof that it is unique");

    CLI::App& convert = add(convertCommand, Goal::Answer, "convert", "print the input in another format");
    addInputOptions(convert, options);
    addText(convert, "--to", "FORMAT", "puzzle, or a format that `puzzles` lists", [&](const QString& name) {
        options.format = name.toLower();
    })->required();

    CLI::App& generate = add(generateCommand, Goal::Answer, "generate", "print new puzzles, one a line");
    addPuzzleOptions(generate, options, "what to make")->required();
    addLimit(generate, "make this many; one unless given");
    addSeed(generate, options);
    addBudget(generate, request.budget);
    addGeneratorSettings(generate, options);

    CLI::App& tests = add(testsCommand, Goal::Answer, "tests", "write a problem package with seeded tests");
    addProblemOptions(tests, options);
    addText(tests, "--out", "DIR", "a new or empty folder", [&](const QString& path) {
        options.folder = path;
    })->required();
    CLI::App& judging = add(judgeCommand, Goal::Answer, "judge", "run a student's program on those tests");
    addJudgeOptions(judging, options);
    for (CLI::App* command : {&tests, &judging})
        addLimit(*command, "so many secret tests; about fifty unless given");

    static const Command estimate = estimateCommand(estimateCount);
    addKindCommandOptions(add(kindCommand, Goal::Answer, "estimate", estimate.help.toStdString()), estimate,
                          options);

    QStringList brought{estimate.name}; // several kinds may bring the same command
    for (const Kind* kind : catalogue())
        for (const Command& own : kind->commands) {
            if (brought.contains(own.name))
                continue;
            brought.append(own.name);
            CLI::App& command = add(kindCommand, Goal::Answer, own.name.toStdString(),
                                    (kind->title + ": " + own.help).toStdString());
            addKindCommandOptions(command, own, options);
        }

    add(puzzlesCommand, Goal::Answer, "puzzles", "list the puzzles with their fields, methods and formats");
    addWords(
        add(completeCommand, Goal::Answer, "complete", "for shells: print the ways to finish the last word"),
        "WORDS", "after --: a command line of either program", options.line);
}

std::unique_ptr<CLI::App> parserFor(Options& options) {
    auto app = std::make_unique<CLI::App>("Exact answers to combinatorial puzzles.", "puzzlebench-cli");
    app->set_version_flag("--version", "puzzlebench-cli " PUZZLEBENCH_VERSION);
    app->require_subcommand(0, 1);
    addCommands(*app, options);
    return app;
}

} // namespace

std::vector<HelpEntry> commandsOffered() {
    Options unused;
    const auto app = parserFor(unused);
    std::vector<HelpEntry> entries;
    for (const CLI::App* command : app->get_subcommands({}))
        entries.push_back({QString::fromStdString(command->get_name()),
                           QString::fromStdString(command->get_description())});
    return entries;
}

std::vector<HelpEntry> optionsOffered(const QString& command) {
    Options unused;
    const auto app = parserFor(unused);
    const auto named =
        app->get_subcommands([&](CLI::App* each) { return each->get_name() == command.toStdString(); });
    std::vector<HelpEntry> entries;
    for (const CLI::Option* option : (named.empty() ? app.get() : named.front())->get_options())
        for (const std::string& name : option->get_lnames())
            entries.push_back(
                {QString::fromStdString("--" + name), QString::fromStdString(option->get_description())});
    return entries;
}

Options parseOptions(std::vector<std::string> arguments) {
    Options options;
    const auto app = parserFor(options);
    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back
        app->parse(arguments);
    } catch (const CLI::Success& request) {
        std::ostringstream notice;
        app->exit(request, notice);
        options.run = nullptr;
        options.notice = QByteArray::fromStdString(notice.str());
        return options;
    } catch (const CLI::ParseError& error) {
        throw UsageError(Tr::tr("%1; see --help").arg(error.what()));
    }
    if (app->get_subcommands().empty())
        throw UsageError(Tr::tr("name a command, such as solve; see --help"));
    // Past what the process can have, it would be killed and not stopped.
    Budget& budget = options.request.budget;
    budget.bytes = std::min(budget.bytes, defaultMemoryBudget() / 2 * 3);
    budget.threads = std::min(budget.threads, platform::mostThreads());
    return options;
}

} // namespace puzzlebench::cli
