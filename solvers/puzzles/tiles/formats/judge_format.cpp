#include "solvers/files/text_source.h"
#include "solvers/puzzles/tiles/formats/formats.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

#include <algorithm>
#include <map>
#include <utility>

namespace puzzlebench::tiles {
namespace {

constexpr Grid judgeGrid{4, 3};
constexpr std::size_t tilesInCase = 12;
constexpr int mostCasesHeld = 100'000;

bool isJudgeTile(QStringView word) {
    return word.size() == 4 &&
           std::ranges::all_of(word, [](QChar edge) { return classicLetters.contains(edge.toUpper()); });
}

bool isMostlyTiles(const Line& line) {
    const QList<QStringView> words = line.words();
    // "12 RGBY" is the number of cases and a tile; "RGBY tiles" is a title.
    const qsizetype number = !words.isEmpty() && words.front().front().isDigit() ? 1 : 0;
    return 2 * std::ranges::count_if(words, isJudgeTile) > words.size() - number && !line.text.contains('=');
}

bool isComment(const Line& line) {
    return QStringView(line.text).trimmed().startsWith('#');
}

/// Where each case begins among the words, and then where the last one ends.
using Cuts = std::vector<std::size_t>;

/// A missing tile would shift every case after it. So words are held until the layout shows that they make
/// whole cases, or else to the end, where the total does.
class JudgeReader {
public:
    explicit JudgeReader(const EntrySink& sink) : sink_(sink) {}

    void read(TextSource& source) {
        while (const auto line = source.next()) {
            if (!isComment(*line))
                take(*line);
            if (layoutShowsWholeCases()) {
                several_ = true;
                handOver(cutInto(words_.size() / tilesInCase));
                forgetWords();
            }
        }
        if (words_.empty() && !cases_)
            return;
        if (!cases_ && words_.size() != tilesInCase)
            throw InputError(Tr::tr("the number of cases is missing; write it on a line before the tiles"),
                             words_.front().line);
        if (words_.empty() && done_ == 0)
            throw InputError(Tr::tr("the input is empty after the number of cases; each needs 12 tiles"),
                             casesLine_);
        const std::size_t cases = cases_.value_or(1);
        const Cuts cuts = words_.empty() ? Cuts{0} : cutInto(cases - done_);
        several_ = cases > 1 || cuts.back() < words_.size();
        handOver(cuts);
        refuseTheRest(cases, cuts.back());
    }

private:
    struct JudgeWord {
        qint64 line = 0;
        std::array<QChar, 4> letters;
    };

    void take(const Line& line) {
        QList<QStringView> words = line.words();
        if (words.isEmpty()) {
            afterGap_ = true;
            return;
        }
        if (!tileSeen_) {
            // Of the numbers that stand alone, the last is the number of cases; what is above it is a title.
            bool isNumber = false;
            const std::size_t number = words.front().toULongLong(&isNumber);
            if (isNumber && (words.size() == 1 || isMostlyTiles(line))) {
                beginCases(number, line.number);
                words.removeFirst();
            } else if (!cases_ && !isMostlyTiles(line)) {
                return;
            }
        }
        for (const QStringView word : words)
            addWord(word, line.number);
    }

    void beginCases(std::size_t cases, qint64 line) {
        cases_ = cases;
        casesLine_ = line;
        forgetWords();
    }

    void forgetWords() {
        words_.clear();
        damaged_.clear();
        lineStarts_.clear();
        paragraphStarts_.clear();
        afterGap_ = true;
    }

    void addWord(QStringView word, qint64 line) {
        if (words_.size() == tilesInCase * mostCasesHeld)
            throw InputError(
                Tr::tr("from here on, the lines do not show where each case of 12 ends; such input has a "
                       "limit of %1 cases")
                    .arg(grouped(mostCasesHeld)),
                words_.front().line, "tiles");
        lastLine_ = line;
        if (words_.empty() || words_.back().line != line)
            lineStarts_.push_back(words_.size());
        if (std::exchange(afterGap_, false))
            paragraphStarts_.push_back(words_.size());
        JudgeWord added{.line = line};
        if (isJudgeTile(word)) {
            std::ranges::transform(word, added.letters.begin(), [](QChar edge) { return edge.toUpper(); });
            tileSeen_ = true;
        } else {
            damaged_.emplace(words_.size(), quoted(word));
        }
        words_.push_back(added);
    }

    bool layoutShowsWholeCases() const {
        // Cases of several lines with no gap between them are trusted only once they have been regular for
        // long.
        constexpr std::size_t regularRun = 1000;
        const std::size_t held = words_.size() / tilesInCase;
        if (words_.size() % tilesInCase != 0 || !tileSeen_ || cases_ <= 1U || done_ + held > cases_ ||
            paragraphStarts_.size() != 1)
            return false;
        if (held == 1)
            return afterGap_ || lineStarts_.size() == 1;
        const auto startsCase = [](std::size_t word) { return word % tilesInCase == 0; };
        return held == regularRun && lineStarts_.size() < words_.size() &&
               std::cmp_equal(std::ranges::count_if(lineStarts_, startsCase), held);
    }

    Cuts cutInto(std::size_t cases) const {
        const bool totalFits = words_.size() % tilesInCase == 0 && words_.size() / tilesInCase == cases;
        if (!totalFits)
            for (const Cuts* starts : {&paragraphStarts_, &lineStarts_})
                if (Cuts cuts = cutByLayout(*starts, cases); !cuts.empty())
                    return cuts;
        // Without the right total, twelve tiles are a case only where a line of several ends with them.
        const auto endsLine = [&](std::size_t end) {
            return (end == words_.size() || words_[end].line != words_[end - 1].line) &&
                   (lineStarts_.size() < words_.size() || words_.size() % tilesInCase == 0);
        };
        Cuts cuts{0};
        for (std::size_t end = tilesInCase;
             end <= words_.size() && cuts.size() <= cases && (totalFits || endsLine(end)); end += tilesInCase)
            cuts.push_back(end);
        return cuts;
    }

