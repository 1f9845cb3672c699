#include "solvers/puzzles/equations/puzzle.h"

#include "solvers/puzzles/equations/magnitude.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace puzzlebench::equations {
namespace {

System readSystem(const Fields& fields) {
    const QStringList texts = fields.texts("equations");
    if (const qsizetype characters = characterCount(texts.join("")); characters > mostCharacters)
        Fields::fail("equations", Tr::tr("%1 characters are past the limit of %2")
                                      .arg(grouped(characters), grouped(mostCharacters)));
    return parse(texts);
}

} // namespace

Equations::Equations(const Fields& fields)
    : Puzzle(fields),
      system_(readSystem(fields)),
      leadingZeros_(fields.flag("leadingZeros")),
      base_(static_cast<int>(fields.integer("base"))),
      hidden_(unknowns()),
      avoidsZero_(unknowns()),
      pins_(unknowns(), unfilled) {
    for (int unknown = 0; unknown < letters().size(); ++unknown)
        hidden_[unknown] = letters()[unknown].startsWith('?');
    readNumbers(fields);
    for (qsizetype index = 0; index < std::ssize(equations()); ++index) {
        if (isCryptarithm())
            checkWords(equations()[index], index);
        checkPowers(system_.equations[index], index);
    }
    readPins(fields);
}

void Equations::readNumbers(const Fields& fields) {
    const std::vector<qint64> range = fields.integers("numbers");
    const qint64 numbers = range[1] - range[0] + 1;
    if (numbers < 1)
        Fields::fail("numbers", Tr::tr("%1 is above %2; write the lowest first").arg(range[0]).arg(range[1]));
    if (numbers > mostNumbers)
        Fields::fail("numbers",
                     Tr::tr("%1 numbers are past the limit of %2").arg(grouped(numbers)).arg(mostNumbers));
    if (isCryptarithm()) {
        highest_ = base_ - 1;
        QStringList different = letters();
        const qsizetype hidden = different.removeIf([](const QString& name) { return name.startsWith('?'); });
        if (hidden > mostHiddenDigits)
            Fields::fail(
                "equations",
                Tr::tr("%1 hidden digits are past the limit of %2").arg(hidden).arg(mostHiddenDigits));
        if (different.size() > base_)
            Fields::fail("equations", Tr::tr("%1 different letters (%2) need %1 digits, and base %3 has %3; "
                                             "use fewer letters or a higher base, up to the limit of 36")
                                          .arg(different.size())
                                          .arg(quoted(different.join("")))
                                          .arg(base_));
        return;
    }
    base_ = 10;
    lowest_ = range[0];
    highest_ = range[1];
    if (unknowns() > mostNumbers)
        Fields::fail("equations",
                     Tr::tr("%1 boxes are past the limit of %2").arg(unknowns()).arg(mostNumbers));
    if (unknowns() > numbers)
        Fields::fail("numbers", Tr::tr("%1 boxes need %1 different numbers, and %2 to %3 are only %4")
                                    .arg(unknowns())
                                    .arg(lowest_)
                                    .arg(highest_)
                                    .arg(numbers));
}

void Equations::checkWords(const Equation& equation, qsizetype index) {
    for (const Token& token : equation.tokens) {
        const auto fail = [&](const QString& cause) {
            const QString word = quoted(equation.text.sliced(token.start, token.length));
            failAt(index, token.start, word + ' ' + cause);
        };
        for (const Place& place : token.places)
            if (place.digit >= base_)
                fail(Tr::tr("holds a %1, which is no digit of base %2").arg(place.digit).arg(base_));
        if (leadingZeros_ || token.places.size() < 2)
            continue;
        if (const Place& first = token.places.front(); first.unknown != noUnknown)
            avoidsZero_[first.unknown] = true;
        else if (first.digit == 0)
            fail(Tr::tr("starts with 0; drop the 0, or allow leadingZeros"));
    }
}

