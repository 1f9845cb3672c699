#include "solvers/judge/commands.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace puzzlebench::judge {
namespace {

/// The system's own comes first, since a version manager's stand-in cannot work in the sandbox.
QString findProgram(const QString& name) {
    if (name.contains('/'))
        return QFileInfo(name).absoluteFilePath();
    for (const QStringList& folders : {systemFolders(), QStringList()})
        if (QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty())
            return path;
    return QFileInfo(name).absoluteFilePath();
}

bool isSystemPath(const QString& path) {
    return path.startsWith("/usr/") || path.startsWith("/bin/");
}

/// A program in X/bin, such as an interpreter in a user's home, has its libraries in X/lib.
void showProgram(const QString& path, QStringList& readable) {
    for (const QString& file : {path, QFileInfo(path).canonicalFilePath()}) {
        if (isSystemPath(file) && !QFileInfo(file).fileName().startsWith("puzzlebench"))
            continue;
        readable.append(file);
        if (const QDir folder = QFileInfo(file).dir(); folder.dirName() == "bin" && !isSystemPath(file))
            for (const char* part : {"lib", "lib64", "libexec", "conf", "pyvenv.cfg"})
                if (const QString beside = QDir::cleanPath(folder.path() + "/../" + part);
                    QFileInfo::exists(beside))
                    readable.append(beside);
    }
}

/// Empty where the file is no script.
QString interpreterOf(const QString& path) {
    QFile file(path);
    const QString line = QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readLine(256) : "");
    return line.startsWith("#!") ? line.sliced(2).simplified().section(' ', 0, 0) : QString();
}

bool isProgram(const QFileInfo& file) {
    static const QStringList scripts{"py", "py3", "sh",  "bash", "js",  "mjs", "jar", "java",
                                     "rb", "pl",  "php", "lua",  "awk", "tcl", "r",   "jl"};
    // On a disk from another system, every file may be marked as executable.
    return file.isFile() &&
           (scripts.contains(file.suffix().toLower()) ||
            (file.isExecutable() && QStringList{"", "out", "exe", "bin"}.contains(file.suffix())));
}

} // namespace

Launch launchOf(QStringList command) {
    const QFileInfo program(findProgram(command.front()));
    if (!program.isFile())
        throw InputError(Tr::tr("there is no program %1").arg(quoted(command.front())));
    if (!program.isExecutable())
        throw InputError(Tr::tr("%1 is neither executable nor a source in C, C++, Java or Python")
                             .arg(quoted(program.fileName())));
    command.front() = program.filePath();
    QStringList readable;
    showProgram(program.filePath(), readable);
    if (const QString interpreter = interpreterOf(program.filePath()); QFileInfo(interpreter).isFile())
        showProgram(interpreter, readable);
    for (qsizetype at = 1; at < command.size(); ++at) {
        const QFileInfo file(command[at]);
        if (isProgram(file)) {
            command[at] = file.absoluteFilePath();
            showProgram(command[at], readable);
        } else if (file.isDir() && QStringList{"-cp", "-classpath"}.contains(command[at - 1])) {
            command[at] = file.absoluteFilePath();
            for (QDirIterator classes(command[at], {"*.class"}, QDir::Files, QDirIterator::Subdirectories);
                 classes.hasNext();)
                readable.append(classes.next());
        }
    }
    readable.removeDuplicates();
    return {command, readable};
}

} // namespace puzzlebench::judge
