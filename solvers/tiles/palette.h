#pragma once

#include "solvers/core/draft.h"
#include "solvers/tiles/grid.h"

namespace puzzlebench::tiles {

/// A colour as it is written: a number, or the code of a capital letter.
using Label = int;
using Labels = std::array<Label, 4>;

inline constexpr QStringView classicLetters = u"RGBY";

enum class Notation { Letters, Numbers };

/// The fields `tiles` and `rim`, read but not yet numbered.
struct WrittenSet {
    Notation notation = Notation::Letters;
    std::vector<Labels> tiles;
    std::optional<Label> rim;

    static WrittenSet read(const Fields& fields, const Grid& grid);

    QString text(Label label) const;
    QJsonValue toJson(Label label) const;
    /// As the field `tiles` holds them.
    QJsonArray tilesToJson() const;
};

/// The colours of a set: R, G, B and Y first, the others in rising order.
class Palette {
public:
    static constexpr int mostColours = 64;

    explicit Palette(const WrittenSet& set);

    int size() const { return static_cast<int>(labels_.size()); }
    const std::vector<Label>& labels() const { return labels_; }
    Label label(Colour colour) const { return labels_[colour - 1]; }
    Colour colourOf(Label label) const;
    Edges edgesOf(const Labels& tile) const;

private:
    std::vector<Label> labels_;
};

} // namespace puzzlebench::tiles
