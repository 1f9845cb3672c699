#pragma once

#include "solvers/counting/estimate.h"
#include "solvers/counting/shortcuts.h"
#include "solvers/puzzles/tiles/model/arrangement.h"
#include "solvers/puzzles/tiles/model/legend.h"
#include "solvers/puzzles/tiles/model/palette.h"
#include "solvers/puzzles/tiles/model/pins.h"
#include "solvers/puzzles/tiles/model/slots.h"

namespace puzzlebench::tiles {

/// Tiles that are equal, after turning where that is allowed. Methods place designs, never single tiles, so
/// what they count is pictures.
struct Design {
    /// Its tiles that are not pinned.
    std::vector<int> looseTiles;
    /// A set of tiles is one number, with a digit for each design that counts its copies. This is the worth
    /// of that digit. It has a meaning only up to Tiles::mostHalvedCells.
    std::uint64_t radix = 0;
    /// Its faces follow each other, each a quarter turn after the one before.
    int firstFace = 0;
    int faces = 0;

    int copies() const { return static_cast<int>(looseTiles.size()); }
};

/// One way that a design can lie. Turns that look alike are one face.
struct Face {
    Edges edges{};
    int design = 0;
    /// A byte for each edge's colour, then a bit for each edge of the rim's colour.
    std::uint64_t signature = 0;
};

/// What the rim and the neighbours ask of a cell, as a pattern of signatures.
struct Demand {
    std::uint64_t mask = 0;
    std::uint64_t wanted = 0;

    Colour on(Side side) const { return static_cast<Colour>(wanted >> 8 * side); }
    bool isMetBy(const Face& face) const { return (face.signature & mask) == wanted; }
};

struct Mismatch {
    int cell = 0;
    Side side = Top;
};

/// In the order of the options of the field `count`.
enum class Counting { Tiles, Pictures, Essential };

class Tiles : public Puzzle, public Shortcuts, public Estimator {
public:
    /// A set of tiles and a seam must each fit in 64 bits.
    static constexpr int mostHalvedCells = 64;

    explicit Tiles(const Fields& fields);

    const Grid& grid() const { return grid_; }
    const WrittenSet& written() const { return written_; }
    const Palette& palette() const { return palette_; }
    bool rotates() const { return rotates_; }
    /// A piece list was read, and nobody has yet said in which order its sides are written.
    bool previewsSides() const { return previewsSides_; }
    Counting counting() const { return counting_; }
    const std::vector<Pin>& pins() const { return pins_; }
    /// The field `board`, as it is written: a pin may ask for another tile than it lays.
    const Arrangement& arrangement() const { return arrangement_; }
    const Legend& legend() const { return legend_; }
    /// anyColour where the rim is free.
    Colour rim() const { return rim_; }
    /// The rim needs every edge of its colour, so none can face inwards.
    bool rimTakesAll() const { return rimTakesAll_; }

    const std::vector<Design>& designs() const { return designs_; }
    const std::vector<Face>& faces() const { return faces_; }
    /// Null where the cell holds no tile.
    const Face* faceIn(Value slot) const { return slot > 0 ? &faces_[slot - 1] : nullptr; }
    /// Only where tiles rotate.
    int turnedFace(int face, int turns) const;
    Edges edgesOf(int tile) const { return palette_.edgesOf(written_.tiles[tile]); }
    QString colourText(Colour colour) const { return written_.text(palette_.label(colour)); }
    /// The key of a colour in the legend, which a tail shares with its head.
    QString legendKey(Colour colour) const { return colourText(std::min(colour, facing(colour))).toUpper(); }
    Motif motifOf(Colour colour) const { return legend_.value(legendKey(colour)); }
    /// For people: its name, or else how it is written.
    QString colourName(Colour colour) const;
    int faceOf(const Pin& laid) const { return turnedFace(faceOfTile_[laid.tile], laid.turns); }
    LedgerSlots ledger() const { return {grid_.cells()}; }

    /// The colour that a touching edge must have. All matching between tiles goes through here.
    Colour facing(Colour colour) const { return palette_.facing(colour); }
    Demand demandOn(const Board& board, int cell) const;
    /// The faces that meet the demand on a cell. In a filled cell, only the one that lies there can.
    std::vector<int> facesFor(const Board& board, int cell) const;
    /// Edges that differ from the rim or from the edge they touch. A pair stands once for each tile.
    std::vector<Mismatch> mismatches(const Board& board) const;
    bool pinsClash() const { return !mismatches(start_).empty(); }
    /// The inner edges on which two tiles lie and match.
    int matchedEdges(const Board& board) const;
    /// Whether it shows the rim's colour wherever that cell needs it.
    bool keepsRim(int face, int cell) const;

    /// The start, with these tiles laid over it.
    Board boardOf(const std::vector<Pin>& laid) const;
    /// The tiles in the cells that a board fills, of which the pinned ones must hold their pins. Equal tiles
    /// are dealt out in order.
    std::vector<Pin> tilesOn(const Board& board) const;

    /// The cells without a pin, of those from one position of the filling order up to another.
    std::vector<int> openCells(int from, int to) const;
    /// The loose copies of each design.
    std::vector<int> stock() const;
    /// The tiles that stand for a half's set, rising. Of equal tiles, the first half has the first and the
    /// second half the last, so two sets that complete each other share none.
    std::vector<int> tilesIn(std::uint64_t tileSet, int half) const;

    Board start() const override { return start_; }
    QStringList rankMethods(Goal goal) const override;
    QString refusal(const Method& method) const override;
    QString describe(const Board& solution) const override;
    BigInt weight() const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;
    Traits traits() const override;
    QString name(QStringView what, Value value) const override;
    QJsonValue formValue(const Field& field) const override;
    QJsonValue normalValue(const Field& field) const override;
    std::vector<Option> formOptions(const Field& field) const override;

    double secondsToQuickSpace() const override;
    SpacePtr quickSpace(Monitor& monitor) const override;
    /// All pictures, where they are counted up to turning.
    std::optional<Superset> superset() const override;
    Estimate estimate(RunControl& control) const override;

private:
    void sortIntoDesigns();
    void addDesign(const Edges& edges);
    int faceWith(const Edges& edges) const;
    /// The colours in the bytes of a number, from the lowest.
    QString colourRun(std::uint64_t colours) const;
    QString demandText(const Demand& demand) const;

    Grid grid_;
    WrittenSet written_;
    Palette palette_;
    bool rotates_;
    bool previewsSides_;
    Counting counting_;
    std::vector<Pin> pins_;
    Arrangement arrangement_;
    Legend legend_;
    Colour rim_;
    bool rimTakesAll_ = false;
    std::vector<Design> designs_;
    std::vector<Face> faces_;
    std::vector<int> faceOfTile_;
    std::vector<std::array<int, 4>> neighbours_;
    /// The ways that equal tiles can swap places in any one picture.
    BigInt swaps_ = 1;
    Board start_;
};

/// The same puzzle with these fields changed.
std::shared_ptr<const Tiles> changed(const Tiles& tiles, const QJsonObject& changes);

/// The fields `rows` and `columns`.
Grid readGrid(const Fields& fields);

const Kind& kind();

} // namespace puzzlebench::tiles
