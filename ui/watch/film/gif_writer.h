#pragma once

#include <QImage>

#include <memory>

struct GifFileType;

namespace puzzlebench {

/// An animated GIF that loops. Each picture is stored as what differs from the one before, in colours of its
/// own.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// In Format_RGB32, and of the GIF's size. A picture that equals the last only makes that stay longer.
    void add(const QImage& picture, int centiseconds);
    QByteArray finish();

private:
    void writeWaiting();

    QByteArray bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
    QImage written_;
    QImage waiting_;
    int waitingTime_ = 0;
};

} // namespace puzzlebench
