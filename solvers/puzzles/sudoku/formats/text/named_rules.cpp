#include "solvers/puzzles/sudoku/formats/text/named_rules.h"

#include "solvers/core/base/text.h"

#include <QRegularExpression>

#include <array>

namespace puzzlebench::sudoku {
namespace {

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Whether the text has no words but those that go with the name of a rule without changing it.
bool saysNothingElse(QString text) {
    static const QRegularExpression filler = anyCase(
        R"(\b(?:sudokus?|puzzles?|grids?|games?|rules?|constraints?|variants?|type|mode|name|title|with|and|)"
        R"(plus|is|has|both|two|an?|the|true|yes|on|extra|also|too|apply|applies|very|easy|medium|hard|expert|)"
        R"(classic|standard|normal|plain|regular|usual|none|default|vanilla)\b|\bno\.)");
    static const QRegularExpression letter(R"(\p{L})");
    return !text.remove(filler).contains(letter);
}

struct RuleWords {
    std::array<std::pair<const char*, QRegularExpression>, 4> names{
        {{"anti-knight", anyCase(R"(anti\W?knights?)")},
         {"anti-king", anyCase(R"(anti\W?kings?\b)")},
         {"windoku", anyCase(R"(windoku|hyper\W?sudoku)")},
         {"diagonals", anyCase(R"(sudoku\W?x\b(?!-\w)|\bx\W?sudoku|diagonal\W?sudoku)")}}};
    QRegularExpression diagonal = anyCase(R"(\bdiagonals?\b)");
    QRegularExpression jigsaw = anyCase("jigsaw|irregular|squiggly|nonomino");
    QRegularExpression classic = anyCase(R"(\b(?:classic|standard|normal|plain|regular)\b)");
    /// A rule when alone, and part of a name among other words.
    QRegularExpression vague = anyCase(R"(\b(?:x(?!\s*[=:])|nc|ak|hyper|knights?|kings?|windows?)\b)");
    QRegularExpression label = anyCase(R"(^\W*(?:extra )?(?:rules?|ruleset|variants?|constraints?)\s*[:=])");
    /// Rules that cannot be applied from their name alone.
    QRegularExpression other = anyCase(
        R"(killer|\bcages?\b|thermo|\barrows?\b|kropki|sandwich|renban|whisper|palindrom|consecutive|)"
        R"(disjoint|\bodd\W?even|\beven\W?odd|greater\W?than|inequalit|futoshiki|samurai|\bxv\b|argyle|)"
        R"(asterisk|girandola|cent(?:er|re)\W?dot|extra\W?regions?|knight\W?s?\W?move|king\W?s\W?move|)"
        R"(\banti-\w)");
    /// Cells that are named one after another, a sum for each of several letters, or a long list of sums.
    QRegularExpression cages =
        anyCase(R"(\bsums?\W+(?:to\W+|of\W+)?\d|r\d+c\d+[\s,+<>~&]*r\d+c\d|\b[a-i][1-9][ ,+]+[a-i][1-9]\b|)"
                R"(\(\d, ?\d\)\W*\(\d,|(?:\b[a-z] ?[=:] ?\d\d?\b[ ,;]*){3}|(?:\b\d\d?[ ,;]+){19}\d)");
    /// What a sentence says of cells, where it states a rule and does not name it.
    QRegularExpression relation =
        anyCase(R"(\b(?:adjacent|neighbou?r\w*|orthogonal\w*|touch\w*|differ(?:s|ence)? (?:by|of)|adds? up|)"
                R"(sums? to|(?:is|are|be) (?:even|odd|prime|greater|larger|smaller|less|equal)|increas\w+|)"
                R"((?:shaded|grey|gray|marked|circled) (?:cells?|squares?))\b|^\W*r\d+c\d+ *(?:=|<|>|!=))");
    /// Where the words of an identifier meet.
    QRegularExpression joint = anyCase("(?-i:(?<=[a-z])(?=[A-Z]))|_");

