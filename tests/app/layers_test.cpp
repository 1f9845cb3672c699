// The folders of the source depend on each other in one direction, as docs/architecture.md draws it.

#include "tests/support/solving.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace puzzlebench::layers_test {

using namespace testing;

namespace {

/// A file may include those of its own folder, and of the folders before that one. "*" is any puzzle, and no
/// puzzle may include another.
const QStringList& foldersInOrder() {
    static const QStringList folders =
        QString("solvers/core/base solvers/core/run solvers/core/model solvers/core solvers/tracing "
                "solvers/counting "
                "solvers/files solvers/collection solvers/judge solvers/puzzles/*/model "
                "solvers/puzzles/*/constraints "
                "solvers/puzzles/*/search solvers/puzzles/*/logic solvers/puzzles/*/play "
                "solvers/puzzles/*/formats "
                "solvers/puzzles/*/methods solvers/puzzles/*/generator solvers/puzzles/*/design "
                "solvers/puzzles/* solvers "
                "ui/workspace/run ui/workspace ui/drawing ui/board ui/panels ui/play ui/collection ui/help "
                "ui/watch "
                "ui/judge "
                "ui/puzzles/* ui ui/shell app/cli app")
            .split(' ');
    return folders;
}

QString puzzleOf(const QString& path) {
    return path.section('/', 1, 1) == "puzzles" ? path.section('/', 2, 2) : QString();
}

qsizetype rankOf(const QString& path) {
    QString folder = path.section('/', 0, -2);
    if (const QString puzzle = puzzleOf(path); !puzzle.isEmpty())
        folder.replace("puzzles/" + puzzle, "puzzles/*");
    while (!folder.isEmpty() && !foldersInOrder().contains(folder))
        folder = folder.section('/', 0, -2);
    return foldersInOrder().indexOf(folder);
}

bool mayInclude(const QString& path, const QString& included) {
    const bool isCatalogue = path.endsWith("catalogue.cpp");
    return rankOf(included) <= rankOf(path) &&
           (puzzleOf(included).isEmpty() || puzzleOf(included) == puzzleOf(path) || isCatalogue);
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void includesPointOneWay() {
        static const QRegularExpression include("#include \"(.*)\"");
        const QDir root(PUZZLEBENCH_SOURCE);
        QStringList faults;
        int includes = 0;
        for (const char* top : {"solvers", "ui", "app"})
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = root.relativeFilePath(files.next());
                for (const QRegularExpressionMatch& match :
                     include.globalMatch(QString::fromUtf8(contentOf(files.filePath())))) {
                    ++includes;
                    if (!mayInclude(path, match.captured(1)))
                        faults.append(path + " includes " + match.captured(1));
                }
            }
        QVERIFY(includes > 0);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

const bool added = testing::addSuite<LayersTest>("layers");

} // namespace puzzlebench::layers_test

#include "layers_test.moc"
