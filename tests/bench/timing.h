#pragma once

#include <QElapsedTimer>

#include <functional>

namespace puzzlebench {

inline double secondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

} // namespace puzzlebench
