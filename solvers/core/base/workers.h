#pragma once

#include <functional>

namespace puzzlebench {

/// Begins the work at once on a thread of the program's one private pool. It must not throw.
void startWorker(std::function<void()> work);

/// The workers that have not ended yet.
int liveWorkers();

} // namespace puzzlebench
