#include "solvers/core/instances.h"
#include "solvers/puzzles/groups/edits.h"
#include "solvers/puzzles/groups/methods.h"
#include "solvers/puzzles/groups/problem.h"
#include "solvers/puzzles/groups/space.h"

namespace puzzlebench::groups {
namespace {

std::vector<Field> describeFields() {
    return {{.name = "sizes",
             .label = Tr::tr("Group sizes"),
             .help = Tr::tr("The seats of each group, for up to 1,000 people in all."),
             .type = Field::Type::Integers,
             .classic = QJsonArray{3, 3, 3},
             .least = 1,
             .most = Roster::mostMembers,
             .shortest = 1,
             .longest = Roster::mostMembers},
            {.name = "count",
             .label = Tr::tr("Count"),
             .help = Tr::tr("contest keeps the first person in the first group and tells the others apart; "
                            "unnamed does not tell groups of the same size apart; named tells all apart."),
             .type = Field::Type::Choice,
             .classic = "contest",
             .options = {{"contest", Tr::tr("As in the contest")},
                         {"unnamed", Tr::tr("Unnamed groups")},
                         {"named", Tr::tr("Named groups")}}},
            Roster::field(Tr::tr("A name for each person. Left empty: A, B, C and so on.")),
            {.name = "pins",
             .help = Tr::tr(R"(People who must be in a certain group: {"person": 2, "group": 3}.)"),
             .classic = QJsonArray(),
             .role = Field::Role::OnBoard},
            {.name = "teams",
             .help = Tr::tr("The teams last drawn at random: a group for each person. No method reads them."),
             .type = Field::Type::Integers,
             .classic = QJsonArray(),
             .role = Field::Role::Play,
             .least = 1,
             .most = Roster::mostMembers,
             .longest = Roster::mostMembers}};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "enumerate",
         .title = Tr::tr("Seat by seat"),
         .description = Tr::tr("Fills the seats in turn, each group in alphabetical order, so that every "
                               "grouping is met once. Its time grows with the count: 9 people take a moment, "
                               "30 would take days."),
         .run = runs(fillSeatBySeat),
         .watchable = true,
         .searches = true,
         .lists = true,
         .space = opens<GroupingSpace, Groups>,
         .pseudocode = enumerateInWords,
         .guess = {.subject = Tr::noop("group {2}"), .choice = "{1:person}"}},
        {.name = "formula",
         .title = Tr::tr("Product of binomials"),
         .description = Tr::tr("Multiplies the ways in which each group can choose from those still waiting, "
                               "then divides by the orders of the groups that are not told apart. One "
                               "multiplication for each group."),
         .run = runs(multiplyBinomials),
         .watchable = true,
         .pseudocode = formulaInWords}};
}

QJsonObject randomFields(int size, Dice& dice) {
    QJsonArray sizes;
    int people = 0;
    for (const int wanted = randomBetween((size + 1) / 2, std::min(size, Roster::mostMembers), dice);
         people < wanted;) {
        sizes.append(randomBetween(1, std::min(3, wanted - people), dice));
        people += sizes.last().toInt();
    }
    const QJsonObject pin{{"person", randomBetween(1, people, dice)},
                          {"group", randomBetween(1, static_cast<int>(sizes.size()), dice)}};
    return {{"sizes", sizes},
            {"count", randomOption(kind().field("count"), dice)},
            {"names", dice.roll(4) == 0 ? Roster::filledUp({"Ann"}, people) : QJsonArray()},
            {"pins", sometimes(pin, dice)}};
}

} // namespace

const Kind& kind() {
    static const Kind groups{
        .id = "groups",
        .title = Tr::tr("Groups"),
        .heading = Tr::tr("Divide into groups"),
        .rules = Tr::tr("Count the ways to divide people into groups of given sizes. The order within a "
                        "group does not matter."),
        .answerLabel = Tr::tr("Groupings"),
        .listLabel = Tr::tr("Groupings"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = {judgeFormat()},
        .problem = problem(),
        .build = builds<Groups>,
        .edit = editField,
        .random = randomFields,
    };
    return groups;
}

} // namespace puzzlebench::groups
