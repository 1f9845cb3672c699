#include "ui/puzzles/sudoku/panels/page_preview.h"

#include "ui/panels/controls.h"
#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"

#include <QVBoxLayout>

namespace puzzlebench::sudoku {

PagePreview::PagePreview()
    : picture_(new QLabel),
      number_(plainLabel({}, "muted")),
      turners_{new IconButton("previous", Tr::tr("Previous page")),
               new IconButton("next", Tr::tr("Next page"))} {
    picture_->setObjectName("page");
    picture_->setAccessibleName(Tr::tr("Preview"));
    picture_->setFixedSize(280, 396);
    picture_->setAlignment(Qt::AlignCenter);
    number_->setObjectName("page-number");
    number_->setAlignment(Qt::AlignCenter);
    connect(turners_[0], &QToolButton::clicked, this, [this] { turnTo(page_ - 1); });
    connect(turners_[1], &QToolButton::clicked, this, [this] { turnTo(page_ + 1); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(picture_);
    column->addWidget(rowOf({turners_[0], number_, turners_[1]}));
    column->addStretch();
}

void PagePreview::display(Booklet booklet, const QPageLayout& paper) {
    booklet_ = std::move(booklet);
    paper_ = paper;
    turnTo(page_);
}

void PagePreview::turnTo(int page) {
    constexpr double dotsPerPoint = 1.5; // drawn larger and shrunk, so that small print is not left out
    const int pages = booklet_.contents ? booklet_.pages() : 0;
    page_ = std::clamp(page, 0, std::max(pages - 1, 0));
    number_->setText(pages == 0 ? QString() : Tr::tr("Page %1 of %2").arg(page_ + 1).arg(pages));
    turners_[0]->setEnabled(page_ > 0);
    turners_[1]->setEnabled(page_ + 1 < pages);

    QImage sheet(paper_.fullRectPoints().size() * dotsPerPoint, QImage::Format_RGB32);
    sheet.fill(Qt::white);
    QPainter device(&sheet);
    device.setPen(QPen(Theme::light().muted, 3));
    device.drawRect(sheet.rect());
    device.translate(paper_.paintRectPoints().topLeft() * dotsPerPoint);
    if (pages > 0)
        booklet_.paintPage(device, page_, paper_.paintRectPoints().size(), dotsPerPoint);
    device.end();
    QImage shrunk =
        sheet.scaled(picture_->size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    shrunk.setDevicePixelRatio(devicePixelRatio());
    picture_->setPixmap(QPixmap::fromImage(shrunk));
}

} // namespace puzzlebench::sudoku
