#pragma once

#include "solvers/core/model/draft.h"

#include <span>

namespace puzzlebench {

/// What a puzzle's members are called: by the user's names, or else A to Z, then AA, AB and so on.
class Roster {
public:
    static constexpr int mostMembers = 1000;

    /// Describes the field `names`.
    static Field field(const QString& help);
    static QString letters(int member);
    /// The names with letters added up to `size`, so that they can be typed one by one. None stay none.
    static QJsonArray filledUp(QJsonArray names, qsizetype size);

    /// `members` words their number for a message, as in "9 people".
    Roster(const Fields& fields, int size, const QString& members);

    int size() const { return static_cast<int>(names_.size()); }
    bool named() const { return named_; }
    const QString& name(int member) const { return names_[member]; }
    /// For where there is no room for a name.
    QString shortName(int member) const;
    /// The user's own names: without the letters that fill up the end.
    QJsonArray ownNames() const;
    /// The field `names` with one of them changed.
    QJsonArray renamed(int member, const QString& name) const;

    /// Members as they stand in a line of `list`: "ABC", or "Ann,Bob,Cy". A name that holds a comma, a
    /// double quote or the line's own `separator` is put in double quotes, so that the line reads one way.
    QString join(std::span<const int> members, QChar separator = ',') const;

private:
    QStringList names_;
    bool named_;
};

} // namespace puzzlebench
