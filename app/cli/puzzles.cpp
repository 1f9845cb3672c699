#include "app/cli/commands.h"
#include "app/cli/exit_status.h"
#include "solvers/catalogue.h"
#include "solvers/core/base/text.h"

namespace puzzlebench::cli {
namespace {

QString allowedValues(const Field& field) {
    QStringList words;
    for (const Option& option : field.options)
        words.append(option.value.toString());
    const QString range = Tr::tr("%1 to %2").arg(field.least).arg(field.most);
    switch (field.type) {
    case Field::Type::Integer:
        return (QStringList{range} + words).join(Tr::tr(", or ")) + "; ";
    case Field::Type::Integers:
        return Tr::tr("up to %1 numbers, each %2; ").arg(field.longest).arg(range);
    case Field::Type::Choice:
        return words.join(", ") + "; ";
    default:
        return {};
    }
}

QString describeField(const Field& field) {
    constexpr qsizetype longestShown = 48;
    QString classic = QString::fromUtf8(toJsonText(field.classic));
    if (classic.size() > longestShown)
        classic = classic.first(longestShown) + "...";
    return Tr::tr("  field %1: %2 (%3classic: %4)\n")
        .arg(field.name, field.help, allowedValues(field), classic);
}

} // namespace

int puzzlesCommand(const Options& /*options*/, Console& console) {
    QString text;
    for (const Kind* kind : catalogue()) {
        text += kind->id + '\n';
        for (const Field& field : kind->fields)
            if (field.role != Field::Role::FormOnly)
                text += describeField(field);
        for (const Method& method : kind->methods)
            text += Tr::tr("  method %1: %2\n").arg(method.name, method.title);
        for (const Format& format : kind->formats)
            if (format.write)
                text += Tr::tr("  format %1\n").arg(format.name);
    }
    console.print(text.toUtf8());
    return Answered;
}

} // namespace puzzlebench::cli
