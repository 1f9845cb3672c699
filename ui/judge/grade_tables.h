#pragma once

#include "ui/workspace/grading.h"

#include <QTreeWidget>

namespace puzzlebench {

/// Rows of plain text under a header, which keep their place and their selection as they fill in.
class GradeTable : public QTreeWidget {
public:
    /// -1 for none.
    int currentRow() const { return indexOfTopLevelItem(currentItem()); }
    void selectRow(int row) { setCurrentItem(topLevelItem(row)); }

protected:
    GradeTable(const char* name, const QString& title, const QStringList& headers);

    /// The second cell is the verdict. It is coloured where `accepted` is known.
    void setRow(std::size_t row, const QStringList& cells, std::optional<bool> accepted);
    void changeEvent(QEvent* event) override;
};

class StudentTable : public GradeTable {
public:
    StudentTable();
    void follow(const Grading& grading);
};

class TestTable : public GradeTable {
public:
    TestTable();
    void follow(const Grading& grading, const judge::Grade& grade);
};

} // namespace puzzlebench
