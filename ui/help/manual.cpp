#include "ui/help/manual.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

namespace puzzlebench {

QStringList manualPages() {
    return {"window.md",
            "playing.md",
            "files.md",
            "puzzles.md",
            "watching.md",
            "lecturing.md",
            "homework.md",
            "solutions.md",
            "collections.md",
            "tiles.md",
            "sudoku.md",
            "sudoku-variants.md",
            "sudoku-logic.md",
            "technique-singles.md",
            "technique-intersections.md",
            "technique-subsets.md",
            "technique-clues.md",
            "technique-fish.md",
            "technique-single-digit.md",
            "technique-wings.md",
            "technique-uniqueness.md",
            "technique-chains.md",
            "technique-almost-locked-sets.md",
            "technique-forcing-chains.md",
            "technique-large-patterns.md",
            "sudoku-solvers.md",
            "command-line.md",
            "limits.md"};
}

QString manualText(const QString& page) {
    QFile file(":/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

int headingPosition(const QTextDocument& document, const QString& fragment) {
    static const QRegularExpression punctuation(R"([^\w -])");
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == fragment)
            return block.position();
    return -1;
}

} // namespace puzzlebench
