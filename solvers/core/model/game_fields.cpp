#include "solvers/core/model/game_fields.h"

#include "solvers/core/base/text.h"
#include "solvers/core/model/kind.h"

namespace puzzlebench {

Field secondsField() {
    return {.name = "seconds",
            .help = Tr::tr("The time played."),
            .type = Field::Type::Integer,
            .classic = 0,
            .role = Field::Role::Play,
            .most = 1'000'000'000};
}

Field movesField() {
    return {.name = "moves",
            .help =
                Tr::tr("The player's own moves in their order, written like the pins. No method reads them."),
            .classic = QJsonArray(),
            .role = Field::Role::Play};
}

void checkGameFields(const Fields& fields) {
    if (!fields.draft().kind->isPlayable())
        return;
    fields.integer("seconds");
    if (!fields.draft().fields.contains("pins"))
        return;
    for (const QJsonValue move : fields.list("moves"))
        if (!move.isObject())
            Fields::fail("moves", Tr::tr("%1 is not written like a pin").arg(mention(move)));
}

} // namespace puzzlebench
