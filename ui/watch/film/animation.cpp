#include "ui/watch/even_sample.h"
#include "ui/watch/film/gif_writer.h"
#include "ui/watch/film/run_exports.h"
#include "ui/workspace/run/watching.h"

#include <algorithm>

namespace puzzlebench {
namespace {

constexpr int pictureWidth = 640;
constexpr int pictureMargin = 16;
constexpr int captionHeight = 66;
constexpr int countersHeight = 24;

/// A board with its caption and counters under it.
class Camera {
public:
    Camera(const RunExport& run, const std::vector<Frame>& frames)
        : run_(run), method_(methodToWatch(run.puzzle->kind(), run.method)) {
        double aspect = 0.25;
        for (const Frame& frame : frames) {
            const QSizeF size = run.painter->size(sceneOf(frame));
            aspect = std::max(aspect, size.height() / size.width());
        }
        const int width = pictureWidth - 2 * pictureMargin;
        board_ = {pictureMargin, pictureMargin, width, static_cast<int>(width * std::min(aspect, 0.8))};
        foot_ = board_.bottom();
        closeIn(frames);
    }

    QSize size() const { return {pictureWidth, foot_ + captionHeight + countersHeight + pictureMargin / 2}; }
    Scene sceneOf(const Frame& frame) const {
        return {frame.board, Scene::Mode::Running, frame.step, method_.draws};
    }

    QImage shoot(const Frame& frame, const Scene& scene) const {
        const Theme& theme = Theme::light();
        QImage picture(size(), QImage::Format_RGB32);
        picture.fill(theme.paper);
        QPainter device(&picture);
        paintInto(device, board_, *run_.painter, scene, theme);
        const QRect caption(board_.left(), foot_, board_.width(), captionHeight);
        write(device, caption,
              frame.step.phrase ? run_.puzzle->caption(frame.step) : run_.puzzle->kind().heading, 16,
              theme.ink);
        write(device, {caption.bottomLeft(), QSize(caption.width(), countersHeight)},
              method_.title + ":  " + countersInBrief(run_.puzzle->kind(), method_, frame), 13, theme.muted);
        return picture;
    }

private:
    /// A painter may keep room above or below that this run never uses, as under a short tray of tiles.
    void closeIn(const std::vector<Frame>& frames) {
        const Theme& theme = Theme::light();
        QImage trial(board_.size(), QImage::Format_RGB32);
        const auto isBlank = [&trial, paper = theme.paper.rgb()](int y) {
            const auto* row = reinterpret_cast<const QRgb*>(trial.constScanLine(y));
            return std::count(row, row + trial.width(), paper) == trial.width();
        };
        int above = trial.height();
        int below = trial.height();
        for (const Frame& frame : frames) {
            trial.fill(theme.paper);
            {
                QPainter device(&trial);
                paintInto(device, trial.rect(), *run_.painter, sceneOf(frame), theme);
            }
            for (int rows = 0; rows < above; ++rows)
                above = isBlank(rows) ? above : rows;
            for (int rows = 0; rows < below; ++rows)
                below = isBlank(trial.height() - 1 - rows) ? below : rows;
            if (above + below <= 2 * pictureMargin || run_.stop.stop_requested())
                return;
        }
        if (above + below >= trial.height())
            return;
        board_.translate(0, -above);
        foot_ = board_.bottom() - below;
    }

    /// As large as fits, and cut short where even the smallest does not.
    static void write(QPainter& device, const QRect& rect, QString text, int pixels, const QColor& colour) {
        constexpr int smallest = 11;
        constexpr int flags = static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap;
        QFont font = device.font();
        font.setPixelSize(pixels);
        while (QFontMetrics(font).boundingRect(rect, flags, text).height() > rect.height())
            if (font.pixelSize() > smallest)
                font.setPixelSize(font.pixelSize() - 1);
            else
                text = text.first(text.size() * 9 / 10 - 1) + "…";
        device.setFont(font);
        device.setPen(colour);
        device.drawText(rect, flags, text);
    }

    const RunExport& run_;
    const Method& method_;
    QRect board_;
    int foot_ = 0; ///< where the drawing ends and the caption begins
};

/// The first and the last moment, and others evenly between them.
struct FrameSequence {
    std::vector<Frame> frames;
    std::int64_t stride = 1;
    bool whole = true;
};

FrameSequence gatherFootage(RunExport run) {
    constexpr std::size_t mostFrames = 240;
    // Every step's board is looked at, so larger boards get fewer steps in the same few seconds.
    const std::int64_t mostSteps = 2'000'000'000 / (100 + std::ssize(run.puzzle->start()));
    run.progress = [tell = run.progress](double share) { tell(share / 2); };
    EvenSample<Frame> sample(mostFrames);
    Frame last;
    const bool whole = visitMoments(run, mostSteps, [&](const Frame& frame) {
        sample.offer([&] { return frame; });
        last = frame;
    });
    FrameSequence footage{sample.items(), sample.stride(), whole};
    if (footage.frames.empty())
        throw InputError(Tr::tr("the run ends before step %1").arg(grouped(run.part.first)));
    if (footage.frames.back().counters.steps != last.counters.steps)
        footage.frames.push_back(std::move(last));
    return footage;
}

} // namespace

QString writeGif(const RunExport& run, const ByteSink& sink) {
    const FrameSequence footage = gatherFootage(run);
    const std::vector<Frame>& frames = footage.frames;
    // In centiseconds: half a minute in all, but a second is enough to read a caption.
    const int stepTime = std::clamp(3000 / static_cast<int>(frames.size()), 12, 100);
    constexpr int motionTime = 5;
    constexpr int endTime = 300;
    const int motions = footage.stride == 1 ? std::min(6, stepTime / motionTime / 2) : 0;

    const Camera camera(run, frames);
    GifWriter gif(camera.size());
    for (std::size_t at = 0; at < frames.size(); ++at) {
        if (run.stop.stop_requested())
            throw Stopped(Tr::tr("stopped"));
        run.progress(0.5 + 0.5 * static_cast<double>(at) / static_cast<double>(frames.size()));
        for (int motion = 1; motion <= motions && at > 0; ++motion) {
            Scene scene = camera.sceneOf(frames[at]);
            scene.before = frames[at - 1].board;
            scene.progress = static_cast<double>(motion) / (motions + 1);
            gif.add(camera.shoot(frames[at], scene), motionTime);
        }
        gif.add(camera.shoot(frames[at], camera.sceneOf(frames[at])),
                at + 1 == frames.size() ? endTime : stepTime - motions * motionTime);
    }
    sink(gif.finish());

    QStringList omissions;
    if (footage.stride > 1)
        omissions.append(Tr::tr("it shows one step in %1").arg(grouped(footage.stride)));
    if (!footage.whole)
        omissions.append(
            Tr::tr("it ends at the limit, after step %1").arg(grouped(frames.back().counters.steps)));
    return omissions.join(Tr::tr(", and "));
}

} // namespace puzzlebench