void Equations::checkPowers(Equation& equation, qsizetype index) const {
    equation.cost = equation.text.size();
    double bits = 0;
    for (const Side& side : equation.sides)
        bits += hasPower(side) ? mostBitsIn(side, base_, lowest_, highest_) : 0;
    if (bits > mostPowerDigits * std::log2(10))
        Fields::fail("equations", Tr::tr("equation %1: its powers could pass the limit of %2 digits")
                                      .arg(index + 1)
                                      .arg(grouped(mostPowerDigits)));
    equation.cost += std::llround(bits / 8);
}

std::vector<int> Equations::hiddenDigits() const {
    std::vector<int> hidden;
    for (int unknown = 0; unknown < unknowns(); ++unknown)
        if (isHidden(unknown))
            hidden.push_back(unknown);
    return hidden;
}

int Equations::holderOf(Value number, const Board& board) const {
    for (int unknown = 0; unknown < unknowns(); ++unknown)
        if (board[unknown] == number && !isHidden(unknown))
            return unknown;
    return noUnknown;
}

void Equations::readPins(const Fields& fields) {
    for (const Record& pin : fields.records("pins", {"box", "letter", "value"})) {
        const int unknown = pinnedUnknown(pin);
        const int value = pin.integer("value", static_cast<int>(lowest_), static_cast<int>(highest_));
        if (pins_[unknown] == value)
            continue;
        if (isPinned(unknown))
            pin.fail(Tr::tr("%1 is pinned to %2 already").arg(name(u"unknown", unknown)).arg(pins_[unknown]));
        if (const int holder = holderOf(value, pins_); holder != noUnknown && !isHidden(unknown))
            pin.fail(Tr::tr("%1 has the %2 already, and no number is used twice")
                         .arg(name(u"unknown", holder))
                         .arg(value));
        pins_[unknown] = value;
    }
}

int Equations::pinnedUnknown(const Record& pin) const {
    if (unknowns() == 0)
        pin.fail(Tr::tr("these equations have no box or letter to pin"));
    if (const std::vector<int> hidden = hiddenDigits(); !hidden.empty() && !pin.has("letter"))
        return hidden[pin.integer("box", 1, static_cast<int>(hidden.size())) - 1];
    if (pin.has(isCryptarithm() ? "box" : "letter"))
        pin.fail(isCryptarithm() ? Tr::tr(R"(these equations have letters, so name a "letter", not a "box")")
                                 : Tr::tr(R"(these equations have boxes, so name a "box", not a "letter")"));
    if (!isCryptarithm())
        return pin.integer("box", 1, unknowns()) - 1;
    const qsizetype letter = letters().indexOf(canonicalLetter(pin.text("letter")));
    if (letter < 0 || hidden_[letter])
        pin.fail(
            Tr::tr("%1 is not one of the letters %2").arg(quoted(pin.text("letter")), letters().join(", ")));
    return static_cast<int>(letter);
}

QString Equations::symbol(Value number) const {
    return QString::number(number, base_).toUpper();
}

QJsonArray Equations::toPins(const Board& board) const {
    QJsonArray pins;
    int boxes = 0;
    for (int unknown = 0; unknown < unknowns(); ++unknown) {
        const bool letter = isCryptarithm() && !isHidden(unknown);
        boxes += letter ? 0 : 1;
        if (board[unknown] == unfilled)
            continue;
        QJsonObject pin{{"value", static_cast<qint64>(board[unknown])}};
        if (letter)
            pin.insert("letter", letters()[unknown]);
        else
            pin.insert("box", boxes);
        pins.append(pin);
    }
    return pins;
}

QString Equations::spell(const Place& place, const Board& board) const {
    if (place.unknown == noUnknown)
        return symbol(place.digit);
    if (board[place.unknown] != unfilled)
        return symbol(board[place.unknown]);
    return isCryptarithm() ? letters()[place.unknown] : "?";
}

