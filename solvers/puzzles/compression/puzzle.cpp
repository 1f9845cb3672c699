#include "solvers/puzzles/compression/puzzle.h"

#include "solvers/puzzles/compression/last_places.h"

#include <algorithm>
#include <bit>

namespace puzzlebench::compression {
namespace {

constexpr int singleBins = 8;

[[noreturn]] void refuseItem(std::size_t place, const QString& cause) {
    Fields::fail("sequence", Tr::tr("item %1: %2").arg(place + 1).arg(cause));
}

void checkValues(const std::vector<qint64>& values) {
    const auto wrong = std::ranges::find_if(values, [](qint64 value) { return value < 1; });
    if (wrong != values.end())
        refuseItem(
            wrong - values.begin(),
            Tr::tr("%1 is not positive; to restore values from their codes, turn decode on").arg(*wrong));
}

void checkCodes(const std::vector<qint64>& codes) {
    LastPlaces firsts(codes, std::ranges::count_if(codes, [](qint64 code) { return code < 0; }));
    qint64 different = 0;
    for (int place = 0; place < std::ssize(codes); ++place) {
        const qint64 code = codes[place];
        if (code >= 0 && different == 0)
            refuseItem(place,
                       Tr::tr("%1 is not negative, but codes begin with a first appearance; to compress "
                              "these values, turn decode off")
                           .arg(code));
        if (code >= different)
            refuseItem(place, Tr::tr("%1 looks back too far; after %2, a code is at most %3")
                                  .arg(code)
                                  .arg(Tr::tr("%Ln different values", nullptr, different))
                                  .arg(different - 1));
        if (code >= 0)
            continue;
        ++different;
        if (const int earlier = firsts.visit(place); earlier != noPlace)
            refuseItem(place,
                       Tr::tr("%1 marks a first appearance, but so does item %2").arg(code).arg(earlier + 1));
    }
}

} // namespace

int binOf(qint64 code) {
    if (code < singleBins)
        return code < 0 ? 0 : static_cast<int>(code) + 1;
    return singleBins + static_cast<int>(std::bit_width(static_cast<quint64>(code / singleBins)));
}

qint64 leastCodeIn(int bin) {
    return bin <= singleBins ? bin - 1 : qint64{singleBins} << (bin - singleBins - 1);
}

Compression::Compression(const Fields& fields)
    : Puzzle(fields), decodes_(fields.flag("decode")), sequence_(fields.integers("sequence")) {
    if (decodes_)
        checkCodes(sequence_);
    else
        checkValues(sequence_);
}

Board Compression::start() const {
    Board board(firstOutput + placesShown());
    for (const Slot slot : {Cursor, LookedBackTo, EntropyBefore, EntropyAfter})
        board[slot] = blank;
    return board;
}

QStringList Compression::rankMethods(Goal /*goal*/) const {
    return {"fenwick", "recency", "scan"};
}

void Compression::conclude(Outcome& outcome) const {

    if (outcome.cutShort)
        return;

    const auto bits = [&](Slot slot) {
        return Tr::tr("%1 bits").arg(static_cast<double>(outcome.board[slot]) * entropyUnit, 0, 'f', 2);
    };
    outcome.facts.push_back({Tr::tr("Different values"), grouped(outcome.board[FirstBin])});
    outcome.facts.push_back({Tr::tr("Entropy before"), bits(EntropyBefore)});
    outcome.facts.push_back({Tr::tr("Entropy after"), bits(EntropyAfter)});
}

QString Compression::conditions() const {
    return decodes_ ? Tr::tr("Decoded: the values that these codes stand for.") : QString();
}

QString Compression::name(QStringView what, Value value) const {
    return what == u"different" ? Tr::tr("%Ln different values", nullptr, value) : QString::number(value);
}

QJsonValue Compression::formValue(const Field& field) const {
    constexpr int mostTyped = 1000;
    return field.name == "sequence" && size() > mostTyped ? QJsonValue::Undefined : Puzzle::formValue(field);
}

} // namespace puzzlebench::compression
