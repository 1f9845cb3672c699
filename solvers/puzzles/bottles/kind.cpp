#include "solvers/core/instances.h"
#include "solvers/core/model/game_fields.h"
#include "solvers/puzzles/bottles/formats.h"
#include "solvers/puzzles/bottles/methods.h"
#include "solvers/puzzles/bottles/problem.h"

namespace puzzlebench::bottles {
namespace {

std::vector<Field> describeFields() {
    return {
        {.name = "bottles",
         .label = Tr::tr("Bottles"),
         .help = Tr::tr("How many stand on the shelf. New ones join at the end; the highest leave first."),
         .type = Field::Type::Integer,
         .role = Field::Role::FormOnly,
         .least = 1,
         .most = mostBottles},
        {.name = "order",
         .label = Tr::tr("Order"),
         .help = Tr::tr("The bottle at each place, from the left: each number from 1 to n once."),
         .type = Field::Type::Integers,
         .classic = QJsonArray{3, 1, 2, 5, 4},
         .least = 1,
         .most = mostBottles,
         .shortest = 1,
         .longest = mostBottles},
        {.name = "swaps",
         .help = Tr::tr(R"(The player's own swaps, each as {"place": 1, "with": 3}. No method reads them.)"),
         .classic = QJsonArray(),
         .role = Field::Role::Play},
        secondsField()};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "greedy",
         .title = Tr::tr("Swap each bottle home"),
         .description = Tr::tr("Goes along the shelf and swaps each place's bottle home until the right one "
                               "arrives. Every swap splits a cycle, and no swap can do more. Linear time."),
         .run = runs(swapHome),
         .watchable = true,
         .lists = true,
         .pseudocode = greedyInWords},
        {.name = "cycles",
         .title = Tr::tr("Count the cycles"),
         .description = Tr::tr("Follows each bottle to its home until the trail closes. A cycle of k bottles "
                               "takes k − 1 swaps, so the answer is n less the cycles. Linear time."),
         .draws = Draws::Cycles,
         .run = runs(countCycles),
         .watchable = true,
         .pseudocode = cyclesInWords}};
}

Order resized(Order order, int size) {
    std::erase_if(order, [size](int bottle) { return bottle >= size; });
    while (std::ssize(order) < size)
        order.push_back(static_cast<int>(order.size()));
    return order;
}

void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    fields.insert("swaps", QJsonArray());
    if (name != "bottles") {
        fields.insert(name, value);
        return;
    }
    if (const QString fault = integerFault(value, 1, mostBottles); !fault.isEmpty())
        Fields::fail(name, fault);
    const Order& order = static_cast<const Bottles&>(before).order();
    fields.insert("order", toJson(resized(order, static_cast<int>(*toInteger(value)))));
}

QJsonObject randomFields(int size, Dice& dice) {
    Order order = resized({}, randomBetween((size + 1) / 2, size, dice));
    dice.shuffle(order);
    return {{"order", toJson(order)}};
}

/// Takes bottles off the shelf, and numbers the others anew.
std::vector<QJsonObject> smallerInstances(const Puzzle& puzzle) {
    const Order& order = static_cast<const Bottles&>(puzzle).order();
    std::vector<QJsonObject> smaller;
    for (const auto& [from, to] : stretchesOf(std::ssize(order))) {
        Order rest = order;
        rest.erase(rest.begin() + from, rest.begin() + to);
        Order sorted = rest;
        std::ranges::sort(sorted);
        for (int& bottle : rest)
            bottle = static_cast<int>(std::ranges::lower_bound(sorted, bottle) - sorted.begin());
        smaller.push_back({{"order", toJson(rest)}, {"swaps", QJsonArray()}});
    }
    return smaller;
}

} // namespace

const Kind& kind() {
    static const Kind bottles{
        .id = "bottles",
        .title = Tr::tr("Bottles"),
        .heading = Tr::tr("Sort the bottles"),
        .rules = Tr::tr("Bottles numbered 1 to n stand in some order. Any two may be swapped. What is the "
                        "fewest swaps that sorts them?"),
        .answerLabel = Tr::tr("Fewest swaps"),
        .listLabel = Tr::tr("Swaps"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = formats(),
        .problem = problem(),
        .build = builds<Bottles>,
        .edit = editField,
        .random = randomFields,
        .simplify = smallerInstances,
        .listsSteps = true,
    };
    return bottles;
}

} // namespace puzzlebench::bottles
