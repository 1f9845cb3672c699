#include "ui/shell/style_sheet.h"

#include <QFile>
#include <QFontInfo>

namespace puzzlebench {

QString styleSheetFor(const Theme& theme, const QFont& font) {
    QFile file(":/style.qss");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const auto points = [&](double factor) {
        return QString::number(QFontInfo(font).pointSizeF() * factor) + "pt";
    };
    const std::initializer_list<std::pair<QString, QString>> values{
        {"paper", theme.paper.name()},
        {"panel", theme.panel.name()},
        {"ink", theme.ink.name()},
        {"muted", theme.muted.name()},
        {"faint", mix(theme.muted, theme.panel, 0.45).name()},
        {"line", theme.line.name()},
        {"accent", theme.accent.name()},
        {"accentSoft", theme.accentSoft.name()},
        {"guess", theme.guess.name()},
        {"guessSoft", theme.guessSoft.name()},
        {"good", theme.good.name()},
        {"goodSoft", theme.goodSoft.name()},
        {"bad", theme.bad.name()},
        {"badSoft", theme.badSoft.name()},
        {"headingSize", points(1.35)},
        {"narrationSize", points(1.12)},
        {"noteSize", points(0.95)}};
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto& [name, value] : values)
        sheet.replace("$(" + name + ')', value);
    return sheet;
}

} // namespace puzzlebench
