#include "solvers/collection/table.h"

#include <cmath>

namespace puzzlebench::collection {
namespace {

bool isWholeNumber(QByteArrayView text) {
    return !text.isEmpty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

} // namespace

Table::Table(std::shared_ptr<const Rows> rows, const std::vector<std::shared_ptr<Figures>>& figures)
    : rows_(std::move(rows)),
      headings_{{Heading::Type::Number, Tr::tr("No.")}, {Heading::Type::Puzzle, Tr::tr("Puzzle")}} {
    if (kind().isPlayable()) {
        headings_.push_back(
            {.type = Heading::Type::Game,
             .label = Tr::tr("Game"),
             .names = {Tr::tr("New").toUtf8(), Tr::tr("Begun").toUtf8(), Tr::tr("Solved ✓").toUtf8()}});
        headings_.push_back({Heading::Type::Played, Tr::tr("Played")});
    }
    for (const auto& each : figures)
        headings_.push_back({Heading::Type::Figure, each->column().label, each, each->column().names});
    answerColumn_ = columns();
    headings_.push_back(
        {Heading::Type::Answer, kind().answerIsSolution ? kind().listLabel : kind().answerLabel});
    if (std::ranges::any_of(kind().methods, &Method::searches))
        headings_.push_back({Heading::Type::Backtracks, Tr::tr("Backtracks")});
    headings_.push_back({Heading::Type::Time, Tr::tr("Time")});
}

int Table::figuresFrom(int column) const {
    int end = column + 1;
    while (headings_[end].figures && !headings_[end].figures->column().measure)
        ++end;
    return end - column;
}

void Table::setFigures(Row row, int column, std::span<const double> figures) const {
    for (int at = figuresFrom(column) - 1; at >= 0; --at) // the first says that the row is done
        headings_[column + at].figures->set(row, at < std::ssize(figures) ? std::optional(figures[at])
                                                                          : std::nullopt);
}

void Table::prepareToSolve(const QString& method) {
    const Row settled = answers_->count(Answer::State::Solved) + answers_->count(Answer::State::Failed);
    if (method != answers_->method() || settled == rows_->size() - rows_->faults())
        answers_ = std::make_shared<Answers>(method);
}

std::optional<double> Table::number(Row row, int column) const {
    const Heading& heading = headings_[column];
    switch (heading.type) {
    case Heading::Type::Number:
        return row + 1;
    case Heading::Type::Puzzle:
        return std::nullopt;
    case Heading::Type::Game:
        if (const auto game = games_->at(row))
            return game->solved ? 2 : 1;
        return rows_->isValid(row) ? std::optional(0) : std::nullopt;
    case Heading::Type::Played:
        if (const auto game = games_->at(row))
            return static_cast<double>(game->seconds);
        return std::nullopt;
    case Heading::Type::Figure:
        return heading.figures->at(row);
    default:
        return numberIn(answers_->at(row), heading.type);
    }
}

std::optional<double> Table::numberIn(const Answer& answer, Heading::Type type) const {
    if (type == Heading::Type::Time && answer.state == Answer::State::Unfinished)
        return answer.nanoseconds;
    if (answer.state != Answer::State::Solved)
        return std::nullopt;
    if (type == Heading::Type::Time)
        return answer.nanoseconds;
    if (type == Heading::Type::Backtracks)
        return answer.backtracks < 0 ? std::nullopt : std::optional(static_cast<double>(answer.backtracks));
    if (kind().answerIsSolution)
        return answer.solutions;
    if (!isWholeNumber(answer.text))
        return std::nullopt;
    using Real = std::numeric_limits<double>;
    return answer.text.size() > Real::max_exponent10 ? Real::infinity() : answer.text.toDouble();
}

bool Table::hasWords(int column) const {
    return column == puzzleColumn || !headings_[column].names.isEmpty() ||
           (column == answerColumn_ && !kind().answerIsSolution);
}

QByteArrayView Table::words(Row row, int column) const {
    if (column == puzzleColumn)
        return rows_->text(row);
    if (const QByteArrayList& names = headings_[column].names; !names.isEmpty()) {
        const std::optional<double> position = number(row, column);
        return position && *position >= 0 && *position < static_cast<double>(names.size())
                   ? names[static_cast<qsizetype>(*position)]
                   : QByteArrayView();
    }
    const Answer answer = hasWords(column) ? answers_->at(row) : Answer();
    return answer.state == Answer::State::Solved ? answer.text : QByteArrayView();
}

QString Table::shown(Row row, int column) const {
    if (column == answerColumn_)
        return shownAnswer(row);
    if (hasWords(column))
        return QString::fromUtf8(words(row, column));
    const Heading& heading = headings_[column];
    const std::optional<double> figure = number(row, column);
    if (!figure)
        return {};
    if (heading.type == Heading::Type::Time)
        return shownTime(*figure);
    if (heading.type == Heading::Type::Played)
        return clockTime(static_cast<qint64>(*figure));
    const int decimals = heading.figures ? heading.figures->column().decimals : 0;
    const QString digits = QString::number(*figure, 'f', decimals);
    return decimals > 0 ? digits : grouped(digits);
}

QString Table::shownAnswer(Row row) const {
    constexpr int mostDigits = 12;
    constexpr qsizetype longest = 200;
    const Answer answer = answers_->at(row);
    if (answer.state != Answer::State::Solved)
        return {};
    if (kind().answerIsSolution)
        return answer.solutions > 1 ? "2+" : QString::number(answer.solutions);
    if (isWholeNumber(answer.text))
        return brief(BigInt(answer.text.toByteArray().toStdString(), 10), mostDigits);
    const QString text = QString::fromUtf8(answer.text.first(std::min(answer.text.size(), longest)));
    return QString(text).replace('\n', ", ") + (answer.text.size() > longest ? "…" : "");
}

std::optional<Note> Table::note(Row row) const {
    if (!rows_->isValid(row))
        return Note{puzzleColumn, Tr::tr("Invalid: %1").arg(QString::fromUtf8(rows_->text(row)))};
    const Answer answer = answers_->at(row);
    if (answer.state == Answer::State::Failed)
        return Note{answerColumn_, Tr::tr("No answer: %1").arg(QString::fromUtf8(answer.text))};
    if (answer.state == Answer::State::Unfinished)
        return Note{answerColumn_, Tr::tr("Unfinished after %1").arg(shownTime(answer.nanoseconds)), false};
    return std::nullopt;
}

QString clockTime(qint64 seconds) {
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const QString minutes = seconds < 3600
                                ? QString::number(seconds / 60)
                                : QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
    return minutes + ':' + twoDigits(seconds % 60);
}

QString shownTime(double nanoseconds) {
    constexpr double step = 1000;
    double amount = nanoseconds / step;
    for (const char* wording : {Tr::noop("%1 µs"), Tr::noop("%1 ms")}) {
        if (amount < step - 0.5)
            return Tr::tr(wording).arg(amount, 0, 'g', 3);
        amount /= step;
    }
    return Tr::tr("%1 s").arg(amount < 100 ? QString::number(amount, 'g', 3) : grouped(std::llround(amount)));
}

} // namespace puzzlebench::collection
