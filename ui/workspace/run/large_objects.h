#pragma once

#include "solvers/core/base/workers.h"

#include <memory>
#include <optional>
#include <thread>

namespace puzzlebench {

/// Lets go of something that may be hundreds of megabytes, where freeing it cannot stall the window.
template <class Object>
void releaseOnWorker(Object object) {
    startWorker([last = std::make_shared<std::optional<Object>>(std::move(object))] { last->reset(); });
}

/// Like make_shared, on the window's thread, for what may grow to hundreds of megabytes. Freeing that would
/// stall the window, so a worker does it where the window is the last to let go.
template <class Object, class... Arguments>
std::shared_ptr<Object> makeLargeShared(Arguments&&... arguments) {
    const auto release = [window = std::this_thread::get_id()](Object* object) {
        if (std::this_thread::get_id() == window)
            startWorker([object] { delete object; });
        else
            delete object;
    };
    return std::shared_ptr<Object>(new Object(std::forward<Arguments>(arguments)...), release);
}

} // namespace puzzlebench
