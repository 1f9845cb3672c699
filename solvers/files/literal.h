#pragma once

// Values as JSON and programming languages write them. QJsonDocument takes strict JSON alone, and only whole.

#include "solvers/files/text_source.h"

#include <vector>

namespace puzzlebench {

/// A word, a string, or whatever stands between two brackets of any shape.
struct Literal {
    enum class Type { Word, String, List };

    Type type = Type::List;
    qint64 line = 0;
    /// The member's or the variable's name, if it has one.
    QString key;
    /// Of a list: the name before it and the comments in it.
    QString text;
    std::vector<Literal> items;
    /// Earlier items have been taken out; see LiteralParser::onLongList.
    bool shortened = false;

    bool isList() const { return type == Type::List; }
};

/// Takes any text in which the brackets pair up. Types and constructors, as in `new int[] {1}`, are dropped.
class LiteralParser {
public:
    /// Throws an InputError past the limits of depth and of a string's length.
    void feed(const Line& line);
    /// The line of the outermost bracket that is still open, or 0.
    qint64 openSince() const { return open_.size() > 1 ? open_[1].line : 0; }
    /// A list of all that has been fed, as if the open brackets closed here.
    Literal value() const;

    /// Called with the open lists, outermost first, where the last has grown long. That one is then emptied,
    /// so that memory does not grow with the input.
    std::function<void(std::vector<Literal>& open)> onLongList;

private:
    /// Each returns how many characters it has used.
    qsizetype take(QStringView text);
    qsizetype takeString(QStringView text);
    qsizetype takeComment(QStringView text);
    qsizetype takeWord(QStringView text);

    void endString();
    void openList();
    void closeList(QChar bracket);
    void takeKey();
    void add(Literal item);

    std::vector<Literal> open_{1};
    qint64 line_ = 0;
    QString key_;
    /// The latest item is a name, with no comma after it.
    bool afterName_ = false;
    QString string_;
    /// What ends the string or the comment that is being read; empty outside them.
    QString stringEnd_;
    QString commentEnd_;
};

} // namespace puzzlebench