QString Equations::spell(const Equation& equation, const Board& board) const {
    QString line;
    bool afterOperator = false;
    for (const Token& token : equation.tokens) {
        const bool beforePower = &token != &equation.tokens.back() && (&token + 1)->symbol == '^';
        QString piece;
        for (const Place& place : token.places)
            piece += spell(place, board);
        if (token.type == Token::Type::Operator || token.type == Token::Type::Relation)
            line += QString(" %1 ").arg(token.symbol);
        else if (token.type != Token::Type::Operand)
            line += token.symbol;
        else
            line += (afterOperator || beforePower) && piece.startsWith('-') ? '(' + piece + ')' : piece;
        afterOperator = token.type == Token::Type::Operator || token.type == Token::Type::Sign;
    }
    return line;
}

QStringList Equations::rankMethods(Goal /*goal*/) const {
    return {"propagate", "permute", "brute"};
}

QString Equations::describe(const Board& solution) const {
    QStringList lines;
    for (const Equation& equation : equations())
        lines.append(spell(equation, solution));
    return lines.join("; ");
}

void Equations::conclude(Outcome& outcome) const {
    const auto hidden = std::ranges::count(hidden_, true);
    Value choices = highest_ - lowest_ + 1 - (unknowns() - hidden);
    BigInt fillings = 1;
    for (int unknown = 0; unknown < unknowns(); ++unknown)
        if (!isPinned(unknown))
            fillings *= isHidden(unknown) ? base_ : ++choices;
    if (hidden == 0 || hidden < unknowns())
        outcome.facts.push_back(
            {isCryptarithm() ? Tr::tr("Letters") : Tr::tr("Boxes"), grouped(unknowns() - hidden)});
    if (hidden > 0)
        outcome.facts.push_back({Tr::tr("Hidden digits"), grouped(hidden)});
    outcome.facts.push_back({Tr::tr("Ways to fill them"), brief(fillings, 12)});
}

QString Equations::conditions() const {
    QString text;
    if (isCryptarithm())
        text = (leadingZeros_ ? Tr::tr("Base %1; a word may start with 0.")
                              : Tr::tr("Base %1; no word starts with 0."))
                   .arg(base_);
    else
        text = Tr::tr("Numbers from %1 to %2; 6 + 7 and 7 + 6 count as two.").arg(lowest_).arg(highest_);
    if (const auto pinned = unknowns() - std::ranges::count(pins_, unfilled); pinned > 0)
        text += ' ' + Tr::tr("With %1.").arg(Tr::tr("%Ln pins", nullptr, pinned));
    return text;
}

QString Equations::name(QStringView what, Value value) const {
    if (what == u"unknown" && hidden_[value])
        return Tr::tr("hidden digit %1").arg(std::count(hidden_.begin(), hidden_.begin() + value + 1, true));
    if (what == u"unknown")
        return isCryptarithm() ? letters()[value] : Tr::tr("box %1").arg(value + 1);
    if (what == u"equation")
        return equations().size() == 1 ? Tr::tr("The equation") : Tr::tr("Equation %1").arg(value + 1);
    if (what == u"unused")
        return isCryptarithm() ? Tr::tr("%Ln unused digits", nullptr, value)
                               : Tr::tr("%Ln unused numbers", nullptr, value);
    if (what == u"set") {
        QStringList numbers;
        for (auto rest = std::bit_cast<std::uint64_t>(value); rest; rest &= rest - 1)
            numbers.append(QString::number(lowest_ + std::countr_zero(rest)));
        constexpr qsizetype mostNamed = 10;
        return '{' + numbers.mid(0, mostNamed).join(", ") + (numbers.size() > mostNamed ? ", …}" : "}");
    }
    return QString::number(value);
}

QJsonValue Equations::normalValue(const Field& field) const {
    if (field.name == "equations")
        return describe(Board(unknowns(), unfilled));
    return formValue(field).isUndefined() ? QJsonValue() : Puzzle::normalValue(field); // it has no bearing
}

QJsonValue Equations::formValue(const Field& field) const {
    // The base stays in view among boxes: words of many letters are refused until it is raised.
    if (field.name == (isCryptarithm() ? "numbers" : "leadingZeros"))
        return QJsonValue::Undefined;
    return Puzzle::formValue(field);
}

} // namespace puzzlebench::equations
