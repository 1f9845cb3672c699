#include "solvers/files/text_source.h"
#include "solvers/puzzles/tiles/formats/formats.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace puzzlebench::tiles {
namespace {

bool looksLikePieceJson(TextSource& source) {
    static const QRegularExpression member(R"("pieces"\s*:\s*\[|"hints"\s*:\s*\[|"numColors"\s*:)");
    return source.headHas([](const Line& line) { return line.text.contains(member); });
}

int memberOf(const QJsonValue& object, const QString& name, int least, int most) {
    if (object[name].isUndefined())
        throw InputError(Tr::tr("%1 is missing").arg(quoted(name)));
    if (const QString fault = integerFault(object[name], least, most); !fault.isEmpty())
        throw InputError(name + ": " + fault);
    return static_cast<int>(*toInteger(object[name]));
}

QJsonObject fieldsOfPieceJson(const QJsonObject& object) {
    const Grid grid{memberOf(object, "height", 1, Grid::longestSide),
                    memberOf(object, "width", 1, Grid::longestSide)};
    if (!object["pieces"].isArray() || !(object["hints"].isArray() || object["hints"].isUndefined()))
        throw InputError(Tr::tr("pieces and hints must be lists"));
    std::vector<Pin> pins;
    for (const QJsonValue hint : object["hints"].toArray())
        pins.push_back({memberOf(hint, "pos", 0, grid.cells() - 1),
                        memberOf(hint, "piece", 0, grid.cells() - 1), memberOf(hint, "rot", 0, 3)});
    QJsonObject fields{
        {"rows", grid.rows}, {"columns", grid.columns},       {"tiles", object["pieces"]}, {"rotate", true},
        {"rim", 0},          {"pins", pinsToJson(pins, grid)}};
    if (object["name"].isString())
        fields.insert("title", object["name"]);
    return fields;
}

void readPieceJson(TextSource& source, const EntrySink& sink) {
    while (source.peek() && !source.peek()->text.trimmed().startsWith('{'))
        source.next();
    Entry entry{.line = source.peek() ? source.peek()->number : 1};
    QByteArray text;
    qint64 number = entry.line; // a very long line comes in pieces
    while (const auto line = source.next())
        text += QByteArray(line->number - std::exchange(number, line->number), '\n') + line->text.toUtf8();
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(text, &fault);
    if (!document.isObject())
        throw InputError(Tr::tr("the JSON is damaged: %1").arg(fault.errorString()),
                         entry.line + text.left(fault.offset).count('\n'));
    try {
        entry.draft.fields = fieldsOfPieceJson(document.object());
    } catch (const InputError& error) {
        throw InputError(error.cause(), entry.line);
    }
    sink(std::move(entry));
}

} // namespace

Format pieceJsonFormat() {
    return {.name = "json", .recognise = looksLikePieceJson, .read = readPieceJson};
}

} // namespace puzzlebench::tiles
