#include "solvers/puzzles/bottles/puzzle.h"

#include <algorithm>
#include <bit>

namespace puzzlebench::bottles {
namespace {

constexpr unsigned mostPlacesShown = 512;

Order readOrder(const Fields& fields) {
    const std::vector<qint64> numbers = fields.integers("order");
    Order order;
    order.reserve(numbers.size());
    std::vector<bool> seen(numbers.size());
    for (const qint64 number : numbers) {
        const qint64 place = std::ssize(order) + 1;
        if (number > std::ssize(numbers))
            Fields::fail("order", Tr::tr("place %1 holds bottle %2, but the bottles are numbered 1 to %3")
                                      .arg(grouped(place), grouped(number), grouped(std::ssize(numbers))));
        if (seen[number - 1])
            Fields::fail("order", Tr::tr("bottle %1 stands twice, at places %2 and %3")
                                      .arg(grouped(number),
                                           grouped(std::ranges::find(numbers, number) - numbers.begin() + 1),
                                           grouped(place)));
        seen[number - 1] = true;
        order.push_back(static_cast<int>(number) - 1);
    }
    return order;
}

std::vector<Swap> readSwaps(const Fields& fields, int size) {
    std::vector<Swap> swaps;
    for (const Record& record : fields.records("swaps", {"place", "with"})) {
        swaps.push_back({record.integer("place", 1, size) - 1, record.integer("with", 1, size) - 1});
        if (swaps.back().one == swaps.back().other)
            record.fail(Tr::tr("a swap takes two different places"));
    }
    return swaps;
}

} // namespace

Bottles::Bottles(const Fields& fields)
    : Puzzle(fields),
      order_(readOrder(fields)),
      swaps_(readSwaps(fields, size())),
      strideBits_(static_cast<int>(std::bit_width((order_.size() - 1) / mostPlacesShown))) {}

Board Bottles::start() const {
    Board board(FirstPlace + 2 * placesShown());
    for (int place = 0; place < size(); place += stride())
        board[bottleSlot(place)] = order_[place] + 1;
    return board;
}

QStringList Bottles::rankMethods(Goal /*goal*/) const {
    return {"cycles", "greedy"};
}

QString Bottles::describe(const Board& solution) const {
    return QString::number(solution[SwappedOne]) + ' ' + QString::number(solution[SwappedOther]);
}

void Bottles::conclude(Outcome& outcome) const {
    if (outcome.cutShort)
        return;
    outcome.facts.push_back({Tr::tr("Bottles"), grouped(size())});
    outcome.facts.push_back({Tr::tr("Cycles"), grouped(size() - toInt64(outcome.solutions))});
}

QString Bottles::name(QStringView what, Value value) const {
    return what == u"swaps" ? Tr::tr("%Ln swaps", nullptr, value) : Tr::tr("%Ln cycles", nullptr, value);
}

QJsonValue Bottles::formValue(const Field& field) const {
    constexpr int mostTyped = 1000;
    if (field.name == "bottles")
        return size();
    return size() > mostTyped ? QJsonValue::Undefined : Puzzle::formValue(field);
}

QJsonArray toJson(const Order& order) {
    QJsonArray numbers;
    for (const int bottle : order)
        numbers.append(bottle + 1);
    return numbers;
}

QJsonArray toJson(const std::vector<Swap>& swaps) {
    QJsonArray records;
    for (const Swap& swap : swaps)
        records.append(QJsonObject{{"place", swap.one + 1}, {"with", swap.other + 1}});
    return records;
}

} // namespace puzzlebench::bottles
