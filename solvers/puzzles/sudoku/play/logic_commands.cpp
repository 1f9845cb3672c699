#include "solvers/puzzles/sudoku/play/logic_commands.h"

#include "solvers/puzzles/sudoku/logic/families.h"
#include "solvers/puzzles/sudoku/logic/hint.h"
#include "solvers/puzzles/sudoku/logic/method.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "solvers/puzzles/sudoku/play/attempt.h"

namespace puzzlebench::sudoku::logic {
namespace {

QJsonArray candidatesToJson(const Shape& shape, const std::vector<Candidate>& candidates) {
    QJsonArray list;
    for (const auto [cell, digit] : candidates)
        list.append(
            QJsonObject{{"row", shape.row(cell) + 1}, {"column", shape.column(cell) + 1}, {"digit", digit}});
    return list;
}

/// The reply for one puzzle, gathered as lines and as JSON alike.
class LogicReply {
public:
    LogicReply(const Sudoku& sudoku, const QJsonObject& options)
        : sudoku_(sudoku), listsAll_(options.contains("all-steps")) {
        if (options.contains("techniques"))
            repertoire_ = techniquesNamed(options["techniques"].toString());
    }

    void rate(RunControl& control) {
        const Assessment assessment = assess(sudoku_.layout(), sudoku_.allowed(), control);
        if (assessment.difficulty)
            addRating(*assessment.difficulty);
        else
            refuse(!assessment.solutions.empty());
    }

    void explain(RunControl& control) {
        const auto solutions = findSolutions(sudoku_.layout(), sudoku_.allowed(), 2, control);
        if (listsAll_ && !solutions.empty()) {
            listAllSteps(solutions.size() == 1, control);
            return;
        }
        if (solutions.size() != 1) {
            refuse(!solutions.empty());
            return;
        }
        const Difficulty difficulty = walk(
            sudoku_, solutions.front(), control,
            [this](const Position&, const Deduction& step) { addStep(step); }, repertoire_);
        addSolution(solutions.front());
        addRating(repertoire_ ? logic::rate(sudoku_.layout(), sudoku_.allowed(), searchRating, control)
                              : difficulty);
    }

    Command::Result result() const {
        QStringList messages{message_, sudoku_.caveat()};
        messages.removeAll(QString());
        return {lines_, object_, messages.join("; ")};
    }

private:
    void listAllSteps(bool unique, RunControl& control) {
        const Attempt attempt(sudoku_, true);
        if (firstMistake(sudoku_, attempt.moves(), control))
            throw InputError(
                Tr::tr("the entries and the marks leave the puzzle no solution, so no step is sound"));
        const Position position = positionOf(sudoku_, sudoku_.play().entries, attempt.candidates(), unique);
        for (const TechniqueInfo& info : techniques())
            if (isListed(info.technique, repertoire_.value_or(TechniqueSet::all()), !steps_.isEmpty()))
                for (const Deduction& step : allSteps(position, info.technique, control))
                    addStep(step);
        if (steps_.isEmpty())
            lines_.append("none");
        object_.insert("answer", QString::number(steps_.size()));
        object_.insert("steps", steps_);
    }

    void refuse(bool several) {
        const QString word = several ? "multiple" : "none";
        lines_.append(word);
        object_.insert("answer", word);
        message_ = several ? Tr::tr("the puzzle has several solutions, so logic cannot finish it")
                           : Tr::tr("the puzzle has no solution");
    }

    void addStep(const Deduction& step) {
        const Wording wording = word(sudoku_, step);
        steps_.append(QJsonObject{{"technique", infoOf(step.technique).id},
                                  {"rating", step.rating / 10.0},
                                  {"placements", candidatesToJson(sudoku_.shape(), step.placements)},
                                  {"eliminations", candidatesToJson(sudoku_.shape(), step.eliminations)},
                                  {"explanation", wording.explanation}});
        lines_.append(Tr::tr("%1. %2 (%3). %4")
                          .arg(QString::number(steps_.size()), wording.title, ratingText(step.rating),
                               wording.explanation));
    }

    void addSolution(const Solution& solution) {
        const QString line = sudoku_.describe({solution.begin(), solution.end()});
        lines_.append(line);
        object_.insert("solution", line);
        object_.insert("steps", steps_);
    }

    void addRating(const Difficulty& difficulty) {
        const QString rating = ratingText(difficulty.rating);
        const QString level = levelOf(difficulty.rating).id;
        const QString hardest = difficulty.rating > 0 ? infoOf(difficulty.hardest).id : "none";
        lines_.append(rating + ' ' + level + ' ' + hardest);
        QJsonArray used;
        for (const TechniqueInfo& info : techniques())
            if (difficulty.used.has(info.technique))
                used.append(info.id);
        object_.insert("answer", rating);
        object_.insert("rating", difficulty.rating / 10.0);
        object_.insert("level", level);
        object_.insert("hardest", hardest);
        object_.insert("techniques", used);
    }

    const Sudoku& sudoku_;
    bool listsAll_;
    Repertoire repertoire_;
    QStringList lines_;
    QJsonObject object_{{"method", "logic"}};
    QJsonArray steps_;
    QString message_;
};

} // namespace

std::vector<Command> commands() {
    const auto running = [](void (LogicReply::*command)(RunControl&)) {
        return [command](const Puzzle& puzzle, const QJsonObject& options, RunControl& control) {
            LogicReply reply(static_cast<const Sudoku&>(puzzle), options);
            (reply.*command)(control);
            return reply.result();
        };
    };
    return {
        {"rate", "print the rating, the level and the hardest step", running(&LogicReply::rate)},
        {.name = "explain",
         .help = "print the solution in human steps",
         .run = running(&LogicReply::explain),
         .printsParagraphs = true,
         .options = {{"techniques", "use only these, by the IDs of techniques or families, or all", "LIST"},
                     {"all-steps", "print every step that the position offers, and not a solution"}}}};
}

} // namespace puzzlebench::sudoku::logic
