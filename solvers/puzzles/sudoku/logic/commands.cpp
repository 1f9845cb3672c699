#include "solvers/puzzles/sudoku/logic/commands.h"

#include "solvers/puzzles/sudoku/logic/method.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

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
    explicit LogicReply(const Sudoku& sudoku) : sudoku_(sudoku) {}

    void rate(RunControl& control) {
        const Assessment assessment = assess(sudoku_.layout(), sudoku_.allowed(), control);
        if (assessment.difficulty)
            addRating(*assessment.difficulty);
        else
            refuse(!assessment.solutions.empty());
    }

    void explain(RunControl& control) {
        const auto solutions = findSolutions(sudoku_.layout(), sudoku_.allowed(), 2, control);
        if (solutions.size() != 1) {
            refuse(!solutions.empty());
            return;
        }
        const Difficulty difficulty = walk(sudoku_, solutions.front(), control,
                                           [this](const Position&, const Deduction& step) { addStep(step); });
        addSolution(solutions.front());
        addRating(difficulty);
    }

    Command::Result result() const {
        QStringList messages{message_, sudoku_.caveat()};
        messages.removeAll(QString());
        return {lines_, object_, messages.join("; ")};
    }

private:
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
    QStringList lines_;
    QJsonObject object_{{"method", "logic"}};
    QJsonArray steps_;
    QString message_;
};

} // namespace

std::vector<Command> commands() {
    const auto running = [](void (LogicReply::*command)(RunControl&)) {
        return [command](const Puzzle& puzzle, RunControl& control) {
            LogicReply reply(static_cast<const Sudoku&>(puzzle));
            (reply.*command)(control);
            return reply.result();
        };
    };
    return {{"rate", "print the rating, the level and the hardest step", running(&LogicReply::rate)},
            {"explain", "print the solution in human steps", running(&LogicReply::explain), true}};
}

} // namespace puzzlebench::sudoku::logic
