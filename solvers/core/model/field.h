#pragma once

#include <QJsonValue>
#include <QString>

#include <vector>

namespace puzzlebench {

struct Option {
    QJsonValue value;
    QString label;
};

/// Words that may give a field a value where they stand in a title or a note of a text file.
struct Mention {
    /// A regular expression, for any letter case.
    QString pattern;
    /// Null for the number that the pattern captures. A flag's value is reversed by a "no" or a "not".
    QJsonValue value;
};

/// One field of a puzzle, described once. The form, `--set`, the `.puzzle` file and the `puzzles`
/// command all work from this.
struct Field {
    enum class Type {
        Integer,
        Flag,
        Choice,
        Text,
        Integers,
        Texts,
        Custom, ///< the puzzle reads the JSON itself
    };
    enum class Role {
        Form,     ///< edited in the form beside the board
        OnBoard,  ///< edited on the board alone
        Play,     ///< the player's work or the setter's notes: saved and undone, but no part of the puzzle
        FormOnly, ///< a control that stands for other fields, and is never saved
    };

    QString name;
    QString label;
    QString help;
    Type type = Type::Custom;
    QJsonValue classic;
    Role role = Role::Form;

    /// The range of an Integer, or of each of the Integers.
    qint64 least = 0;
    qint64 most = 0;
    /// The length of Integers or Texts.
    qsizetype shortest = 0;
    qsizetype longest = 0;
    /// What the form offers for a Flag, Choice or Custom. For an Integer, one word that may stand in
    /// for a number.
    std::vector<Option> options;
    /// Another value gives a new puzzle, and not an edit of the old one.
    bool startsAnew = false;
    std::vector<Mention> mentions;
};

} // namespace puzzlebench
