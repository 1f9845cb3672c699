#include "ui/puzzles/sudoku/coach/techniques_page.h"

#include "solvers/puzzles/sudoku/logic/families.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/editing/repertoire.h"

#include <QBoxLayout>
#include <QTreeWidget>

namespace puzzlebench::sudoku {

TechniquesPage::TechniquesPage() {
    auto* tree = new QTreeWidget;
    tree->setObjectName("techniques");
    tree->setAccessibleName(Tr::tr("Techniques"));
    tree->setHeaderHidden(true);
    const logic::TechniqueSet chosen = chosenTechniques();
    for (const logic::Family& family : std::span(logic::families()).subspan(1)) { // all but the singles
        auto* group = new QTreeWidgetItem(tree, {Tr::tr(family.title)});
        group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
        for (const logic::Technique member : family.members) {
            auto* item = new QTreeWidgetItem(group, {Tr::tr(logic::infoOf(member).title)});
            item->setToolTip(0, "<p>" + Tr::tr(logic::infoOf(member).description) + "</p>");
            item->setData(0, Qt::UserRole, static_cast<int>(member));
            item->setCheckState(0, chosen.has(member) ? Qt::Checked : Qt::Unchecked);
        }
    }
    connect(tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!item->parent())
            return;
        const auto technique = static_cast<logic::Technique>(item->data(0, Qt::UserRole).toInt());
        logic::TechniqueSet now = chosenTechniques();
        item->checkState(0) == Qt::Checked ? now.add(technique) : now.remove(technique);
        chooseTechniques(now);
        Q_EMIT changed();
    });
    auto* column = new QVBoxLayout(this);
    column->addWidget(tree, 1);
    column->addWidget(plainLabel(Tr::tr("Hints, the list of all steps and the path use only these, and the "
                                        "singles. The rating does not change."),
                                 "muted"));
}

} // namespace puzzlebench::sudoku
