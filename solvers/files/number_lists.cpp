#include "solvers/files/number_lists.h"

#include "solvers/core/base/text.h"
#include "solvers/files/text_source.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>

namespace puzzlebench {
namespace {

bool isAsciiDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

constexpr auto separatesNumbers = [](QChar character) {
    return !isAsciiDigit(character) &&
           (character.isSpace() || QStringView(u",;\"[]()|`，、").contains(character));
};

/// Takes the first word off the text; empty where none is left.
QStringView takeWord(QStringView& text) {
    const auto* const start = std::ranges::find_if_not(text, separatesNumbers);
    const auto* const end = std::find_if(start, text.end(), separatesNumbers);
    text = {end, text.end()};
    return {start, end};
}

bool hasMinus(QStringView word) {
    return word.front() == u'-' || word.front() == u'−';
}

QStringView withoutSign(QStringView word) {
    return word.sliced(hasMinus(word) || word.front() == u'+' ? 1 : 0);
}

/// Several times as fast as QStringView::toLongLong, which would take most of the time of a long list.
std::optional<qint64> wholeNumber(QStringView word) {
    QStringView digits = withoutSign(word);
    if (digits.size() > 2 && digits[digits.size() - 2] == u'.' && digits.back() == u'0')
        digits.chop(2); // as data frames write whole numbers
    if (digits.isEmpty() || digits.size() > std::numeric_limits<quint64>::digits10)
        return std::nullopt;
    quint64 size = 0;
    for (const QChar digit : digits) {
        if (!isAsciiDigit(digit))
            return std::nullopt;
        size = 10 * size + (digit.unicode() - u'0');
    }
    if (!std::in_range<qint64>(size))
        return std::nullopt;
    return hasMinus(word) ? -static_cast<qint64>(size) : static_cast<qint64>(size);
}

/// An empty row or a comment.
bool holdsNothing(QStringView text) {
    const QStringView word = takeWord(text);
    return word.isEmpty() || word.front() == u'#';
}

/// A line that has more numbers than other characters is data, even if damaged.
bool isTitleLine(QStringView text) {
    static const QRegularExpression number(R"(^\d+(\.\d*)?([eE][-+]?\d+)?$)");
    constexpr int wordsRead = 50;
    if (holdsNothing(text))
        return true;
    qsizetype lead = 0;
    for (int read = 0; read < wordsRead; ++read)
        if (const QStringView word = takeWord(text); !word.isEmpty())
            lead += number.match(withoutSign(word).toString()).hasMatch() ? 1 : -word.size();
    return lead <= 0;
}

/// The words of an input after its title, one at a time.
class NumberReader {
public:
    explicit NumberReader(TextSource& source) : source_(source) {
        while (source_.peek() && isTitleLine(source_.peek()->text))
            source_.next();
        advance();
    }

    bool atEnd() const { return word_.isEmpty(); }
    qint64 taken() const { return taken_; }
    /// The line of the word that is next.
    const Line& line() const { return line_; }

    qint64 take(const Field& field) {
        auto number = wholeNumber(word_);
        if (!number)
            number = toInteger(word_.toString()); // such as one with many leading zeros
        if (!number)
            throw InputError(integerFault(word_.toString(), field.least, field.most), line_.number,
                             field.name);
        advance();
        ++taken_;
        return *number;
    }

private:
    void advance() {
        for (word_ = takeWord(rest_); word_.isEmpty() && source_.peek(); word_ = takeWord(rest_)) {
            line_ = *source_.next();
            rest_ = holdsNothing(line_.text) ? QStringView() : line_.text;
        }
    }

