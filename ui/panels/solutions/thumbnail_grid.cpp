#include "ui/panels/solutions/thumbnail_grid.h"

#include "ui/panels/solutions/thumbnail.h"

#include <QGridLayout>

namespace puzzlebench {

ThumbnailGrid::ThumbnailGrid() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(4);
    for (int place = 0; place < pageSize; ++place) {
        thumbnails_.at(place) = new Thumbnail;
        grid_->addWidget(thumbnails_.at(place));
        connect(thumbnails_.at(place), &Thumbnail::clicked, this, [this, place] { Q_EMIT clicked(place); });
    }
}

void ThumbnailGrid::showPage(const PainterPtr& painter, std::span<const Scene> scenes,
                             const BigInt& firstNumber) {
    constexpr double room = 250;
    setVisible(!scenes.empty());
    if (scenes.empty())
        return;
    const QSizeF size = painter->size(scenes.front());
    const double aspect = size.width() / size.height();
    const int columns = 3 - (aspect > 1.5 ? 1 : 0) - (aspect > 4 ? 1 : 0);
    for (int place = 0; place < pageSize; ++place) {
        Thumbnail* thumbnail = thumbnails_.at(place);
        grid_->removeWidget(thumbnail);
        grid_->addWidget(thumbnail, place / columns, place % columns);
        thumbnail->setFixedHeight(qRound(std::clamp((room / columns - 14) / aspect, 20.0, 96.0)) + 12);
        thumbnail->setVisible(place < std::ssize(scenes));
        if (place < std::ssize(scenes))
            thumbnail->setSolution(painter, scenes[place], toText(firstNumber + place));
    }
    for (int column = 0; column < 3; ++column)
        grid_->setColumnStretch(column, column < columns ? 1 : 0);
}

void ThumbnailGrid::mark(int place) {
    for (int other = 0; other < pageSize; ++other)
        thumbnails_.at(other)->setChecked(other == place);
}

} // namespace puzzlebench
