#pragma once

#include <QByteArrayView>
#include <QString>

#include <functional>
#include <iosfwd>
#include <mutex>

namespace puzzlebench::cli {

/// Standard output and standard error, for any thread. The progress bar never mixes with either.
class Console {
public:
    /// Returns whether the text was written.
    using Output = std::function<bool(QByteArrayView)>;
    struct Terminals {
        bool answers = false;
        bool messages = false;
    };

    Console(Output answers, std::ostream& messages, Terminals terminals);
    ~Console();

    /// The text is never split, so whole lines stay whole. Throws an InputError where it cannot be written.
    void print(QByteArrayView text);
    void flush();
    void tell(const QString& message);
    void showProgress(double share, double seconds);
    bool showsProgress() const { return terminals_.messages; }

private:
    void eraseBar();
    void passOn(QByteArrayView text) const;

    std::mutex mutex_;
    Output answers_;
    QByteArray held_;
    std::ostream& messages_;
    Terminals terminals_;
    bool barShown_ = false;
};

} // namespace puzzlebench::cli
