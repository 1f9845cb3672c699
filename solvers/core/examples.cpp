#include "solvers/core/examples.h"

#include <QFile>
#include <QJsonDocument>

namespace puzzlebench {

std::vector<Example> examplesOf(const Kind& kind) {
    QFile file(":/examples/" + kind.id + ".json");
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("no examples for " + kind.id.toStdString());
    std::vector<Example> examples;
    for (const QJsonValue example : QJsonDocument::fromJson(file.readAll()).array())
        examples.push_back({example["title"].toString(), example["note"].toString(),
                            Fields({&kind, example["fields"].toObject()}).draft()});
    return examples;
}

} // namespace puzzlebench
