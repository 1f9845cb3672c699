// The scripts of bash, zsh and fish only pass the line here, so no list of words can go out of date.

#include "app/cli/commands.h"
#include "app/cli/exit_status.h"
#include "app/cli/window_options.h"
#include "solvers/catalogue.h"

namespace puzzlebench::cli {
namespace {

using Words = std::vector<HelpEntry>;

void addValuesOf(const QString& option, const Kind& kind, Words& words) {
    if (option == "--method")
        for (const Method& method : kind.methods)
            words.push_back({method.name, method.title});
    if (option == "--to")
        for (const Format& format : kind.formats)
            if (format.write)
                words.push_back({format.name});
    if (option == "--set")
        for (const Field& field : kind.fields)
            if (field.role != Field::Role::FormOnly)
                words.push_back({field.name + '=', field.help});
}

/// Of the puzzle that the line names, or else of all.
Words valuesOf(const QString& option, const QStringList& line) {
    Words words;
    if (option == "--method")
        words.push_back({automaticMethod, Tr::tr("The fastest for the input")});
    if (option == "--to")
        words.push_back({"puzzle"});
    const QString named = line.contains("--puzzle") ? line.value(line.indexOf("--puzzle") + 1) : "";
    for (const Kind* kind : catalogue())
        if (option == "--puzzle")
            words.push_back({kind->id, kind->title});
        else if (named.isEmpty() || named == kind->id)
            addValuesOf(option, *kind, words);
    return words;
}

Words wordsAfter(const QStringList& line, bool wantsOption) {
    if (line.contains("--"))
        return {};
    if (!wantsOption && line.size() > 1)
        return valuesOf(line.last(), line);
    if (line.first().endsWith("-cli"))
        return line.size() == 1 && !wantsOption ? commandsOffered() : optionsOffered(line.value(1));
    if (!wantsOption)
        return {};
    Words words{{"--help"}, {"--version"}};
    for (const QCommandLineOption& option : windowOptions())
        words.push_back({"--" + option.names().first(), option.description()});
    return words;
}

} // namespace

int completeCommand(const Options& options, Console& console) {
    QStringList line = options.line;
    const QString begun = line.size() > 1 ? line.takeLast() : "";
    QMap<QString, QString> matches;
    for (const auto& [word, help] : wordsAfter(line, begun.startsWith('-')))
        if (word.startsWith(begun) && !matches.contains(word))
            matches.insert(word, help);
    for (const auto& [word, help] : matches.asKeyValueRange())
        console.print((word + '\t' + help.simplified() + '\n').toUtf8());
    return Answered;
}

} // namespace puzzlebench::cli
