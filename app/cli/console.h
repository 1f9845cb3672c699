#pragma once

#include <QByteArrayView>
#include <QString>

#include <iosfwd>
#include <mutex>

namespace puzzlebench::cli {

/// Standard output and standard error, for any thread. The progress bar never mixes with either.
class Console {
public:
    Console(std::ostream& answers, std::ostream& messages, bool showsProgress);

    /// Throws an InputError where the output cannot be written.
    void print(QByteArrayView text);
    void flush();
    void tell(const QString& message);
    void showProgress(double share, double seconds);
    bool showsProgress() const { return showsProgress_; }

private:
    void eraseBar();
    void requireWritten() const;

    std::mutex mutex_;
    std::ostream& answers_;
    std::ostream& messages_;
    bool showsProgress_;
    bool barShown_ = false;
};

} // namespace puzzlebench::cli
