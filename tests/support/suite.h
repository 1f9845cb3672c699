#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace puzzlebench::testing {

/// The test files of a folder make one program, since each program costs a pass over Qt's headers. Every file
/// keeps to a namespace of its own and adds its class here, under the file's name without "_test.cpp".
bool addSuite(const char* name, std::function<std::unique_ptr<QObject>()> make) noexcept;

template <class Test>
bool addSuite(const char* name) noexcept {
    return addSuite(name, [] { return std::make_unique<Test>(); });
}

/// Runs the suite that the first argument names; the others go to Qt Test.
int runSuite(QStringList arguments);

} // namespace puzzlebench::testing
