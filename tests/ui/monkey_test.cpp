#include "tests/support/readers.h"
#include "tests/support/suite.h"
#include "tests/ui_support/monkey.h"

namespace puzzlebench::monkey_test {

using namespace testing;

namespace {

int settingOr(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowOutlastsAMonkey() {
        const int actions = settingOr("PUZZLEBENCH_MONKEY_ACTIONS", 1500);
        User user("tiles");
        {
            Monkey monkey(user, settingOr("PUZZLEBENCH_MONKEY_SEED", 1));
            for (int action = 1; action <= actions; ++action) {
                monkey.act();
                if (action % 50 == 0)
                    QCOMPARE(faultInSaving(user.tab().document().currentDraft()), "");
            }
            for (PuzzleTab* tab : user.window().tabs())
                tab->workspace().stop();
            user.window().exports().stop();
            user.window().files().stopLoading();
        }
        QList<QJsonObject> left;
        for (PuzzleTab* tab : user.window().tabs()) {
            tab->workspace().hooks().enterTyped = {}; // what the monkey has half typed may go
            QVERIFY(tab->workspace().keepOrLetGo());
            left.append(tab->document().puzzle()->draft().fields);
        }
        user.start();
        for (PuzzleTab* tab : user.window().tabs())
            QVERIFY(
                tab->document().puzzle()->posesSameProblem(*validate(Draft{&tab->kind(), left.takeFirst()})));
        for (PuzzleTab* tab : user.window().tabs())
            tab->workspace().stop();
        User::waitUntil([] { return liveWorkers() == 0; });
    }
};

const bool added = testing::addSuite<MonkeyTest>("monkey");

} // namespace puzzlebench::monkey_test

#include "monkey_test.moc"
