#include "ui/board/playable.h"

namespace puzzlebench {

std::vector<QJsonObject> stagesOfList(const Puzzle& position, const QString& field) {
    std::vector<QJsonObject> stages;
    QJsonArray earlier;
    for (const QJsonValue move : position.draft().fields[field].toArray()) {
        stages.push_back({{field, earlier}});
        earlier.append(move);
    }
    return stages;
}

Advice finishAdvice(bool possible, const QString& why) {
    return {.title = possible ? Tr::tr("This can still be finished") : Tr::tr("This cannot be finished"),
            .text = why,
            .warns = !possible};
}

} // namespace puzzlebench