    /// All of the above, since nearly every text has none, and a collection has a million texts.
    QRegularExpression any() const {
        QStringList patterns;
        for (const auto& [rule, name] : names)
            patterns.append(name.pattern());
        for (const auto* words :
             {&diagonal, &jigsaw, &classic, &vague, &label, &other, &cages, &relation, &joint})
            patterns.append(words->pattern());
        return anyCase(patterns.join('|'));
    }
};

} // namespace

NamedRules& NamedRules::operator+=(const NamedRules& more) {
    if (!any()) {
        words = more.words;
        line = more.line;
    }
    for (const QString& rule : more.rules)
        if (!rules.contains(rule))
            rules.append(rule);
    withoutRegions = withoutRegions ? withoutRegions : more.withoutRegions;
    unusable = unusable ? unusable : more.unusable;
    saysClassic |= more.saysClassic;
    return *this;
}

NamedRules NamedRules::inDoubt() const {
    if (!any())
        return {};
    const InputError doubt(
        Tr::tr("%1 could be a rule, and it is not clear which puzzles it is for; write it on "
               "the line of each, or use a .puzzle document")
            .arg(quoted(words)),
        line);
    return {.unusable = doubt, .words = words, .line = line};
}

NamedRules unusableRule(const QString& words, qint64 line) {
    const InputError error(
        Tr::tr("%1 could be a rule, which cannot be read from this text; remove it, or write "
               "the puzzle as a .puzzle document")
            .arg(quoted(words)),
        line);
    return {.unusable = error, .words = words, .line = line};
}

NamedRules rulesIn(const QString& text, qint64 line) {
    static const RuleWords words;
    static const QRegularExpression anyWord = words.any();
    static const QRegularExpression harmless =
        anyCase(R"(\S+://\S+|\d+ ?x ?\d+|(?:anti\W?)?diagonal\w*\W+(?:\w+\W+)?(?:symm|mirror|reflect)\w*|)"
                R"(symm\w*\W+(?:anti\W?|bi\W?)?diagonal\w*|(?:difficulty|level|rating)\W+killer)");
    static const QRegularExpression usualRules = anyCase(
        R"(^\W*(?:rules?\W+)?(?:fill|place|put|each|every)\b(?:\W+(?:fill|in|the|grid|with|so|that|each|)"
        R"(every|all|an?|and|of|to|from|through|rows?|columns?|box(?:es)?|blocks?|digits?|numbers?|must|)"
        R"(contains?|holds?|has|appears?|exactly|once|\d+(?:x\d+)?))+\W*$)");
    static const QRegularExpression denial =
        anyCase(R"(\b(?:no(?!\.)|not|non|without|false|off|or)\b|n't|\?)");
    if (text.isEmpty() || !text.contains(anyWord) || text.left(1000).contains(usualRules))
        return {};

    NamedRules named{.words = text.simplified(), .line = line, .saysClassic = text.contains(words.classic)};
    QString rest = text.left(10'000).replace(words.joint, " ").replace(harmless, " ");
    for (const auto& [rule, name] : words.names)
        if (rest.contains(name)) {
            named.rules.append(rule);
            rest.replace(name, " ");
        }
    if (rest.contains(words.jigsaw))
        named.withoutRegions =
            InputError(Tr::tr("%1 names a jigsaw, and no regions are given").arg(quoted(named.words)), line);
    rest.replace(words.jigsaw, " ");
    const bool otherRule =
        rest.contains(words.other) || text.contains(words.cages) || text.contains(words.relation);
    const bool diagonals = rest.contains(words.diagonal);
    const bool vague = rest.contains(words.vague);
    const bool clear = saysNothingElse(rest.replace(words.diagonal, " ").replace(words.vague, " "));
    if (otherRule || (clear ? vague : diagonals || text.contains(words.label)) ||
        (named.any() && rest.contains(denial)))
        return unusableRule(named.words, line);
    if (diagonals && !named.rules.contains("diagonals"))
        named.rules.append("diagonals");
    return named;
}

} // namespace puzzlebench::sudoku
