#pragma once

#include <QWidget>

namespace puzzlebench::sudoku {

/// A switch for each technique and each family.
class TechniquesPage : public QWidget {
    Q_OBJECT

public:
    TechniquesPage();

Q_SIGNALS:
    void changed();
};

} // namespace puzzlebench::sudoku
