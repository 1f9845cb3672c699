#include "ui/help/manual_window.h"

#include "ui/drawing/theme.h"
#include "ui/help/manual.h"
#include "ui/panels/labels.h"

#include <QAbstractTextDocumentLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace puzzlebench {
namespace {

// Markdown takes no style sheet.

void styleTable(QTextTable& table, const Theme& theme) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setTopMargin(6);
    format.setCellPadding(5);
    format.setBottomMargin(10);
    table.setFormat(format);
    for (int place = 0; place < table.rows() * table.columns(); ++place) {
        QTextTableCell cell = table.cellAt(place / table.columns(), place % table.columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(theme.line);
        cell.setFormat(ruled);
    }
}

void styleBlock(const QTextBlock& block, const Theme& theme) {
    QTextCursor cursor(block);
    if (QTextBlockFormat heading = block.blockFormat(); heading.headingLevel() > 0) {
        heading.setTopMargin(18);
        heading.setBottomMargin(6);
        cursor.setBlockFormat(heading);
    }
    for (const auto& [start, length, format] : block.textFormats()) {
        QTextCharFormat changes;
        if (format.isAnchor())
            changes.setForeground(theme.accent);
        if (format.fontFixedPitch())
            changes.setFontFamilies({"monospace"});
        cursor.setPosition(block.position() + start);
        cursor.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(changes);
    }
}

void styleDocument(QTextDocument& document, const Theme& theme) {
    QTextCursor whole(&document);
    whole.beginEditBlock();
    for (QTextFrame* frame : document.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, theme);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        styleBlock(block, theme);
    whole.endEditBlock();
    document.setDocumentMargin(16);
}

} // namespace

ManualWindow& ManualWindow::of(QWidget& window) {
    auto* made = window.findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    return made ? *made : *new ManualWindow(window);
}

ManualWindow::ManualWindow(QWidget& window)
    : QDialog(&window),
      pages_(new QListWidget),
      wanted_(new QLineEdit),
      notFound_(plainLabel({}, "bad")),
      text_(new QTextBrowser) {
    setWindowTitle(Tr::tr("Manual"));
    resize(980, 680);
    for (const QString& page : manualPages())
        pages_->addItem(manualText(page).section('\n', 0, 0).mid(2));
    pages_->setAccessibleName(Tr::tr("Pages"));
    pages_->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    pages_->setSpacing(2);
    pages_->setWordWrap(true);
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    wanted_->setPlaceholderText(Tr::tr("Find (Ctrl+F)"));
    wanted_->setAccessibleName(Tr::tr("Find in the manual"));
    wanted_->setFixedWidth(pages_->width());
    notFound_->hide();
    text_->setAccessibleName(Tr::tr("Manual"));
    text_->setOpenLinks(false);
    text_->setSearchPaths({":/docs"});

    auto* grid = new QGridLayout(this);
    grid->addWidget(wanted_, 0, 0);
    grid->addWidget(notFound_, 1, 0);
    grid->addWidget(pages_, 2, 0);
    grid->addWidget(text_, 0, 1, 3, 1);

    connect(pages_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            showPage(manualPages()[row]);
    });
    connect(text_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showPage(link.toString()); });
    connect(wanted_, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        wanted_->setFocus();
        wanted_->selectAll();
    });
}

void ManualWindow::showPage(const QString& link) {
    if (const QString page = link.section('#', 0, 0); !page.isEmpty()) {
        showText(manualText(page));
        const QSignalBlocker quiet(pages_);
        pages_->setCurrentRow(static_cast<int>(manualPages().indexOf(page)));
    }
    const int position = headingPosition(*text_->document(), link.section('#', 1));
    if (position < 0)
        return;
    const QTextBlock heading = text_->document()->findBlock(position);
    text_->setTextCursor(QTextCursor(heading));
    // Asking for the size lays the whole page out, which gives the scroll bar its range.
    QAbstractTextDocumentLayout& layout = *text_->document()->documentLayout();
    layout.documentSize();
    text_->verticalScrollBar()->setValue(qRound(layout.blockBoundingRect(heading).top()));
}

void ManualWindow::showText(const QString& markdown) {
    if (isHidden())
        text_->setFocus();
    show();
    raise();
    activateWindow();
    const QSignalBlocker quiet(pages_);
    pages_->setCurrentRow(-1);
    text_->setMarkdown(markdown);
    styleDocument(*text_->document(), Theme::of(text_->palette()));
}

void ManualWindow::findNext() {
    const QString wanted = wanted_->text().trimmed();
    const QStringList pages = manualPages();
    const int shown = pages_->currentRow();
    bool found = wanted.isEmpty() || text_->find(wanted);
    for (int ahead = 1; ahead <= pages.size() && !found; ++ahead) {
        const QString& page = pages[(shown + ahead) % pages.size()];
        if (manualText(page).simplified().contains(wanted, Qt::CaseInsensitive)) {
            showPage(page);
            found = text_->find(wanted);
        }
    }
    showIfAny(*notFound_, found ? "" : Tr::tr("Not in the manual."));
}

} // namespace puzzlebench
