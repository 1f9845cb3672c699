#include "tests/support/suite.h"

#include <QMap>
#include <QTest>

namespace puzzlebench::testing {
namespace {

auto& suites() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> added;
    return added;
}

} // namespace

bool addSuite(const char* name, std::function<std::unique_ptr<QObject>()> make) noexcept {
    suites()[name] = std::move(make);
    return true;
}

int runSuite(QStringList arguments) {
    if (!suites().contains(arguments.value(1))) {
        qCritical() << "Name one of" << suites().keys();
        return 2;
    }
    const auto test = suites().value(arguments.takeAt(1))();
    return QTest::qExec(test.get(), arguments);
}

} // namespace puzzlebench::testing
