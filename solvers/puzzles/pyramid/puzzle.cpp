#include "solvers/puzzles/pyramid/puzzle.h"

#include "solvers/puzzles/pyramid/methods.h"

#include <algorithm>
#include <cmath>

namespace puzzlebench::pyramid {

Place Place::of(int block) {
    const int row = static_cast<int>((std::sqrt(8.0 * block + 1) - 1) / 2);
    return {row, block - blocksIn(row)};
}

Pyramid::Pyramid(const Fields& fields)
    : Puzzle(fields), levels_(static_cast<int>(fields.integer("levels"))), pins_(blocks(), noNumber) {
    const std::vector<Record> records = fields.records("pins", {"row", "column", "value"});
    if (!records.empty() && levels_ > mostPinnedLevels)
        Fields::fail(
            "levels",
            Tr::tr("%1 is past the limit of %2 for a pyramid with pins").arg(levels_).arg(mostPinnedLevels));
    for (const Record& record : records) {
        const int row = record.integer("row", 1, levels_);
        const int block = Place{row - 1, record.integer("column", 1, row) - 1}.block();
        const int number = record.integer("value", 0, blocks() - 1);
        if (pins_[block] != noNumber)
            record.fail(Tr::tr("%1 is pinned twice").arg(Pyramid::name(u"block", block)));
        if (const auto other = std::ranges::find(pins_, number); other != pins_.end())
            record.fail(Tr::tr("%1 is pinned at %2 already")
                            .arg(number)
                            .arg(Pyramid::name(u"block", other - pins_.begin())));
        pins_[block] = number;
        pinnedBlocks_.push_back(block);
    }
}

QString Pyramid::faultOfPin(int block) const {
    const Place place = Place::of(block);
    const int number = pins_[block];
    const int least = (place.column + 1) * (place.row - place.column + 1) - 1;
    const int most = blocks() - blocksIn(levels_ - place.row);
    const QString where = name(u"block", block);
    if (number < least)
        return Tr::tr("%1 must hold at least %2, to leave smaller numbers for the blocks above")
            .arg(where)
            .arg(least);
    if (number > most)
        return Tr::tr("%1 can hold at most %2, to leave larger numbers for the blocks under it")
            .arg(where)
            .arg(most);
    for (const int other : pinnedBlocks_)
        if (place.restsOn(Place::of(other)) && number > pins_[other])
            return Tr::tr("%1 holds %2, but rests on the smaller %3")
                .arg(where)
                .arg(number)
                .arg(pins_[other]);
    return {};
}

QJsonArray Pyramid::toRecords(const std::vector<int>& pins) {
    QJsonArray records;
    for (int block = 0; block < std::ssize(pins); ++block)
        if (const Place place = Place::of(block); pins[block] != noNumber)
            records.append(
                QJsonObject{{"row", place.row + 1}, {"column", place.column + 1}, {"value", pins[block]}});
    return records;
}

Board Pyramid::start() const {
    Board board(pins_.begin(), pins_.end());
    board.resize(2 * pins_.size());
    return board;
}

QStringList Pyramid::rankMethods(Goal /*goal*/) const {
    return {"hooks", "sweep", "permute", "brute"};
}

QString Pyramid::refusal(const Method& method) const {
    if (method.name == "hooks")
        return pinnedBlocks_.empty() ? QString()
                                     : Tr::tr("pins: hooks is limited to pyramids without pins; use sweep");
    const int mostSearched = method.bruteForce ? mostBruteLevels : mostPermutedLevels;
    const int most = method.name == "sweep" ? mostSweptLevels : mostSearched;
    if (levels_ <= most)
        return {};
    return Tr::tr("levels: %1 has a limit of %2; hooks takes any pyramid without pins")
        .arg(method.name)
        .arg(most);
}

QString Pyramid::describe(const Board& solution) const {
    QStringList numbers;
    for (int block = 0; block < blocks(); ++block)
        numbers.append(QString::number(solution[block]));
    return numbers.join(' ');
}

void Pyramid::conclude(Outcome& outcome) const {
    outcome.facts.push_back({Tr::tr("Blocks"), grouped(blocks())});
    for (const int block : pinnedBlocks_)
        if (outcome.remark.isEmpty())
            outcome.remark = faultOfPin(block);
}

QString Pyramid::conditions() const {
    QString numbers =
        Tr::tr("Each number from 0 to %1 once; mirror images count as two.").arg(grouped(blocks() - 1));
    if (pinnedBlocks_.empty())
        return numbers;
    return Tr::tr("%1 With %2.").arg(numbers, Tr::tr("%Ln pins", nullptr, std::ssize(pinnedBlocks_)));
}

QString Pyramid::name(QStringView what, Value value) const {
    if (what == u"blocks")
        return Tr::tr("%Ln blocks", nullptr, value);
    if (what == u"ways")
        return Tr::tr("%Ln ways", nullptr, value);
    const Place place = Place::of(static_cast<int>(value));
    return cellName(place.row, place.column);
}

} // namespace puzzlebench::pyramid
