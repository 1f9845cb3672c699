#include "solvers/files/literal.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <algorithm>

namespace puzzlebench {
namespace {

constexpr std::size_t deepestLiteral = 100;
constexpr std::size_t longList = 1000;
constexpr qsizetype longestString = 1'000'000;
constexpr qsizetype longestComments = 10'000;

bool endsWord(QChar symbol) {
    return symbol.isSpace() || QStringView(u"[]{}(),;:=\"'`#").contains(symbol);
}

bool isName(const Literal& item) {
    return item.type == Literal::Type::Word && item.text.front().isLetter();
}

} // namespace

void LiteralParser::feed(const Line& line) {
    if (std::exchange(line_, line.number) != line.number) {
        if (commentEnd_ == "\n")
            commentEnd_.clear();
        if (stringEnd_ == "\"" || stringEnd_ == "'")
            endString();
        else if (!stringEnd_.isEmpty())
            string_ += '\n';
    }
    for (QStringView rest = line.text; !rest.isEmpty();) {
        if (!stringEnd_.isEmpty())
            rest = rest.sliced(takeString(rest));
        else
            rest = rest.sliced(commentEnd_.isEmpty() ? take(rest) : takeComment(rest));
    }
}

Literal LiteralParser::value() const {
    std::vector<Literal> lists = open_;
    for (std::size_t inner = lists.size() - 1; inner > 0; --inner)
        lists[inner - 1].items.push_back(std::move(lists[inner]));
    return std::move(lists.front());
}

qsizetype LiteralParser::take(QStringView text) {
    const QChar first = text.front();
    if (first == '#' || text.startsWith(u"//") || text.startsWith(u"/*")) {
        commentEnd_ = text.startsWith(u"/*") ? "*/" : "\n";
        return first == '#' ? 1 : 2;
    }
    if (!endsWord(first))
        return takeWord(text);
    // Lisp quotes a list with an apostrophe.
    if (QStringView(u"\"'`").contains(first) && !text.startsWith(u"'(")) {
        stringEnd_ = QString(text.startsWith(QString(3, first)) ? 3 : 1, first);
        return stringEnd_.size();
    }
    if (QStringView(u"[{(").contains(first))
        openList();
    else if (QStringView(u"]})").contains(first))
        closeList(first);
    else if (first == ':' || first == '=')
        takeKey();
    else if (first == ',' || first == ';')
        afterName_ = false;
    return text.startsWith(u"=>") ? 2 : 1;
}

qsizetype LiteralParser::takeString(QStringView text) {
    if (text.startsWith(stringEnd_)) {
        const qsizetype used = stringEnd_.size();
        endString();
        return used;
    }
    if (string_.size() > longestString)
        throw InputError(Tr::tr("a string is past the limit of %1 characters").arg(grouped(longestString)),
                         line_);
    const bool escape = text.front() == '\\' && text.size() > 1;
    const QChar symbol = text[escape ? 1 : 0];
    string_ += escape && QStringView(u"nrt").contains(symbol) ? QChar('\n') : symbol;
    return escape ? 2 : 1;
}

qsizetype LiteralParser::takeComment(QStringView text) {
    const qsizetype end = text.indexOf(commentEnd_);
    if (QString& comments = open_.back().text; comments.size() < longestComments)
        comments.append(text.left(end).left(longestComments)).append(' ');
    return end < 0 ? text.size() : end + std::exchange(commentEnd_, {}).size();
}

qsizetype LiteralParser::takeWord(QStringView text) {
    const qsizetype length = std::ranges::find_if(text, endsWord) - text.begin();
    Literal word{Literal::Type::Word, line_, std::exchange(key_, {}), text.first(length).toString()};
    const bool name = isName(word);
    add(std::move(word));
    afterName_ = name;
    return length;
}

void LiteralParser::endString() {
    stringEnd_.clear();
    add({Literal::Type::String, line_, std::exchange(key_, {}), std::exchange(string_, {})});
}

void LiteralParser::openList() {
    if (open_.size() > deepestLiteral)
        throw InputError(Tr::tr("brackets are past the limit of %1 deep").arg(deepestLiteral), line_);
    Literal list{.line = line_, .key = std::exchange(key_, {})};
    std::vector<Literal>& items = open_.back().items;
    // The names before a bracket are its type or its constructor. The last may still name a rule.
    QString name;
    for (; afterName_ && !items.empty() && isName(items.back()); items.pop_back()) {
        name = name.isEmpty() ? items.back().text : name;
        list.key = list.key.isEmpty() ? items.back().key : list.key;
    }
    list.text = name.isEmpty() ? QString() : name + ' ';
    afterName_ = false;
    open_.push_back(std::move(list));
}

void LiteralParser::closeList(QChar bracket) {
    if (open_.size() == 1)
        return;
    Literal list = std::move(open_.back());
    open_.pop_back();
    afterName_ = false;
    key_.clear();
    // The [] of a type.
    if (bracket == ']' && list.items.empty() && !list.shortened &&
        (list.key.isEmpty() || !list.text.isEmpty()))
        key_ = list.key;
    else
        add(std::move(list));
}

void LiteralParser::takeKey() {
    std::vector<Literal>& items = open_.back().items;
    afterName_ = false;
    if (items.empty() || items.back().isList() || !key_.isEmpty())
        return;
    key_ = items.back().key.isEmpty() ? items.back().text : items.back().key; // name: Type = value
    items.pop_back();
}

void LiteralParser::add(Literal item) {
    afterName_ = false;
    if (onLongList && open_.back().items.size() >= longList) {
        for (Literal& list : open_)
            list.shortened = true;
        onLongList(open_);
        open_.back().items.clear();
    }
    open_.back().items.push_back(std::move(item));
}

} // namespace puzzlebench
