#include "solvers/core/model/roster.h"

#include "solvers/core/base/text.h"

#include <QHash>
#include <QTextBoundaryFinder>

namespace puzzlebench {
namespace {

constexpr int lettersInAlphabet = 26;
constexpr int longestName = 200;

QStringList readNames(const Fields& fields) {
    QStringList names = fields.texts("names");
    QHash<QString, int> itemOf;
    int item = 0;
    for (QString& name : names) {
        name = name.simplified();
        ++item;
        if (name.isEmpty())
            Fields::fail("names", Tr::tr("item %1 is empty").arg(item));
        if (characterCount(name) > longestName)
            Fields::fail("names",
                         Tr::tr("item %1 is past the limit of %2 characters").arg(item).arg(longestName));
        if (const int earlier = itemOf.value(name))
            Fields::fail("names", Tr::tr("items %1 and %2 are both %3; add something to tell them apart")
                                      .arg(earlier)
                                      .arg(item)
                                      .arg(quoted(name)));
        itemOf.insert(name, item);
    }
    return names;
}

} // namespace

Field Roster::field(const QString& help) {
    return {.name = "names",
            .label = Tr::tr("Names"),
            .help = help,
            .type = Field::Type::Texts,
            .classic = QJsonArray(),
            .longest = mostMembers};
}

QString Roster::letters(int member) {
    QString letters;
    for (; member >= 0; member = member / lettersInAlphabet - 1)
        letters.prepend(QChar('A' + member % lettersInAlphabet));
    return letters;
}

QJsonArray Roster::filledUp(QJsonArray names, qsizetype size) {
    while (!names.isEmpty() && names.size() < size) {
        QString name = letters(static_cast<int>(names.size()));
        while (names.contains(name))
            name += '\'';
        names.append(name);
    }
    return names;
}

Roster::Roster(const Fields& fields, int size, const QString& members)
    : names_(readNames(fields)), named_(!names_.isEmpty()) {
    if (named_ && names_.size() != size)
        Fields::fail("names", Tr::tr("%1 for %2; give one for each, or none")
                                  .arg(Tr::tr("%Ln names", nullptr, names_.size()), members));
    while (this->size() < size)
        names_.append(letters(this->size()));
}

QString Roster::shortName(int member) const {
    const QString& name = names_[member];
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
    characters.toNextBoundary();
    const qsizetype end = characters.toNextBoundary();
    return named_ && end > 0 ? name.first(end) : name;
}

QJsonArray Roster::ownNames() const {
    int own = size();
    while (own > 0 && names_[own - 1] == letters(own - 1))
        --own;
    return QJsonArray::fromStringList(names_.first(own));
}

QJsonArray Roster::renamed(int member, const QString& name) const {
    QJsonArray names = QJsonArray::fromStringList(names_);
    names[member] = name;
    return names;
}

QString Roster::join(std::span<const int> members, QChar separator) const {
    const bool commas = named_ || size() > lettersInAlphabet;
    QString line;
    for (const int member : members) {
        if (commas && !line.isEmpty())
            line += ',';
        const QString& name = names_[member];
        if (named_ && (name.contains(',') || name.contains('"') || name.contains(separator)))
            line += '"' + QString(name).replace('"', "\"\"") + '"';
        else
            line += name;
    }
    return line;
}

} // namespace puzzlebench
