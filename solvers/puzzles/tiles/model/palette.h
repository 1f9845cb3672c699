#pragma once

#include "solvers/core/model/draft.h"
#include "solvers/puzzles/tiles/model/grid.h"

namespace puzzlebench::tiles {

/// A colour as it is written: a number, or the code of a letter: a capital unless heads fit tails.
using Label = int;
using Labels = std::array<Label, 4>;

inline constexpr QStringView classicLetters = u"RGBY";
/// The order in which new colours get their letters.
inline constexpr QStringView freshLetters = u"RGBYOPCMLTXADEFHIJKNQSUVWZ";

enum class Notation { Letters, Numbers };

/// In the order of the options of the field `match`.
enum class Match { Same, Opposite };

/// The sides that a tile's four letters or numbers stand for.
using SideOrder = std::array<Side, 4>;
/// By compass points, as in "NESW".
QString sideLetters(const SideOrder& order);
/// "top, right, bottom, left".
QString sideWords(const SideOrder& order);

/// Where heads fit tails: the other letter case, or the other sign.
Label counterpart(Notation notation, Label label);
/// A small letter or a negative number.
bool isTail(Notation notation, Label label);

/// The fields `tiles`, `sides`, `match` and `rim`, read but not yet numbered.
struct WrittenSet {
    Notation notation = Notation::Letters;
    Match match = Match::Same;
    SideOrder order = sides;
    /// Clockwise from the top, whatever the order that they are written in.
    std::vector<Labels> tiles;
    std::optional<Label> rim;

    static WrittenSet read(const Fields& fields, const Grid& grid);

    QString text(Label label) const;
    QJsonValue toJson(Label label) const;
    /// As the field `tiles` holds them.
    QJsonArray tilesToJson() const;
};

/// The colours of a set: R, G, B and Y first, the others in rising order. Where heads fit tails,
/// each head is followed by its tail, even if only one of them is in use.
class Palette {
public:
    static constexpr int mostColours = 64;

    explicit Palette(const WrittenSet& set);

    int size() const { return static_cast<int>(labels_.size()); }
    const std::vector<Label>& labels() const { return labels_; }
    Label label(Colour colour) const { return labels_[colour - 1]; }
    /// The colour that a touching edge must have.
    Colour facing(Colour colour) const { return facing_[colour - 1]; }
    Colour colourOf(Label label) const;
    Edges edgesOf(const Labels& tile) const;

private:
    std::vector<Label> labels_;
    std::vector<Colour> facing_;
};

} // namespace puzzlebench::tiles
