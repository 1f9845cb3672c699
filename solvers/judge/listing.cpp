#include "solvers/judge/listing.h"

#include <QFile>

namespace puzzlebench::judge {

int Listing::lineOf(const Step& step) const {
    const auto found = lineFor.find(step.phrase ? step.phrase->line : 0);
    return found == lineFor.end() ? 0 : found->second;
}

std::optional<Listing> listingOf(const Kind& kind, const Method& method) {
    QFile file(QString(":/problems/%1/%2.cpp").arg(kind.id, method.name));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    Listing listing{kind.id + '-' + method.name + ".cpp"};
    for (const QString& line : QString::fromUtf8(file.readAll()).trimmed().split('\n'))
        if (const QStringList words = line.split(' ', Qt::SkipEmptyParts); words.value(0) == "//:")
            for (const QString& number : words.sliced(1))
                listing.lineFor[number.toInt()] = static_cast<int>(listing.lines.size()) + 1;
        else
            listing.lines.append(line);
    return listing;
}

} // namespace puzzlebench::judge
