#include "solvers/puzzles/tiles/model/legend.h"

#include "solvers/core/base/text.h"

namespace puzzlebench::tiles {
namespace {

QByteArray readPicture(const Record& record) {
    const QString text = record.text("picture");
    if (text.size() / 4 * 3 > Motif::mostPictureBytes)
        record.fail(Tr::tr("the picture is past the limit of %1 MB").arg(Motif::mostPictureBytes >> 20));
    const auto file =
        QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!file || !(file.decoded.startsWith("\x89PNG") || file.decoded.startsWith("\xFF\xD8")))
        record.fail(Tr::tr("the picture is not a PNG or JPEG file in Base64"));
    return file.decoded;
}

} // namespace

Legend readLegend(const Fields& fields) {
    Legend legend;
    const QJsonArray items = fields.list("legend");
    for (const Record& record : fields.records("legend", {"colour", "name", "picture"})) {
        const std::optional<qint64> number = toInteger(items[legend.size()]["colour"]);
        const QString colour = number ? QString::number(*number) : record.text("colour").trimmed().toUpper();
        if (!number && (colour.size() != 1 || !colour.front().isLetter()))
            record.fail(Tr::tr("%1 is not a colour; write one letter or a number").arg(quoted(colour)));
        if (legend.contains(colour))
            record.fail(Tr::tr("colour %1 stands in the legend already").arg(colour));
        Motif& motif = legend[colour];
        motif.name = record.has("name") ? record.text("name").simplified() : QString();
        if (characterCount(motif.name) > Motif::longestName)
            record.fail(Tr::tr("the name is past the limit of %1 characters").arg(Motif::longestName));
        if (record.has("picture")) {
            motif.picture = readPicture(record);
            motif.pictureKey = qHash(motif.picture);
        }
    }
    return legend;
}

QJsonArray legendToJson(const Legend& legend) {
    QJsonArray items;
    for (const auto& [colour, motif] : legend.asKeyValueRange()) {
        QJsonObject item{{"colour", colour}};
        if (!motif.name.isEmpty())
            item.insert("name", motif.name);
        if (!motif.picture.isEmpty())
            item.insert("picture", QString::fromLatin1(motif.picture.toBase64()));
        if (item.size() > 1)
            items.append(item);
    }
    return items;
}

} // namespace puzzlebench::tiles