    /// Gives each case the same number of lines or paragraphs. Empty unless that makes half of them whole.
    Cuts cutByLayout(const Cuts& starts, std::size_t cases) const {
        if (cases == 0 || starts.size() % cases != 0)
            return {};
        Cuts cuts{0};
        std::size_t whole = 0;
        for (std::size_t at = 1; at <= cases; ++at) {
            const std::size_t end = at == cases ? words_.size() : starts[at * (starts.size() / cases)];
            whole += end - cuts.back() == tilesInCase ? 1 : 0;
            cuts.push_back(end);
        }
        return 2 * whole >= cases || (cases == 1 && words_.size() % tilesInCase != 0) ? cuts : Cuts();
    }

    Entry entryFor(std::size_t number, qint64 line) const {
        return {.line = line,
                .oneOfMany = several_,
                .label = Tr::tr("Case %1").arg(number),
                .answerPrefix = "Case " + QByteArray::number(static_cast<qulonglong>(number)) + ": "};
    }

    void handOver(const Cuts& cuts) {
        for (std::size_t at = 0; at + 1 < cuts.size(); ++at)
            handOverCase(++done_, cuts[at], cuts[at + 1]);
    }

    void handOverCase(std::size_t number, std::size_t begin, std::size_t end) const {
        Entry entry = entryFor(number, words_[begin].line);
        if (const auto bad = damaged_.lower_bound(begin); bad != damaged_.end() && bad->first < end) {
            entry.error = InputError(
                Tr::tr("%1 is not a tile; write four of the letters R, G, B and Y").arg(bad->second),
                words_[bad->first].line);
        } else if (end - begin != tilesInCase) {
            entry.error = InputError(
                Tr::tr("case %1 has %2 and needs 12").arg(number).arg(tilesBetween(begin, end)), entry.line);
        } else {
            QJsonArray tiles;
            for (std::size_t at = begin; at < end; ++at)
                tiles.append(QString(words_[at].letters.data(), 4));
            entry.draft.fields = {{"rows", judgeGrid.rows}, {"columns", judgeGrid.columns}, {"tiles", tiles}};
        }
        sink_(std::move(entry));
    }

    void refuseTheRest(std::size_t cases, std::size_t rest) const {
        if (done_ == cases && rest == words_.size())
            return;
        Entry entry = entryFor(done_ + 1, rest < words_.size() ? words_[rest].line : lastLine_);
        QString cause = Tr::tr("line %1 gives the number of cases as %2, ").arg(casesLine_).arg(cases);
        if (rest == words_.size())
            cause += Tr::tr("but the input ends after case %1").arg(done_);
        else if (done_ == cases)
            cause +=
                Tr::tr("but after that many the input still has %1").arg(tilesBetween(rest, words_.size()));
        else
            cause += Tr::tr("but from case %1 on the input has %2, and each case needs 12")
                         .arg(done_ + 1)
                         .arg(tilesBetween(rest, words_.size()));
        entry.error = InputError(cause, entry.line);
        sink_(std::move(entry));
    }

    static QString tilesBetween(std::size_t begin, std::size_t end) {
        return Tr::tr("%Ln tiles", nullptr, static_cast<std::int64_t>(end - begin));
    }

    const EntrySink& sink_;
    std::optional<std::size_t> cases_;
    qint64 casesLine_ = 0;
    qint64 lastLine_ = 0;
    std::size_t done_ = 0;
    std::vector<JudgeWord> words_;
    std::map<std::size_t, QString> damaged_;
    Cuts lineStarts_;
    Cuts paragraphStarts_;
    bool afterGap_ = true;
    bool tileSeen_ = false;
    bool several_ = false;
};

bool looksLikeJudgeInput(TextSource& source) {
    return source.headHas([](const Line& line) { return !isComment(line) && isMostlyTiles(line); });
}

void readCases(TextSource& source, const EntrySink& sink) {
    // Text that no format has recognised comes here too, such as a piece list that resembles a Sudoku.
    if (!looksLikeJudgeInput(source) && holdsPieces(source))
        pieceListFormat().read(source, sink);
    else
        JudgeReader(sink).read(source);
}

QByteArray writeCase(const Puzzle& puzzle) {
    const auto& tiles = static_cast<const Tiles&>(puzzle);
    QStringList words;
    WrittenSet clockwise = tiles.written();
    clockwise.order = sides;
    for (const QJsonValue tile : clockwise.tilesToJson())
        words.append(tile.toString());
    if (tiles.grid().rows != judgeGrid.rows || tiles.grid().columns != judgeGrid.columns)
        Fields::fail(tiles.grid().rows != judgeGrid.rows ? "rows" : "columns", Tr::tr("its board is 4 × 3"));
    if (!std::ranges::all_of(words, isJudgeTile))
        Fields::fail("tiles", Tr::tr("its colours are R, G, B and Y"));
    return words.join(' ').toLatin1() + '\n';
}

} // namespace

Format judgeFormat() {
    return {.name = "judge",
            .recognise = looksLikeJudgeInput,
            .read = readCases,
            .write = writeCase,
            .writeHeader = [](qint64 cases) { return QByteArray::number(cases).append('\n'); },
            .title = Tr::tr("Judge's Input")};
}

} // namespace puzzlebench::tiles
