#include "solvers/puzzles/sudoku/formats/variants/forms.h"

#include "solvers/puzzles/sudoku/formats/variants/lz_string.h"
#include "solvers/puzzles/sudoku/formats/variants/readers.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

constexpr qsizetype longestJson = 2'000'000;

/// What stands before a form's payload, or at the start of its text.
struct Opening {
    VariantForm form;
    const char* name;
    QRegularExpression pattern;
};

const std::vector<Opening>& openings() {
    using enum VariantForm;
    const auto link = [](const char* pattern) {
        return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
    };
    static const std::vector<Opening> all{
        {SudokuPad, "SudokuPad",
         link(
             R"((?:sudokupad\.app|crackingthecryptic\.com)/(?:\S*?\?puzzleid=|sudoku/|puzzle/)?(?=\S)|sudokupad://(?:puzzle/)?|^(?=(?:fpuz(?:zles)?|scl|ctc)N4I))")},
        {Fpuzzles, "f-puzzles", link(R"(f-puzzles\.com/?\?(?:\S*?load=)?|^(?=(?-i)N4I[\w+/%]{8}))")},
        {SudokuMaker, "SudokuMaker", link(R"(sudokumaker\.app/?\?(?:\S*?puzzle=)?)")},
        {IssLink, "ISS", link(R"(Interactive-Sudoku-Solver/?(?:index\.html)?\?(?:(?:\S*?&)?q=)?)")},
        {IssString, "ISS",
         QRegularExpression(
             R"(^(?=(?:\.+[A-Z][a-z][A-Za-z]+\s*)*\.+(?:[A-Z][A-Za-z]*)?\s*~\s*[\w-]|(?:\.+[A-Z][a-z][A-Za-z]{3,}\s*)+\.?$))")},
        {NumberedKiller, "JSudoku", link(R"(^(?=\dx\d:d?:k:))")},
        {ArrowKiller, "killer",
         QRegularExpression(R"(^(?=(?:[^<>^]*[<>^]){8}.*$)(?=[0-9A-Za-j<>^v`',.]{70,90}$))")},
        {Unread, "Penpa+", link(R"(penpa-edit/?[?#])")},
        {Unread, "SumoCue", link(R"(^SumoCueV\d)")}};
    return all;
}

const Opening* openingOf(const QString& text) {
    // Each has a slash, a colon, a tilde or a capital, which most lines of a collection have not.
    if (std::ranges::none_of(text, [](QChar sign) {
            return sign == '/' || sign == ':' || sign == '~' || (sign >= '<' && sign <= 'Z');
        }))
        return nullptr;
    const auto found = std::ranges::find_if(
        openings(), [&](const Opening& opening) { return text.contains(opening.pattern); });
    return found == openings().end() ? nullptr : &*found;
}

QJsonObject unpack(const QString& escaped) {
    const QString payload = QUrl::fromPercentEncoding(escaped.toUtf8()).replace(' ', '+');
    const auto jsonIn = [](const QString& candidate) {
        return QJsonDocument::fromJson(expandLz(candidate, longestJson).value_or(QString()).toUtf8());
    };
    QJsonDocument json = jsonIn(payload);
    // Some sites make one slash of two.
    int triesLeft = 100;
    for (qsizetype at = payload.indexOf('/'); !json.isObject() && at >= 0 && triesLeft-- > 0;
         at = payload.indexOf('/', at + 1))
        json = jsonIn(QString(payload).insert(at, '/'));
    if (!json.isObject())
        throw InputError(Tr::tr("the link is damaged or cut off; copy all of it again, on one line"));
    return json.object();
}

Variant readEditorJson(const QJsonObject& json) {
    if (json["puzzle"]["cells"].isArray())
        return readSudokuMaker(json);
    if (!json["grid"].isArray())
        throw InputError(Tr::tr("it holds no grid"));
    return readFpuzzles(json);
}

[[noreturn]] void refuseShortLink() {
    throw InputError(
        Tr::tr("this short link holds no puzzle, only the key of one on a server; open it in a browser, and "
               "copy the long link of f-puzzles or SudokuMaker"));
}

Variant readSudokuPad(const QString& id) {
    static const QRegularExpression drawn(R"(^(?:(?:scl|ctc)N4I|scf\S{20}))");
    for (const QLatin1String prefix : {QLatin1String("fpuzzles"), QLatin1String("fpuz")})
        if (id.startsWith(prefix))
            return readEditorJson(unpack(id.sliced(prefix.size())));
    if (id.contains(drawn))
        throw InputError(Tr::tr("this link holds a picture of the puzzle and not its rules; ask for the link "
                                "of f-puzzles or SudokuMaker"));
    refuseShortLink();
}

