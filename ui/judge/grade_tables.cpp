#include "ui/judge/grade_tables.h"

#include "ui/drawing/theme.h"

#include <QEvent>
#include <QHeaderView>

namespace puzzlebench {
namespace {

QString inSeconds(double seconds) {
    return Tr::tr("%1 s").arg(seconds, 0, 'f', 2);
}

void colourVerdict(QTreeWidgetItem& item, const Theme& theme) {
    const QVariant accepted = item.data(1, Qt::UserRole);
    const QColor& judged = accepted.toBool() ? theme.good : theme.bad;
    item.setForeground(1, accepted.isValid() ? judged : theme.muted);
}

} // namespace

GradeTable::GradeTable(const char* name, const QString& title, const QStringList& headers) {
    setObjectName(name);
    setAccessibleName(title);
    setHeaderLabels(headers);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    const int em = fontMetrics().horizontalAdvance('n');
    for (int column = 0; const int letters : {19, 17, 9})
        header()->resizeSection(column++, letters * em);
}

void GradeTable::setRow(std::size_t row, const QStringList& cells, std::optional<bool> accepted) {
    if (std::cmp_equal(row, topLevelItemCount()))
        addTopLevelItem(new QTreeWidgetItem);
    QTreeWidgetItem& item = *topLevelItem(static_cast<int>(row));
    for (int column = 0; const QString& cell : cells) {
        const QString sign = accepted == true ? "✓ " : "✗ ";
        item.setText(column, column == 1 && accepted ? sign + cell : printable(cell));
        item.setToolTip(column++, "<p>" + cell.toHtmlEscaped() + "</p>");
    }
    item.setData(1, Qt::UserRole, accepted ? QVariant(*accepted) : QVariant());
    colourVerdict(item, Theme::of(palette()));
}

void GradeTable::changeEvent(QEvent* event) {
    for (int row = 0; row < topLevelItemCount() && event->type() == QEvent::PaletteChange; ++row)
        colourVerdict(*topLevelItem(row), Theme::of(palette()));
    QTreeWidget::changeEvent(event);
}

StudentTable::StudentTable()
    : GradeTable("students", Tr::tr("Students"),
                 {Tr::tr("Student"), Tr::tr("Verdict"), Tr::tr("Passed"), Tr::tr("Why")}) {}

void StudentTable::follow(const Grading& grading) {
    for (std::size_t row = 0; const judge::Grade& grade : grading.grades()) {
        const bool known = grade.program && (grade.isFinal || grade.firstFailure());
        const bool waits = !known && !grade.isFinal && grading.isJudging();
        setRow(
            row++,
            {grade.submission.student, waits ? "…" : grade.verdictText(),
             grade.program ? Tr::tr("%1 of %2").arg(grade.passed()).arg(grading.tests().size()) : QString(),
             grade.cause()},
            known ? std::optional(grade.verdict() == judge::Verdict::Accepted) : std::nullopt);
    }
}

TestTable::TestTable()
    : GradeTable("tests", Tr::tr("Tests"),
                 {Tr::tr("Test"), Tr::tr("Verdict"), Tr::tr("Time"), Tr::tr("What it tests")}) {}

void TestTable::follow(const Grading& grading, const judge::Grade& grade) {
    for (std::size_t row = 0; row < grading.tests().size(); ++row) {
        const judge::Test& test = grading.tests()[row];
        if (row >= grade.results.size()) {
            setRow(row,
                   {test.name,
                    grade.isFinal || !grading.isJudging() ? Tr::tr("not run") : "…",
                    {},
                    test.purpose},
                   {});
            continue;
        }
        const judge::Result& result = grade.results[row];
        setRow(row, {test.name, judge::wordsFor(result.verdict), inSeconds(result.seconds), test.purpose},
               result.verdict == judge::Verdict::Accepted);
    }
}

} // namespace puzzlebench
