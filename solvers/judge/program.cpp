#include "solvers/judge/program.h"

#include "solvers/files/saving.h"
#include "solvers/judge/commands.h"
#include "solvers/judge/languages.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace puzzlebench::judge {

Program::Program(const QStringList& command, const Limits& limits, Confinement confinement,
                 const std::stop_token& stop, const QStringList& companions)
    : limits_(limits), confinement_(confinement), language_(languageOf(command.front())) {
    if (language_)
        compile(command, companions, stop);
    else
        launch_ = launchOf(command);
}

Program::~Program() = default;

void Program::compile(const QStringList& command, const QStringList& companions,
                      const std::stop_token& stop) {
    constexpr Limits forCompiler{.seconds = 60, .bytes = std::int64_t{2} << 30, .outputBytes = 64 << 20};
    constexpr qint64 longestSource = 4 << 20;
    constexpr qsizetype mostMessages = 8000;
    const QFileInfo file(command.front());
    if (!file.isFile())
        throw InputError(Tr::tr("there is no file %1").arg(quoted(command.front())));
    qint64 size = file.size();
    for (const QString& companion : companions)
        size += QFileInfo(companion).size();
    if (size > longestSource)
        throw InputError(Tr::tr("%1 is past the limit of %2 MB for a source")
                             .arg(quoted(file.fileName()))
                             .arg(longestSource >> 20));
    build_ = std::make_unique<QTemporaryDir>(QDir::temp().filePath("puzzlebench-XXXXXX"));
    if (!build_->isValid())
        throw InputError(Tr::tr("cannot make a temporary folder: %1").arg(build_->errorString()));
    const QByteArray source = loadBytes(file.filePath());
    const QString name = language_->fileName(source);
    saveScratch(build_->filePath(name), source);
    QStringList sources{name};
    for (const QString& companion : companions) {
        const QString own = "./" + QFileInfo(companion).fileName(); // so that no name is taken for an option
        saveScratch(build_->filePath(own), loadBytes(companion));
        if (languageOf(companion))
            sources.append(own);
    }

    Launch compiler;
    try {
        compiler = launchOf(language_->compile);
    } catch (const InputError&) {
        throw InputError(Tr::tr("a source in %1 needs %2, which is not installed")
                             .arg(language_->name, language_->compile.front()));
    }
    compiler.command = QStringList{compiler.command.front()} + language_->compile.sliced(1) + sources;
    compiler.folder = build_->path();
    const Execution compiled = execute(compiler, {}, forCompiler, confinement_, stop);
    const QStringList start = compiled.status == 0 ? language_->run(build_->path(), limits_) : QStringList();
    if (start.isEmpty()) {
        QString cause =
            compiled.status == 0 ? Tr::tr("It has no main method.") : Tr::tr("It does not compile.");
        if (compiled.exceeded != Execution::Exceeded::Nothing)
            cause = Tr::tr("The compiler passed its limits of time, memory or output.");
        QByteArray messages = (compiled.messages + compiled.output).left(mostMessages);
        messages.replace(name.toUtf8(), file.fileName().toUtf8());
        static const QRegularExpression firstError(
            "^.*error.*$", QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
        if (const QString line = firstError.match(QString::fromUtf8(messages)).captured(); !line.isEmpty())
            cause += ' ' + excerpt(line.trimmed().toUtf8(), 160);
        compileError_ = {.verdict = Verdict::CompileError, .cause = cause, .messages = messages};
        return;
    }
    launch_ = launchOf(start);
    launch_.command += command.sliced(1);
    launch_.readable.append(build_->path());
}

Result Program::run(const Test& test, const std::stop_token& stop) const {
    Limits withOverhead = limits_;
    withOverhead.bytes += language_ ? language_->overheadBytes : 0;
    Execution execution = execute(launch_, test.input, withOverhead, confinement_, stop);
    if (language_ && execution.status == language_->outOfMemoryStatus &&
        execution.output.contains("OutOfMemoryError"))
        execution.exceeded = Execution::Exceeded::Memory;
    return resultOf(execution, test, limits_);
}

} // namespace puzzlebench::judge
