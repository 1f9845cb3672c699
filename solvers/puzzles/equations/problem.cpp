#include "solvers/puzzles/equations/problem.h"

#include "solvers/core/instances.h"
#include "solvers/core/solve.h"
#include "solvers/files/text_source.h"
#include "solvers/puzzles/equations/puzzle.h"

#include <QRegularExpression>

namespace puzzlebench::equations {
namespace {

constexpr int mostJudgedEquations = 4;
constexpr int mostJudgedNumbers = 13;
constexpr QStringView judgedOperators = u"+-*/";

/// An equation of three boxes for each operator, over the numbers from 1.
QJsonObject withOperators(QStringView operators, qint64 highest) {
    QJsonArray equations;
    for (const QChar sign : operators)
        equations.append(QString("? %1 ? = ?").arg(sign));
    return {{"equations", equations}, {"numbers", QJsonArray{1, highest}}};
}

QString randomOperators(int count, Dice& dice) {
    QString operators;
    while (operators.size() < count)
        operators += judgedOperators[dice.roll(4)];
    return operators;
}

/// The line of the two counts and the line of the operators, after any title.
std::optional<std::pair<Line, Line>> peekJudgeLines(TextSource& source) {
    static const QRegularExpression counts(R"(^[\s,;"]*\d+[\s,;"]+\d+[\s,;"]*$)");
    static const QRegularExpression operators(R"(^[\s,;"]*(?:[-+*/][\s,;"]*)+$)");
    std::optional<Line> previous;
    std::optional<std::pair<Line, Line>> found;
    source.headHas([&](const Line& line) {
        if (previous && previous->text.contains(counts) && line.text.contains(operators))
            found = {*previous, line};
        previous = line.isBlank() ? previous : line;
        return found || line.text.contains('=');
    });
    return found;
}

void readJudgeInput(TextSource& source, const EntrySink& sink) {
    const auto lines = peekJudgeLines(source);
    if (!lines)
        throw InputError(Tr::tr("the input is a line EQUATIONS HIGHEST, and then a line of operators"),
                         source.peek()->number);
    const auto& [counts, signs] = *lines;
    while (source.next()->number < signs.number) {
    }
    QString operators;
    for (const QStringView word : signs.words())
        operators += word;
    if (counts.words()[0].toLongLong() != operators.size())
        throw InputError(Tr::tr("the count says %1, but the line of operators has %2")
                             .arg(counts.words()[0])
                             .arg(operators.size()),
                         signs.number, "equations");
    if (const Line* more = source.skipBlankLines())
        throw InputError(Tr::tr("this line is one too many; the operators end the input"), more->number);
    sink({.draft = {.fields = withOperators(operators, counts.words()[1].toLongLong())},
          .line = counts.number});
}

QByteArray writeJudgeInput(const Puzzle& puzzle) {
    const auto& equations = static_cast<const Equations&>(puzzle);
    QStringList operators;
    for (const Equation& equation : equations.equations()) {
        const QChar sign = QChar::fromLatin1(equation.tokens[1].symbol);
        if (!judgedOperators.contains(sign))
            Fields::fail("equations", Tr::tr("each of its equations is two boxes, an operator and a result"));
        operators.append(sign);
    }
    return QString("%1 %2\n%3\n")
        .arg(operators.size())
        .arg(equations.highest())
        .arg(operators.join(' '))
        .toLatin1();
}

bool isWithinBounds(const Puzzle& puzzle) {
    const auto& equations = static_cast<const Equations&>(puzzle);
    return equations.equations().size() <= mostJudgedEquations && equations.highest() <= mostJudgedNumbers &&
           equations.highest() >= equations.unknowns();
}

QJsonObject randomCase(int size, Dice& dice) {
    const int count = 1 + size / 4;
    const QString operators = randomOperators(count, dice);
    return withOperators(operators,
                         randomBetween(3 * count + 1, std::min(size + 6, mostJudgedNumbers), dice));
}

/// With few enough fillings to list by hand.
QJsonObject fewFillings(int size, Dice& dice) {
    const int count = std::clamp((size - 1) / 2, 1, 3);
    while (true) {
        const QString operators = randomOperators(count, dice);
        QJsonObject fields = withOperators(operators, randomBetween(3 * count + 1, mostJudgedNumbers, dice));
        if (solve(*validate(Draft{&kind(), fields})).count <= 6 * size)
            return fields;
    }
}

Problem::Tests designedTests(Dice& dice) {
    return {.samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                        {"one-sum",
                         Tr::tr("The ways are 1 + 2, 2 + 1, 1 + 3 and 3 + 1."),
                         {withOperators(u"+", 4)}}},
            .edgeCases = {{"smallest", Tr::tr("One equation and three numbers."), {withOperators(u"-", 3)}},
                          {"no-solution",
                           Tr::tr("No product of three different numbers is so small."),
                           {withOperators(u"*", 5)}},
                          {"inexact", Tr::tr("Most quotients are not whole."), {withOperators(u"/", 13)}},
                          {"all-equal", Tr::tr("Equal equations are told apart."), {withOperators(u"++", 7)}},
                          {"none-spare", Tr::tr("Every number is used."), {withOperators(u"+-*", 9)}}},
            .largest = {{"four-sums",
                         Tr::tr("The most solutions, and too many orders to try them all."),
                         {withOperators(u"++++", mostJudgedNumbers)}},
                        {"late-failure",
                         Tr::tr("The equations that rule out most come last."),
                         {withOperators(u"+-//", mostJudgedNumbers)}},
                        {"large-random",
                         Tr::tr("Four random equations."),
                         {withOperators(randomOperators(mostJudgedEquations, dice), mostJudgedNumbers)}}}};
}

} // namespace

Format judgeFormat() {
    return {.name = "judge",
            .recognise = [](TextSource& source) { return peekJudgeLines(source).has_value(); },
            .read = readJudgeInput,
            .write = writeJudgeInput,
            .title = Tr::tr("Judge's Input")};
}

Problem problem() {
    return {.task = Tr::tr("Each of m equations has the form \"a + b = c\", with \"+\", \"-\", \"*\" or "
                           "\"/\" as its operator. Fill all 3m places with different whole numbers from 1 to "
                           "n so that every equation holds. Division is exact, so 7 / 2 is not 3. The "
                           "fillings 6 + 7 = 13 and 7 + 6 = 13 are different. Count the fillings."),
            .input = Tr::tr("The first line holds m, from 1 to 4, and n, from 3m to 13. The second holds the "
                            "m operators, with spaces between them."),
            .output = Tr::tr("Print the number of fillings, which may be 0."),
            .seconds = 2,
            .allows = isWithinBounds,
            .tests = designedTests,
            .random = randomCase,
            .exercise = fewFillings};
}

} // namespace puzzlebench::equations
