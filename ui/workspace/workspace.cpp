// A workspace's edits, runs and scene. workspace_keeping.cpp has how its puzzle is replaced and kept.

#include "ui/workspace/workspace.h"

#include "solvers/core/edits.h"
#include "solvers/core/solve.h"
#include "ui/workspace/run/watching.h"
#include "ui/workspace/scenes.h"

#include <variant>

namespace puzzlebench {
namespace {

/// Null where nothing has changed.
PuzzlePtr edited(const Puzzle& before, Draft after) {
    return after.fields == before.draft().fields ? nullptr : validate(std::move(after));
}

} // namespace

Workspace::Workspace(const Kind& kind, WorkStore& store)
    : document_(kind), scene_{.board = puzzle()->start()}, workFolder_(store.folder()), keeper_(store) {
    connect(&document_, &Document::changed, this, &Workspace::followDocument);
    connect(&document_, &Document::saved, this, &Workspace::statusChanged);
    connect(&jobs_, &JobGroup::busyChanged, this, &Workspace::statusChanged);
    connect(&runner_, &Runner::stateChanged, this, &Workspace::followRunner);
    connect(&runner_.playback(), &Playback::stateChanged, this, &Workspace::statusChanged);
    connect(&runner_, &Runner::progressed, this,
            [this](const Frame& frame) { setScene(runningScene(runner_.method(), frame)); });
    connect(&solutions_, &SolutionPager::sceneChosen, this, &Workspace::setScene);
    connect(&solutions_, &SolutionPager::pageChanged, this, [this] {
        if (scene_.mode == Scene::Mode::Answer && scene_.differences != solutions_.differences()) {
            scene_.differences = solutions_.differences();
            Q_EMIT sceneChanged();
        }
    });
    beginKeeping();
    review_.restart();
    chooseMethod();
}

void Workspace::edit(const QJsonObject& changes, const QString& description, int gesture) {
    PuzzlePtr after = edited(*puzzle(), withChanges(puzzle()->draft(), changes));
    if (after && playing_ && !after->posesSameProblem(*puzzle()))
        throw InputError(Tr::tr("that would change the puzzle itself, which only the workbench does"));
    if (after)
        document_.edit(std::move(after), description, gesture);
}

void Workspace::editBy(std::function<QJsonObject(const Puzzle&)> changes, const QString& description,
                       std::function<void(const InputError&)> refused) {
    applyEdit(
        [before = puzzle(), changes = std::move(changes)] {
            return edited(*before, withChanges(before->draft(), changes(*before)));
        },
        isLarge(*puzzle()), description, std::move(refused));
}

void Workspace::setField(const Field& field, const QJsonValue& value,
                         std::function<void(const InputError&)> refused) {
    const auto make = [before = puzzle(), &field, value] {
        return edited(*before, withField(*before, field, value));
    };
    if (!field.startsAnew) {
        // A field that stands for others, such as the number of bottles, can make a small puzzle large.
        const bool grows = field.role == Field::Role::FormOnly && toInteger(value) > 200'000;
        applyEdit(make, grows || isLarge(*puzzle()), Tr::tr("change %1").arg(field.label.toLower()),
                  std::move(refused));
        return;
    }
    try {
        if (PuzzlePtr fresh = make())
            replace(std::move(fresh), {Tr::tr("A new puzzle")});
    } catch (const InputError& error) {
        refused(error);
    }
}

void Workspace::applyEdit(std::function<PuzzlePtr()> make, bool onWorker, const QString& description,
                          std::function<void(const InputError&)> refused) {
    using Result = std::variant<PuzzlePtr, InputError>;
    const auto attempt = [make = std::move(make)](RunControl&) -> Result {
        try {
            return make();
        } catch (const InputError& error) {
            return error;
        }
    };
    const auto take = [this, description, refused = std::move(refused)](const Result& result) {
        const std::function<void()> next = std::exchange(afterEdit_, {});
        if (const auto* error = std::get_if<InputError>(&result)) {
            refused(*error);
            return;
        }
        if (const auto& after = std::get<PuzzlePtr>(result))
            document_.edit(after, description);
        if (next)
            next();
    };
    if (editing_.isRunning()) {
        take(InputError(Tr::tr("the change before this one is still under way")));
    } else if (onWorker) {
        editing_.start(attempt, take, [take](const Error& error) { take(InputError(error.message())); });
    } else {
        RunControl control;
        take(attempt(control));
    }
}

bool Workspace::settleEdits() {
    const bool typedIsIn = !hooks_.enterTyped || hooks_.enterTyped();
    if (editing_.isRunning())
        Q_EMIT failed(Tr::tr("A large change is still under way. Try again in a moment."));
    return typedIsIn && !editing_.isRunning();
}

void Workspace::whenEdited(std::function<void()> action) {
    if (hooks_.enterTyped && !hooks_.enterTyped())
        return;
    if (editing_.isRunning())
        afterEdit_ = std::move(action);
    else
        action();
}

void Workspace::setPlaying(bool playing) {
    if (playing == playing_ || !kind().isPlayable() || !settleEdits())
        return;
    playing_ = playing;
    task_.stop();
    Q_EMIT viewChanged();
    if (playing)
        runner_.clear();
    showHandWork();
    Q_EMIT statusChanged();
}

void Workspace::setMethod(const QString& name) {
    method_ = name;
    chooseMethod();
    Q_EMIT statusChanged();
}

/// Finding the fastest may take a sample of the search.
void Workspace::chooseMethod() {
    choosing_.start([posed = puzzle(), name = method_](
                        RunControl&) { return &puzzlebench::chooseMethod(*posed, {.method = name}); },
                    [this](const Method* chosen) { Q_EMIT methodChosen(chosen, {}); },
                    [this](const Error& refusal) { Q_EMIT methodChosen(nullptr, refusal.message()); });
}

const Method& Workspace::methodOnShow() const {
    return runner_.playback().isOpen() ? runner_.method() : methodToWatch(kind(), method_);
}

void Workspace::solve() {
    setPlaying(false);
    whenEdited([this] { runner_.solve(puzzle(), method_); });
}

void Workspace::watch() {
    setPlaying(false);
    whenEdited([this] { runner_.watch(puzzle(), method_); });
}

void Workspace::stop() {
    runner_.stop();
    jobs_.stop();
}

Job& Workspace::beginTask(const QString& doing) {
    doing_ = doing;
    return task_;
}

QString Workspace::doing() const {
    if (editing_.isRunning())
        return Tr::tr("Changing the puzzle…");
    return task_.isRunning() ? doing_ : QString();
}

void Workspace::followDocument(bool problemChanged) {
    editing_.stop(); // it began from the puzzle before
    afterEdit_ = {};
    const bool wasShaded = solutions_.shading() != nullptr;
    if (problemChanged) {
        scene_ = {.board = puzzle()->start()}; // the old scene does not fit the new painter
        task_.stop();
    }
    Q_EMIT puzzleChanged(problemChanged);
    if (problemChanged) {
        runner_.clear();
        review_.restart();
        chooseMethod();
    }
    showHandWork();
    // A shaded board follows each edit, so that a pin is seen to narrow the count.
    if (problemChanged && wasShaded)
        QTimer::singleShot(0, this, [this] { runner_.solve(puzzle(), method_); });
    Q_EMIT statusChanged();
}

void Workspace::followRunner() {
    const bool answered = runner_.state() == Runner::State::Answered;
    if (answered && (!kind().lists() || kind().answerIsSolution)) {
        Scene answer{.board = runner_.outcome().board, .mode = Scene::Mode::Answer};
        if (kind().answerIsSolution && runner_.outcome().solutions > 1)
            answer.differences.emplace();
        setScene(std::move(answer));
    } else if (!runner_.isBusy()) {
        showRest();
    }
    review_.restart();
    solutions_.restart();
    Q_EMIT statusChanged();
}

void Workspace::showHandWork() {
    if (scene_.mode != Scene::Mode::Running)
        showRest();
}

void Workspace::showMotion(Board before, double progress) {
    scene_.before = progress < 1 ? std::move(before) : Board();
    scene_.progress = progress;
    Q_EMIT sceneChanged();
}

void Workspace::showRest() {
    Scene rest = hooks_.restScene ? hooks_.restScene() : Scene{.board = puzzle()->start()};
    rest.hidesHints = playing_;
    setScene(std::move(rest));
}

void Workspace::setScene(Scene scene) {
    scene_ = std::move(scene);
    Q_EMIT sceneChanged();
}

} // namespace puzzlebench
