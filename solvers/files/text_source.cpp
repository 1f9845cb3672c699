#include "solvers/files/text_source.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <QTextStream>

#include <algorithm>
#include <ranges>

namespace puzzlebench {
namespace {

constexpr qsizetype longestPiece = 1'000'000;

bool separatesWords(QChar character) {
    return character.isSpace() || character == ',' || character == ';' || character == '"';
}

} // namespace

QList<QStringView> Line::words() const {
    QList<QStringView> result;
    const auto* const end = text.cend();
    for (const auto* at = std::find_if_not(text.cbegin(), end, separatesWords); at != end;) {
        const auto* const wordEnd = std::find_if(at, end, separatesWords);
        result.append(QStringView(at, wordEnd));
        at = std::find_if_not(wordEnd, end, separatesWords);
    }
    return result;
}

TextSource::TextSource(QIODevice& device, Budget budget)
    : stream_(std::make_unique<QTextStream>(&device)), budget_(std::move(budget)) {}

TextSource::~TextSource() = default;

std::optional<Line> TextSource::next() {
    if (!peek())
        return std::nullopt;
    Line line = std::move(ahead_.front());
    ahead_.pop_front();
    return line;
}

const Line* TextSource::peek(std::size_t ahead) {
    while (ahead_.size() <= ahead)
        if (!readAhead())
            return nullptr;
    return &ahead_[ahead];
}

const Line* TextSource::skipBlankLines() {
    while (peek() && peek()->isBlank())
        ahead_.pop_front();
    return peek();
}

bool TextSource::headHas(const std::function<bool(const Line&)>& fits) {
    constexpr std::size_t mostLines = 100;
    qsizetype characters = 0;
    for (std::size_t ahead = 0; ahead < mostLines && characters < longestPiece && peek(ahead); ++ahead) {
        if (fits(*peek(ahead)))
            return true;
        characters += peek(ahead)->text.size();
    }
    return false;
}

void TextSource::rewriteLines(std::function<void(Line&)> rewrite) {
    std::ranges::for_each(ahead_, std::ref(rewrites_.emplace_back(std::move(rewrite))));
}

void TextSource::append(Line line) {
    ahead_.push_back(std::move(line));
    for (const auto& rewrite : rewrites_)
        rewrite(ahead_.back());
}

double TextSource::endPuzzle() {
    const double seconds = largePuzzle_ ? largePuzzle_->seconds() : 0;
    largePuzzle_.reset();
    bytesHeld_ = 0;
    return seconds;
}

/// The clock starts only once a puzzle has grown large, since waiting for the next line of a pipe is no work.
void TextSource::chargeFor(const QString& text) {
    constexpr double smallPuzzle = 1 << 17;
    constexpr double bytesForEachValue = 32; // in a draft's list, while that grows, and in the puzzle
    bytesHeld_ += static_cast<double>(text.size() + 1);
    if (bytesHeld_ < smallPuzzle)
        return;
    if (!largePuzzle_)
        largePuzzle_.emplace(budget_);
    const auto beginsWord = [](QChar before, QChar character) {
        return character.isLetterOrNumber() && !before.isLetterOrNumber();
    };
    for (QChar before; const QChar character : text)
        bytesHeld_ += beginsWord(std::exchange(before, character), character) ? bytesForEachValue : 0;
    try {
        largePuzzle_->requireMemory(bytesHeld_, Tr::noop("the puzzle itself needs more"));
        largePuzzle_->work(text.size() + 1);
    } catch (const Stopped& stop) {
        throw Stopped(
            Tr::tr("line %1: while reading, %2").arg(lineNumber_ + (midLine_ ? 0 : 1)).arg(stop.message()));
    }
}

bool TextSource::readAhead() {
    QString text;
    if (!stream_->readLineInto(&text, longestPiece) && unfinishedWord_.isEmpty())
        return false;
    chargeFor(text);
    text.replace(QChar::Null, QChar::ReplacementCharacter); // Qt would read a number up to a NUL
    lineNumber_ += midLine_ ? 0 : 1;
    midLine_ = text.size() >= longestPiece;
    if (!unfinishedWord_.isEmpty())
        text.prepend(std::exchange(unfinishedWord_, {}));
    if (midLine_) {
        const auto backwards = std::as_const(text) | std::views::reverse;
        const qsizetype kept = backwards.end() - std::ranges::find_if(backwards, separatesWords);
        if (kept == 0 && characterCount(text) > longestPiece)
            throw InputError(Tr::tr("a word is past the limit of %1 characters").arg(grouped(longestPiece)),
                             lineNumber_);
        unfinishedWord_ = text.sliced(kept);
        text.truncate(kept);
        if (kept == 0)
            return readAhead();
    }
    // QTextStream ends lines at LF alone, and a spreadsheet's "CSV (Macintosh)" has CR.
    if (!text.contains('\r')) {
        append({std::move(text), lineNumber_});
        return true;
    }
    for (QString& piece : text.split('\r'))
        append({std::move(piece), lineNumber_++});
    --lineNumber_;
    return true;
}

} // namespace puzzlebench
