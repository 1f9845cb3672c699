#include "solvers/core/base/text.h"
#include "solvers/core/model/draft.h"
#include "solvers/puzzles/equations/equation.h"

#include <QHash>
#include <QRegularExpression>

namespace puzzlebench::equations {
namespace {

/// The ASCII for the signs that word processors and East Asian keyboards produce.
char32_t plain(char32_t character) {
    if (character >= U'！' && character <= U'～')
        return character - U'！' + U'!';
    switch (character) {
    case U'−':
    case U'–':
        return '-';
    case U'×':
    case U'·':
        return '*';
    case U'÷':
        return '/';
    case U'□':
        return '?';
    default:
        return character;
    }
}

constexpr QStringView raisedDigits = u"⁰¹²³⁴⁵⁶⁷⁸⁹";

/// A ? is a box unless one of them is part of a word. Then each is a digit.
bool hidesDigits(const QStringList& texts) {
    static const QRegularExpression inWord(R"([\p{L}\p{M}\p{Nd}?？□][?？□]|[?？□][\p{L}\p{Nd}\[])");
    return std::ranges::any_of(texts, [](const QString& text) { return text.contains(inWord); });
}

/// Cuts one equation into tokens, and adds its unknowns to the system.
class Scanner {
public:
    Scanner(const QString& text, System& system, QHash<QString, int>& unknownOf, bool hiddenDigits)
        : text_(text), system_(system), unknownOf_(unknownOf), hiddenDigits_(hiddenDigits) {}

    std::vector<Token> scan() {
        std::vector<Token> tokens;
        while (at_ < text_.size()) {
            const qsizetype start = at_;
            if (QChar::isSpace(current())) {
                advance();
                continue;
            }
            if (raisedDigit() >= 0 || current() == U'⁻') {
                scanRaisedNumber(tokens);
                continue;
            }
            if (atTimes(tokens))
                tokens.push_back(times());
            else
                tokens.push_back(atPlace() ? word() : sign());
            tokens.back().start = start;
            tokens.back().length = at_ - start;
            if (system_.boxes > 0 && !system_.letters.isEmpty())
                fail(start, Tr::tr("boxes and letters do not mix; use one or the other, and * to multiply"));
        }
        return tokens;
    }

private:
    char32_t current() const {
        if (at_ + 1 < text_.size() && text_[at_].isHighSurrogate() && text_[at_ + 1].isLowSurrogate())
            return QChar::surrogateToUcs4(text_[at_], text_[at_ + 1]);
        return at_ < text_.size() ? plain(text_[at_].unicode()) : 0;
    }
    void advance() { at_ += QChar::requiresSurrogates(current()) ? 2 : 1; }
    bool atPlace() const {
        return QChar::isLetter(current()) || QChar::isDigit(current()) || (hiddenDigits_ && current() == '?');
    }
    /// A lone x after an operand cannot be a letter.
    bool atTimes(const std::vector<Token>& before) const {
        static const QRegularExpression lone(R"(\G[xX]\s+[\w?□(])",
                                             QRegularExpression::UseUnicodePropertiesOption);
        return !before.empty() &&
               (before.back().type == Token::Type::Operand || before.back().type == Token::Type::Close) &&
               lone.match(text_, at_).hasMatch();
    }
    Token times() {
        advance();
        return {Token::Type::Operator, '*'};
    }
    int raisedDigit() const {
        return at_ < text_.size() ? static_cast<int>(raisedDigits.indexOf(text_[at_])) : -1;
    }

    void scanRaisedNumber(std::vector<Token>& tokens) {
        const qsizetype start = at_;
        tokens.push_back({.type = Token::Type::Operator, .symbol = '^', .start = start, .length = 1});
        if (current() == U'⁻')
            tokens.push_back({.type = Token::Type::Operator, .symbol = '-', .start = at_++, .length = 1});
        Token number{.type = Token::Type::Operand, .start = at_};
        for (; raisedDigit() >= 0; advance())
            number.places.push_back({.digit = raisedDigit()});
        if (number.places.empty())
            fail(start, Tr::tr("a raised minus needs raised digits after it"));
        number.length = at_ - number.start;
        tokens.push_back(number);
    }

    /// The same letter or label is the same unknown, and each bare ? is a new one.
    int unknownFor(const QString& name) {
        if (name == "?" || !unknownOf_.contains(name)) {
            unknownOf_.insert(name, static_cast<int>(system_.letters.size()));
            system_.letters.append(name);
        }
        return unknownOf_.value(name);
    }

