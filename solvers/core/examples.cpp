#include "solvers/core/examples.h"

#include "solvers/core/base/text.h"

#include <QFile>
#include <QJsonDocument>

namespace puzzlebench {

std::vector<Example> examplesOf(const Kind& kind) {
    QFile file(":/examples/" + kind.id + ".json");
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("no examples for " + kind.id.toStdString());
    const auto translated = [](const QJsonValue& text) {
        return Tr::tr(text.toString().toUtf8().constData());
    };
    std::vector<Example> examples;
    for (const QJsonValue example : QJsonDocument::fromJson(file.readAll()).array())
        examples.push_back({translated(example["title"]), translated(example["note"]),
                            Fields({&kind, example["fields"].toObject()}).draft()});
    return examples;
}

} // namespace puzzlebench
