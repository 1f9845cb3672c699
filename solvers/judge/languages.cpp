#include "solvers/judge/languages.h"

#include "solvers/files/saving.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace puzzlebench::judge {
namespace {

auto always(const QString& name) {
    return [name](const QByteArray&) { return name; };
}

QStringList runBinary(const QString& folder, const Limits& /*limits*/) {
    return {folder + "/program"};
}

/// A public class must lie in a file of its name, whatever the student's file was renamed to.
QString javaFileName(const QByteArray& source) {
    static const QRegularExpression publicClass(R"(^\s*public\s+(?:final\s+)?class\s+(\w+))",
                                                QRegularExpression::MultilineOption);
    const QString name = publicClass.match(QString::fromUtf8(source)).captured(1);
    return (name.isEmpty() ? "Main" : name) + ".java";
}

QStringList runJava(const QString& folder, const Limits& limits) {
    const QByteArray mainMethod("\0\4main", 6); // as it stands among a class's constants
    QStringList classes;
    for (QDirIterator files(folder, {"*.class"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        if (const QByteArray code = loadBytes(files.next());
            code.contains(mainMethod) && code.contains("([Ljava/lang/String;)V"))
            classes.append(QDir(folder).relativeFilePath(files.filePath()).chopped(6).replace('/', '.'));
    if (classes.isEmpty())
        return {};
    classes.sort();
    return {"java",
            QString("-Xmx%1k").arg(std::max<std::int64_t>(limits.bytes >> 10, 4096)),
            "-Xss64m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:+ExitOnOutOfMemoryError",
            "-cp",
            folder,
            classes.front()};
}

const std::vector<Language>& languages() {
    static const std::vector<Language> known{
        {"C",
         {"c"},
         always("program.c"),
         {"gcc", "-O2", "-std=gnu17", "-o", "program", "-Wl,--no-as-needed", "-lm"},
         runBinary},
        {"C++",
         {"cpp", "cc", "cxx", "c++"},
         always("program.cpp"),
         {"g++", "-O2", "-std=gnu++20", "-o", "program"},
         runBinary},
        {"Java",
         {"java"},
         javaFileName,
         {"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", "."},
         runJava,
         160 << 20,
         3},
        {"Python",
         {"py", "py3"},
         always("program.py"),
         {"python3", "-m", "py_compile"},
         [](const QString& folder, const Limits&) {
             return QStringList{"python3", folder + "/program.py"};
         }}};
    return known;
}

} // namespace

const Language* languageOf(const QString& path) {
    const auto found = std::ranges::find_if(
        languages(), [suffix = QFileInfo(path).suffix().toLower()](const Language& language) {
            return language.suffixes.contains(suffix);
        });
    return found == languages().end() ? nullptr : &*found;
}

QStringList sourcePatterns() {
    QStringList patterns;
    for (const Language& language : languages())
        for (const QString& suffix : language.suffixes)
            patterns.append("*." + suffix);
    return patterns;
}

} // namespace puzzlebench::judge