    QString label() {
        static const QRegularExpression form(R"(\G\[\d{1,3}\])");
        const QString written = form.match(text_, at_).captured();
        at_ += written.size();
        return written;
    }

    Token word() {
        Token token{Token::Type::Operand};
        while (atPlace()) {
            const qsizetype start = at_;
            const char32_t first = current();
            advance();
            if (QChar::isDigit(first)) {
                token.places.push_back({.digit = QChar::digitValue(first)});
                continue;
            }
            if (first == '?') {
                token.places.push_back({unknownFor('?' + label())});
                continue;
            }
            while (QChar::isMark(current()))
                advance();
            token.places.push_back({unknownFor(canonicalLetter(text_.sliced(start, at_ - start)))});
        }
        return token;
    }

    Token sign() {
        const qsizetype start = at_;
        const char32_t character = current();
        const auto symbol = static_cast<char>(character);
        advance();
        switch (character) {
        case '?':
            return {.type = Token::Type::Operand, .places = {{system_.boxes++}}};
        case '*':
            if (current() != '*')
                return {Token::Type::Operator, symbol};
            advance();
            return {Token::Type::Operator, '^'};
        case '+':
        case '-':
        case '/':
        case '^':
            return {Token::Type::Operator, symbol};
        case '=':
            if (current() == '=')
                advance();
            return {Token::Type::Relation, symbol};
        case '<':
        case '>':
            if (current() == '=' || current() == '>')
                fail(start,
                     Tr::tr("%1 is not a comparison; use =, < or >").arg(quoted(text_.sliced(start, 2))));
            return {Token::Type::Relation, symbol};
        case '(':
            return {Token::Type::Open, symbol};
        case ')':
            return {Token::Type::Close, symbol};
        case '.':
        case ',':
            fail(start, Tr::tr("%1 cannot stand here; write a thousand as 1000, and a half as 1 / 2")
                            .arg(quoted(text_.sliced(start, 1))));
        default:
            fail(start, Tr::tr("%1 is not a box, a letter, a digit or one of + - * / ^ ( ) = < >")
                            .arg(quoted(text_.sliced(start, at_ - start))));
        }
    }

    [[noreturn]] void fail(qsizetype position, const QString& cause) const {
        failAt(system_.equations.size(), position, cause);
    }

    const QString& text_;
    System& system_;
    /// By letter. Their number is checked only after parsing, so there may be thousands.
    QHash<QString, int>& unknownOf_;
    bool hiddenDigits_;
    qsizetype at_ = 0;
};

/// Recursive descent: a side is a sum of products of powers.
class Parser {
public:
    Parser(Equation& equation, qsizetype index) : equation_(equation), index_(index) {}

    void parseSides() {
        if (equation_.tokens.empty())
            Fields::fail("equations", Tr::tr("equation %1 is empty").arg(index_ + 1));
        side();
        while (const char relation = take("=<>")) {
            equation_.relations.push_back(relation);
            side();
        }
        if (!atEnd())
            failAtLeftover();
        if (equation_.relations.empty())
            Fields::fail("equations", Tr::tr("equation %1 compares nothing: %2 needs =, < or >")
                                          .arg(index_ + 1)
                                          .arg(quoted(equation_.text.trimmed())));
    }

private:
    bool atEnd() const { return next_ == equation_.tokens.size(); }
    const Token& token() const { return equation_.tokens[next_]; }
    QString written(const Token& piece) const {
        return quoted(equation_.text.sliced(piece.start, piece.length));
    }

    /// Takes the next token if it is one of these symbols.
    char take(std::string_view symbols) {
        if (atEnd() || symbols.find(token().symbol) == std::string_view::npos)
            return 0;
        return equation_.tokens[next_++].symbol;
    }
    void append(char operation) { equation_.sides.back().program.push_back(operation); }
    void push(const std::vector<Place>& operand) {
        equation_.sides.back().operands.push_back(operand);
        append(0);
    }

    void side() {
        equation_.sides.emplace_back();
        sum(0);
    }

    void sum(int depth) {
        product(depth);
        while (const char operation = take("+-")) {
            product(depth);
            append(operation);
        }
    }

