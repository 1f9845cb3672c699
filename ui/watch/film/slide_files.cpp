#include "ui/watch/film/slide_files.h"

#include "ui/drawing/pictures.h"
#include "ui/watch/film/gif_writer.h"
#include "ui/watch/film/slide_show.h"

#include <QBuffer>

namespace puzzlebench {
namespace {

QImage pictureOf(const Slide& slide, const RunExport& run, QSize size) {
    QImage picture(size, QImage::Format_RGB32);
    QPainter device(&picture);
    paintSlide(device, picture.rect(), slide, *run.painter, Theme::light());
    return picture;
}

void reachSlide(const RunExport& run, std::size_t at, const SlideShow& show) {
    if (run.stop.stop_requested())
        throw Stopped(Tr::tr("stopped"));
    run.progress(0.5 + 0.5 * static_cast<double>(at) / static_cast<double>(show.slides.size()));
}

/// A second to find the change, and then 200 words a minute.
int centisecondsToRead(const Slide& slide) {
    qsizetype words = 0;
    for (const Slide::Lane& lane : slide.lanes)
        words = std::max(words, lane.caption.count(' ') + 1);
    return 100 + 30 * static_cast<int>(words);
}

} // namespace

QString writeGif(const RunExport& run, const ByteSink& sink) {
    constexpr QSize size(960, 540);
    constexpr int motionTime = 6;
    constexpr int endTime = 300;
    constexpr std::size_t mostWithMotion = 100;
    const SlideShow show = makeSlides(run);
    const int hurriedTime = std::clamp(3000 / static_cast<int>(show.slides.size()), 12, 100);
    const int motions =
        show.hasEveryStep && show.slides.size() <= mostWithMotion && run.rival.isEmpty() ? 4 : 0;
    GifWriter gif(size);
    for (std::size_t at = 0; at < show.slides.size(); ++at) {
        reachSlide(run, at, show);
        const Slide& slide = show.slides[at];
        for (int motion = 1; motion <= motions && at > 0; ++motion) {
            Slide moving = slide;
            moving.lanes.front().scene.before = show.slides[at - 1].lanes.front().scene.board;
            moving.lanes.front().scene.progress = static_cast<double>(motion) / (motions + 1);
            gif.add(pictureOf(moving, run, size), motionTime);
        }
        const int time = run.hurried ? hurriedTime - motions * motionTime : centisecondsToRead(slide);
        gif.add(pictureOf(slide, run, size), time + (at + 1 == show.slides.size() ? endTime : 0));
    }
    sink(gif.finish());
    return show.omitted;
}

QString writeSlidesPdf(const RunExport& run, const ByteSink& sink) {
    const SlideShow show = makeSlides(run);
    sink(pagesToPdf(Slide::size, show.slides.size(), [&](QPainter& device, std::size_t at) {
        reachSlide(run, at, show);
        paintSlide(device, {QPointF(), Slide::size}, show.slides[at], *run.painter, Theme::light());
    }));
    return show.omitted;
}

QString writeSlidePng(const RunExport& run, const ByteSink& sink) {
    const SlideShow show = makeSlides(run);
    QBuffer buffer;
    pictureOf(show.slides.back(), run, Slide::size * 1.5).save(&buffer, "PNG");
    sink(buffer.data());
    return {};
}

} // namespace puzzlebench
