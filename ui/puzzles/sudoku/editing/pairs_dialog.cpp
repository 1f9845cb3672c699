#include "ui/puzzles/sudoku/editing/pairs_dialog.h"

#include "ui/board/board_widget.h"
#include "ui/panels/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace puzzlebench::sudoku {
namespace {

QTableWidget* makePairTable(int size, const std::vector<int>& pairs) {
    auto* table = new QTableWidget(size, size);
    table->setObjectName("pairs");
    table->setAccessibleName(Tr::tr("Pairs of digits"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::MultiSelection);
    table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table->setTabKeyNavigation(false);
    for (int entry = 0; entry < size * size; ++entry) {
        auto* item = new QTableWidgetItem(QString("%1 %2").arg(entry / size + 1).arg(entry % size + 1));
        item->setTextAlignment(Qt::AlignCenter);
        table->setItem(entry / size, entry % size, item);
    }
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (std::size_t at = 0; at + 1 < pairs.size(); at += 2)
        table->item(pairs[at] - 1, pairs[at + 1] - 1)->setSelected(true);
    return table;
}

} // namespace

void choosePairs(EditorHost& host, int size, const std::vector<int>& pairs,
                 std::function<void(const std::vector<int>&)> accept) {
    auto& board = dynamic_cast<BoardWidget&>(host);
    auto* dialog = new QDialog(&board);
    dialog->setWindowTitle(Tr::tr("Pairs of digits"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QTableWidget* table = makePairTable(size, pairs);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(plainLabel(Tr::tr("Select each pair that is allowed, by a click, a drag or Space. The "
                                        "first digit is the earlier one on the line.")));
    column->addWidget(table);
    column->addWidget(buttons);
    const auto allowOk = [table, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(table->selectionModel()->hasSelection());
    };
    allowOk();
    QObject::connect(table, &QTableWidget::itemSelectionChanged, dialog, allowOk);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog,
                     [&board, dialog, table, size, accept = std::move(accept)] {
                         std::vector<int> chosen;
                         for (int entry = 0; entry < size * size; ++entry)
                             if (table->item(entry / size, entry % size)->isSelected())
                                 chosen.insert(chosen.end(), {entry / size + 1, entry % size + 1});
                         dialog->accept();
                         board.setFocus();
                         board.act([&] {
                             accept(chosen);
                             board.showHandWork();
                         });
                     });
    dialog->open();
}

} // namespace puzzlebench::sudoku
