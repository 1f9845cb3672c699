#include "ui/puzzles/equations/layout.h"

namespace puzzlebench::equations {
namespace {

constexpr double cellSide = 60;
constexpr double linePitch = 72;
constexpr double signWidth = 52;
constexpr double raisedWidth = 17;
constexpr double blockPadding = 10;
constexpr double labelWidth = 40;
constexpr double verdictWidth = 104;
constexpr QSizeF usualRoom(640, 500);

/// An equation laid out by itself, from the origin.
struct Setting {
    std::vector<Glyph> glyphs;
    QSizeF size;
    QRectF rule;
};

/// Whether this token is a ^ before a written number that ends its exponent. Unknowns keep their full cells.
bool raisesToNumber(const std::vector<Token>& tokens, std::size_t at) {
    const auto isPower = [&](std::size_t token) {
        return token < tokens.size() && tokens[token].symbol == '^';
    };
    const auto isWritten = [](const Place& place) { return place.unknown == noUnknown; };
    return isPower(at) && !isPower(at + 2) && tokens[at + 1].type == Token::Type::Operand &&
           std::ranges::all_of(tokens[at + 1].places, isWritten);
}

class Typesetter {
public:
    explicit Typesetter(const Equations& puzzle) : puzzle_(puzzle) {
        const qsizetype digits =
            std::max(puzzle.symbol(puzzle.lowest()).size(), puzzle.symbol(puzzle.highest()).size());
        unknownWidth_ = puzzle.isCryptarithm() ? 52 : std::max(cellSide, 14.0 * static_cast<double>(digits));
        double length = 0;
        for (const Equation& equation : puzzle.equations())
            for (const Token& token : equation.tokens)
                length += widthOf(token);
        lineWidth_ = std::max(usualRoom.width(), std::sqrt(length * linePitch * 1.3));
    }

    Setting set(int equation) const { return fitsColumns() ? inColumns() : inLines(equation); }

private:
    double widthOf(const Place& place) const { return place.unknown == noUnknown ? 24 : unknownWidth_ + 3; }

    double widthOf(const Token& token) const {
        if (token.type == Token::Type::Operator || token.type == Token::Type::Relation)
            return signWidth;
        double width = token.places.empty() ? 22 : 0;
        for (const Place& place : token.places)
            width += widthOf(place);
        return width;
    }

    /// Whether the puzzle is one sum of words, or one operation on two, as it is written on paper.
    bool fitsColumns() const {
        constexpr std::size_t mostWords = 20;
        constexpr std::size_t longestWord = 24;
        const std::vector<Token>& tokens = puzzle_.equations().front().tokens;
        if (!puzzle_.isCryptarithm() || puzzle_.equations().size() > 1 || tokens.size() < 5 ||
            tokens.size() > 2 * mostWords || tokens[tokens.size() - 2].type != Token::Type::Relation)
            return false;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const Token& token = tokens[at];
            const bool word = token.type == Token::Type::Operand && token.places.size() <= longestWord;
            const bool sign =
                at + 2 == tokens.size() || token.symbol == '+' ||
                (token.type == Token::Type::Operator && token.symbol != '^' && tokens.size() == 5);
            if (!(at % 2 == 0 ? word : sign))
                return false;
        }
        return true;
    }

    Setting inColumns() const {
        constexpr double ruleGap = 14;
        const std::vector<Token>& tokens = puzzle_.equations().front().tokens;
        const double pitch = unknownWidth_ + 5;
        double right = 0;
        for (const Token& token : tokens)
            right = std::max(right, signWidth + 8 + pitch * static_cast<double>(token.places.size()));
        Setting setting;
        double top = 0;
        for (const Token& token : tokens) {
            if (token.type == Token::Type::Relation) {
                setting.rule = {0, top + cellSide + ruleGap - 2, right, 3};
                top += ruleGap;
            }
            if (token.type != Token::Type::Operand) {
                top += linePitch;
                setting.glyphs.push_back({{0, top, signWidth, cellSide}, 0, &token});
            }
            double left = right - pitch * static_cast<double>(token.places.size());
            for (const Place& place : token.places) {
                setting.glyphs.push_back({{left, top, unknownWidth_, cellSide}, 0, &token, &place});
                left += pitch;
            }
        }
        setting.size = {right, top + cellSide};
        return setting;
    }