    TextSource& source_;
    Line line_;
    QStringView rest_;
    QStringView word_;
    qint64 taken_ = 0;
};

InputError miscount(const Field& field, qint64 count, qint64 found, qint64 line) {
    return InputError(
        Tr::tr("the count says %1, but the list after it has %2; give the number of values first, then "
               "exactly that many")
            .arg(grouped(count), grouped(found)),
        line, field.name);
}

struct ListAsRead {
    Entry entry;
    qint64 count = 0;
    /// The count has a line to itself, and so have the values; what follows can only be another list.
    bool endsClearly = false;
};

ListAsRead readCountedList(NumberReader& reader, const Field& field) {
    const qint64 countLine = reader.line().number;
    const qint64 count = reader.take({.name = field.name, .least = field.shortest, .most = field.longest});
    if (const QString fault = integerFault(count, field.shortest, field.longest); !fault.isEmpty())
        throw InputError(Tr::tr("the count %1").arg(fault), countLine, field.name);

    const qint64 firstLine = reader.line().number;
    qint64 lastLine = firstLine;
    QJsonArray values;
    for (qint64 found = 0; found < count; ++found) {
        if (reader.atEnd())
            throw miscount(field, count, found, countLine);
        lastLine = reader.line().number;
        values.append(reader.take(field));
    }
    // Where the values take several lines, an item's number is its place, and the first line would mislead.
    return {{.draft = {.fields = {{field.name, values}}},
             .line = countLine,
             .fieldLines = {{field.name, lastLine == firstLine ? firstLine : 0}}},
            count,
            countLine < firstLine && firstLine == lastLine &&
                (reader.atEnd() || reader.line().number > lastLine)};
}

/// Without a count to check against, "1,500" would pass as two numbers.
void refuseGroupedDigits(const Line& line, const Field& field) {
    static const QRegularExpression byComma(R"((?<![\d,])\d{1,3}(,\d{3})+(?!,?\d)|\d+,0\d\d)");
    static const QRegularExpression commaIsNoSeparator(R"(\d[\s;]+\d|,\s+\d|"\d+,\d|,0\d\d)");
    static const QRegularExpression byHardSpace(R"(\d+([\x{A0}\x{2009}\x{202F}]\d{3})+(?!\d))");
    auto match = byHardSpace.match(line.text);
    if (!match.hasMatch() && line.text.contains(commaIsNoSeparator))
        match = byComma.match(line.text);
    if (match.hasMatch())
        throw InputError(
            Tr::tr("%1 may be one number or several; write a number as digits alone, and put a plain "
                   "space between two")
                .arg(quoted(match.capturedView())),
            line.number, field.name);
}

using ReadNumbers = std::function<QJsonObject(const TakeNumber&)>;

bool holdsJustThese(TextSource& source, const ReadNumbers& read) {
    std::vector<qint64> numbers;
    for (const auto& line : peekNumberLines(source).lines)
        numbers.insert(numbers.end(), line.begin(), line.end());
    std::size_t taken = 0;
    try {
        read([&](const QString& field, qint64 least, qint64 most) {
            if (taken == numbers.size() || numbers[taken] < least || numbers[taken] > most)
                throw InputError(field);
            return numbers[taken++];
        });
    } catch (const InputError&) {
        return false;
    }
    return taken == numbers.size();
}

void readJustThese(TextSource& source, const ReadNumbers& read, const EntrySink& sink) {
    NumberReader reader(source);
    if (reader.atEnd())
        return;
    Entry entry{.line = reader.line().number};
    entry.draft.fields = read([&](const QString& field, qint64 least, qint64 most) {
        const qint64 line = reader.line().number;
        if (reader.atEnd())
            throw InputError(Tr::tr("the input ends where another number is due"), line, field);
        const qint64 number = reader.take({.name = field, .least = least, .most = most});
        if (const QString fault = integerFault(number, least, most); !fault.isEmpty())
            throw InputError(fault, line, field);
        entry.fieldLines.insert(field, line);
        return number;
    });
    if (!reader.atEnd())
        throw InputError(Tr::tr("the puzzle is complete after %1, but more follow")
                             .arg(Tr::tr("%Ln numbers", nullptr, reader.taken())),
                         reader.line().number);
    sink(std::move(entry));
}

} // namespace

Format judgeFormatOfNumbers(const ReadNumbers& read, std::function<QByteArray(const Puzzle&)> write) {
    return {.name = "judge",
            .recognise = [read](TextSource& source) { return holdsJustThese(source, read); },
            .read = [read](TextSource& source, const EntrySink& sink) { readJustThese(source, read, sink); },
            .write = std::move(write),
            .title = Tr::tr("Judge's Input"),
            .needsPuzzleNamed = true};
}

NumberLines peekNumberLines(TextSource& source) {
    NumberLines seen;
    qint64 lastLine = 0;
    std::size_t linesSeen = 0;
    const bool otherText = source.headHas([&](const Line& line) {
        ++linesSeen;
        QStringView rest = line.text;
        if (seen.lines.empty() ? isTitleLine(rest) : holdsNothing(rest))
            return false;
        if (std::exchange(lastLine, line.number) != line.number)
            seen.lines.emplace_back();
        for (QStringView word = takeWord(rest); !word.isEmpty(); word = takeWord(rest)) {
            const auto number = wholeNumber(word);
            // A leading zero marks a row of cells.
            if (!number || (word.size() > 1 && word.front() == u'0'))
                return true;
            seen.lines.back().push_back(*number);
        }
        return false;
    });
    seen.whole = !source.peek(linesSeen);
    return otherText ? NumberLines() : seen;
}

std::optional<CountedList> peekCountedList(TextSource& source) {
    const auto [lines, whole] = peekNumberLines(source);
    if (lines.empty())
        return std::nullopt;
    CountedList list{lines.front().front(), {lines.front().begin() + 1, lines.front().end()}};
    const bool countAlone = list.firstValues.empty();
    if (countAlone && lines.size() > 3 && list.count == std::ssize(lines[1]) && list.count > 1 &&
        lines[2].size() == 1)
        return CountedList{list.count, lines[1]}; // the first of several
    for (const auto& line : std::span(lines).subspan(1))
        list.firstValues.insert(list.firstValues.end(), line.begin(), line.end());

    const qint64 values = std::ssize(list.firstValues);
    constexpr qint64 rowOfNineCells = 100'000'000; // too large for a count
    const bool countFits = whole ? list.count == values : list.count >= values && list.count < rowOfNineCells;
    const bool miscounted = countAlone && lines.size() == 2 && values > 1;
    if (values > 0 && (miscounted || (countFits && (countAlone || lines.size() == 1))))
        return list;
    return std::nullopt;
}

void readCountedLists(TextSource& source, const Field& field, const EntrySink& sink) {
    NumberReader reader(source);
    if (reader.atEnd())
        return;
    ListAsRead list = readCountedList(reader, field);
    // A list with too many values must not pass for several, so the first waits until the second is whole.
    for (bool first = true; !reader.atEnd(); first = false) {
        const qint64 taken = reader.taken();
        const auto miscounted = [&] {
            for (; !reader.atEnd(); reader.take(field)) {
            }
            return miscount(field, list.count, list.count + reader.taken() - taken, list.entry.line);
        };
        if (!list.endsClearly)
            throw miscounted();
        list.entry.oneOfMany = true;
        if (!first)
            sink(Entry(list.entry));
        std::optional<ListAsRead> next;
        try {
            next = readCountedList(reader, field);
        } catch (const InputError&) {
            if (!first)
                throw;
        }
        if (first && !(next && next->endsClearly))
            throw miscounted();
        if (first)
            sink(std::move(list.entry));
        list = std::move(*next);
        list.entry.oneOfMany = true;
    }
    sink(std::move(list.entry));
}

void readLineForEach(TextSource& source, const std::vector<Field>& fields, const EntrySink& sink) {
    NumberReader reader(source);
    if (reader.atEnd())
        return;
    QStringList names;
    for (const Field& field : fields)
        names.append(Tr::tr("a line of %1").arg(field.name));
    const QString form = Tr::tr("the input is %1").arg(names.join(Tr::tr(", then ")));

    Entry entry{.line = reader.line().number};
    for (const Field& field : fields) {
        if (reader.atEnd())
            throw InputError(Tr::tr("its line is missing; %1").arg(form), reader.line().number + 1,
                             field.name);
        const qint64 line = reader.line().number;
        refuseGroupedDigits(reader.line(), field);
        QJsonArray values;
        while (!reader.atEnd() && reader.line().number == line) {
            if (values.size() == field.longest)
                throw InputError(Tr::tr("the line is past the limit of %1 items").arg(grouped(field.longest)),
                                 line, field.name);
            values.append(reader.take(field));
        }
        entry.draft.fields.insert(field.name, values);
        entry.fieldLines.insert(field.name, line);
    }
    if (!reader.atEnd())
        throw InputError(Tr::tr("this line is one too many; %1").arg(form), reader.line().number);
    sink(std::move(entry));
}

void appendNumber(QByteArray& text, qint64 number) {
    std::array<char, 24> word{' '};
    const char* const end = std::to_chars(word.data() + 1, word.data() + word.size(), number).ptr;
    text.append(QByteArrayView(word.data() + (text.isEmpty() ? 1 : 0), end));
}

QByteArray writeNumberLine(std::span<const qint64> numbers) {
    QByteArray text;
    for (const qint64 number : numbers)
        appendNumber(text, number);
    text += '\n';
    return text;
}

QByteArray writeCountedList(std::span<const qint64> numbers) {
    return QByteArray::number(std::ssize(numbers)) + '\n' + writeNumberLine(numbers);
}

} // namespace puzzlebench