Variant readIssLink(const QString& query) {
    static const QRegularExpression end(R"([&#\s<>")\]])");
    const QString text =
        QUrl::fromPercentEncoding(query.section(end, 0, 0).replace('+', ' ').toUtf8()).trimmed();
    const auto form = variantFormOf(text);
    if (form == VariantForm::NumberedKiller || form == VariantForm::ArrowKiller)
        return form == VariantForm::ArrowKiller ? readArrowKiller(text) : readNumberedKiller(text);
    if (!text.isEmpty() && form != VariantForm::IssString)
        throw InputError(Tr::tr("this link holds no puzzle in a form that is read"));
    return readIss(text);
}

Variant readForm(VariantForm form, const QString& rest) {
    switch (form) {
    case VariantForm::SudokuPad:
        return readSudokuPad(rest);
    case VariantForm::IssLink:
        return readIssLink(rest);
    case VariantForm::IssString:
        return readIss(rest);
    case VariantForm::NumberedKiller:
        return readNumberedKiller(rest);
    case VariantForm::ArrowKiller:
        return readArrowKiller(rest);
    default:
        if (rest.isEmpty() || rest.startsWith("id="))
            refuseShortLink();
        return readEditorJson(unpack(rest));
    }
}

Entry entryOf(const QString& name, qint64 line, const std::function<Variant()>& read) {
    try {
        return {.draft = {.fields = read().fields()}, .line = line, .oneOfMany = true};
    } catch (const InputError& error) {
        return {.line = line, .error = InputError(name + ": " + error.cause(), line), .oneOfMany = true};
    }
}

/// How many more braces the text opens than it closes, outside its strings.
qsizetype bracesOpened(const QString& text) {
    static const QRegularExpression string(R"("(?:[^"\\]++|\\.)*+")");
    const QString bare = QString(text).remove(string);
    return bare.count('{') - bare.count('}');
}

} // namespace

std::optional<VariantForm> variantFormOf(const QString& text) {
    const Opening* opening = openingOf(text);
    return opening ? std::optional(opening->form) : std::nullopt;
}

Entry readVariant(const QString& text, qint64 line) {
    const Opening& opening = *openingOf(text.section('\n', 0, 0));
    if (opening.form == VariantForm::Unread)
        return {.line = line, .error = unreadForm(opening.name, line), .oneOfMany = true};
    const QString rest = opening.form == VariantForm::IssString
                             ? text
                             : text.sliced(opening.pattern.match(text).capturedEnd());
    return entryOf(opening.name, line, [&] { return readForm(opening.form, rest); });
}

bool continuesIss(const QString& text, const QString& next) {
    return (next.startsWith('~') || variantFormOf(next) == VariantForm::IssString) &&
           !(next.contains(".Shape~") && text.contains(".Shape~"));
}

std::optional<Entry> readVariantJson(const Line& first, TextSource& source) {
    static const QRegularExpression fpuzzles(
        R"re("grid"\s*:\s*\[\s*\[\s*\{\s*(?:\}|"(?:value|given\w*|region|c|\w+PencilMarks)"))re");
    static const QRegularExpression maker(R"("formatVersion"\s*:)");
    if (!first.text.trimmed().startsWith('{'))
        return std::nullopt;
    QString text = first.text;
    std::size_t lines = 0;
    for (qsizetype open = bracesOpened(text); open > 0 && text.size() < longestJson && source.peek(lines);
         ++lines) {
        open += bracesOpened(source.peek(lines)->text);
        text += '\n' + source.peek(lines)->text;
    }
    const bool isMaker = text.contains(maker) && text.contains("\"constraints\"");
    if (!isMaker && !(text.contains(fpuzzles) && text.contains("\"size\"")))
        return std::nullopt;
    for (; lines > 0; --lines)
        source.next();
    return entryOf(isMaker ? "SudokuMaker" : "f-puzzles", first.number, [&] {
        QJsonParseError error;
        const QByteArray bytes = text.toUtf8();
        const QJsonDocument json = QJsonDocument::fromJson(bytes, &error);
        if (error.error != QJsonParseError::NoError)
            throw InputError(Tr::tr("this is not valid JSON at line %1: %2")
                                 .arg(first.number + bytes.left(error.offset).count('\n'))
                                 .arg(error.errorString()));
        return readEditorJson(json.object());
    });
}

InputError unreadForm(const QString& name, qint64 line) {
    return InputError(Tr::tr("this puzzle is in the form of %1, which this version does not read").arg(name),
                      line);
}

InputError enclosedVariant(qint64 line) {
    return InputError(Tr::tr("a variant of f-puzzles, SudokuMaker or ISS is read only where it stands by "
                             "itself, and not inside other data"),
                      line);
}

} // namespace puzzlebench::sudoku