    /// Lines break before an operator, so that it stays with its operand, and inside a word only if they
    /// must.
    Setting inLines(int equation) const {
        const std::vector<Token>& tokens = puzzle_.equations()[equation].tokens;
        Setting setting;
        QPointF pen;
        const auto makeRoom = [&](double width) {
            if (pen.x() > 0 && pen.x() + width > lineWidth_)
                pen = {0, pen.y() + linePitch};
        };
        const auto add = [&](double width, const Token& token, const Place* place) {
            makeRoom(width);
            const double gap = place && place->unknown != noUnknown ? 1.5 : 0;
            setting.glyphs.push_back(
                {QRectF(pen, QSizeF(width, cellSide)).adjusted(gap, 0, -gap, 0), equation, &token, place});
            pen.rx() += width;
            setting.size = setting.size.expandedTo({pen.x(), pen.y() + cellSide});
        };
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const Token& token = tokens[at];
            if (raisesToNumber(tokens, at)) {
                const Token& exponent = tokens[++at];
                for (const Place& place : exponent.places) {
                    add(raisedWidth, exponent, &place);
                    setting.glyphs.back().rect.setHeight(cellSide / 2);
                    setting.glyphs.back().raised = true;
                }
                continue;
            }
            if (token.type == Token::Type::Operator || token.type == Token::Type::Relation)
                makeRoom(signWidth + widthOf(tokens[at + 1]));
            if (token.type != Token::Type::Operand)
                add(widthOf(token), token, nullptr);
            for (const Place& place : token.places)
                add(widthOf(place), token, &place);
        }
        return setting;
    }

    const Equations& puzzle_;
    double unknownWidth_;
    double lineWidth_;
};

/// Blocks of these heights run down one column and then the next. Returns the height of a column that makes
/// the whole come out largest.
double bestColumnHeight(const std::vector<double>& heights, double width) {
    double best = 0;
    double leastShrinking = std::numeric_limits<double>::max();
    double limit = 0;
    for (const double first : heights) {
        limit += first;
        double columns = 1;
        double filled = 0;
        double tallest = 0;
        for (const double height : heights) {
            if (filled > 0 && filled + height > limit) {
                ++columns;
                filled = 0;
            }
            tallest = std::max(tallest, filled += height);
        }
        const double shrinking =
            std::max({1.0, columns * width / usualRoom.width(), tallest / usualRoom.height()});
        if (shrinking <= leastShrinking) {
            leastShrinking = shrinking;
            best = limit;
        }
    }
    return best;
}

CellGrid trayFor(const Equations& puzzle, double width, double top) {
    constexpr int longestRow = 16;
    const auto numbers = static_cast<int>(puzzle.highest() - puzzle.lowest() + 1);
    const int rows = (numbers + longestRow - 1) / longestRow;
    const int columns = (numbers + rows - 1) / rows;
    const double pitch = width / std::max(columns, 13);
    return {rows, columns, QSizeF(pitch, pitch) * 0.88, pitch * 0.12,
            QPointF((width - pitch * (columns - 0.12)) / 2, top + pitch * 0.5)};
}

} // namespace

Layout::Layout(const Equations& puzzle, bool bare) {
    const Typesetter typesetter(puzzle);
    const double before = blockPadding + (bare ? 0 : labelWidth);
    const double after = blockPadding + (bare ? 0 : verdictWidth);
    const double gap = bare ? 0 : 10;
    std::vector<Setting> settings;
    std::vector<double> heights;
    double width = 0;
    for (int equation = 0; equation < std::ssize(puzzle.equations()); ++equation) {
        const Setting& setting = settings.emplace_back(typesetter.set(equation));
        width = std::max(width, before + setting.size.width() + after);
        heights.push_back(setting.size.height() + 2 * blockPadding + gap);
    }

    const double columnHeight = bestColumnHeight(heights, width + gap);
    std::vector<QPointF> corners;
    QPointF corner;
    for (const double height : heights) {
        if (corner.y() > 0 && corner.y() + height > columnHeight)
            corner = {corner.x() + width + gap, 0};
        corners.push_back(corner);
        corner.ry() += height;
        size = size.expandedTo({corner.x() + width, corner.y() - gap});
    }

    // Narrow equations stand in the middle of a page that leaves the tray room.
    const double pageWidth = bare ? size.width() : std::max({size.width(), size.height() * 0.9, 480.0}) + 4;
    const QPointF margin((pageWidth - size.width()) / 2, 2);
    for (std::size_t at = 0; at < settings.size(); ++at) {
        const QRectF frame(corners[at] + margin, QSizeF(width, heights[at] - gap));
        const QPointF origin = frame.topLeft() + QPointF(before, blockPadding);
        blocks.push_back({frame,
                          {frame.left() + 4, origin.y(), labelWidth, cellSide},
                          {frame.right() - verdictWidth - 2, frame.bottom() - blockPadding - cellSide,
                           verdictWidth - 4, cellSide},
                          settings[at].rule.translated(origin)});
        for (Glyph glyph : settings[at].glyphs) {
            glyph.rect.translate(origin);
            glyphs.push_back(glyph);
        }
    }
    tray = trayFor(puzzle, pageWidth, size.height());
    size = {pageWidth, (bare ? size.height() : tray.bounds().bottom()) + 4};
}

} // namespace puzzlebench::equations