    void product(int depth) {
        signedFactor(depth);
        while (const char operation = take("*/")) {
            // A root would seldom be a fraction, and so could not be worked out exactly.
            if (operation == '/' && exponents_ > 0)
                failAt(index_, equation_.tokens[next_ - 1].start,
                       Tr::tr("an exponent cannot hold a division; write A ^ (1 / 2) = B as A = B ^ 2"));
            signedFactor(depth);
            append(operation);
        }
    }

    void signedFactor(int depth) {
        if (!take("-")) {
            power(depth);
            return;
        }
        equation_.tokens[next_ - 1].type = Token::Type::Sign;
        push({});
        power(depth);
        append('-');
    }

    /// From right to left, and before a minus sign: -2 ^ 3 ^ 2 is -(2 ^ (3 ^ 2)).
    void power(int depth) {
        factor(depth);
        if (!take("^"))
            return;
        if (++exponents_ > deepestBrackets)
            failAt(index_, equation_.tokens[next_ - 1].start,
                   Tr::tr("powers are past the limit of %1 deep").arg(deepestBrackets));
        signedFactor(depth);
        --exponents_;
        append('^');
    }

    void factor(int depth) {
        if (atEnd())
            failAt(index_, equation_.tokens.back().start,
                   Tr::tr("a box, a word or a number must follow %1").arg(written(equation_.tokens.back())));
        const Token& first = equation_.tokens[next_++];
        if (first.type == Token::Type::Operand) {
            push(first.places);
            return;
        }
        if (first.type != Token::Type::Open)
            failAt(index_, first.start,
                   Tr::tr("a box, a word or a number must come before %1").arg(written(first)));
        if (depth == deepestBrackets)
            failAt(index_, first.start,
                   Tr::tr("brackets are past the limit of %1 deep").arg(deepestBrackets));
        sum(depth + 1);
        if (take(")"))
            return;
        if (atEnd() || token().type == Token::Type::Relation)
            failAt(index_, first.start, Tr::tr("this \"(\" is never closed; add a \")\""));
        failAtLeftover();
    }

    [[noreturn]] void failAtLeftover() const {
        failAt(index_, token().start,
               token().type == Token::Type::Close
                   ? Tr::tr("this \")\" closes no \"(\"")
                   : Tr::tr("an operator is missing before %1").arg(written(token())));
    }

    Equation& equation_;
    qsizetype index_;
    std::size_t next_ = 0;
    /// How many exponents the next token stands in.
    int exponents_ = 0;
};

} // namespace

void failAt(qsizetype equation, qsizetype position, const QString& cause) {
    Fields::fail("equations",
                 Tr::tr("equation %1, character %2: %3").arg(equation + 1).arg(position + 1).arg(cause));
}

QString canonicalLetter(const QString& letter) {
    // Full case mapping would turn ß into two letters.
    const QList<uint> characters = letter.normalized(QString::NormalizationForm_C).toUcs4();
    QString result;
    for (const char32_t character : characters)
        result += QChar::fromUcs4(QChar::toUpper(QChar::toCaseFolded(plain(character))));
    return result;
}

System parse(const QStringList& texts) {
    System system;
    QHash<QString, int> unknownOf;
    const bool hiddenDigits = hidesDigits(texts);
    for (const QString& text : texts) {
        Equation equation{text, Scanner(text, system, unknownOf, hiddenDigits).scan()};
        Parser(equation, std::ssize(system.equations)).parseSides();
        std::vector<bool> seen(system.unknowns());
        for (const Token& token : equation.tokens)
            for (const Place& place : token.places)
                if (place.unknown != noUnknown && !seen[place.unknown]) {
                    seen[place.unknown] = true;
                    equation.unknowns.push_back(place.unknown);
                }
        system.equations.push_back(std::move(equation));
    }
    // In 3x? = 12, nobody means a word of three places.
    static const QRegularExpression times(R"((?<=[\d?□])x(?=[\d?□]))");
    const auto isLetter = [](const QString& name) { return !name.startsWith('?'); };
    if (hiddenDigits && std::ranges::count_if(system.letters, isLetter) == 1)
        for (qsizetype index = 0; index < texts.size(); ++index)
            if (const qsizetype at = texts[index].indexOf(times); at >= 0)
                failAt(index, at, Tr::tr("write * to multiply, or a capital X for a letter"));
    return system;
}

} // namespace puzzlebench::equations
