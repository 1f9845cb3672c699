#include "solvers/puzzles/tiles/model/puzzle.h"

#include "solvers/core/edits.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

constexpr int firstRimBit = 32;

constexpr std::uint64_t onSide(Side side, std::uint64_t colour) {
    return colour << 8 * side;
}

constexpr std::uint64_t rimBit(Side side) {
    return std::uint64_t{1} << (firstRimBit + side);
}

} // namespace

Grid readGrid(const Fields& fields) {
    const auto length = [&](const QString& name) {
        if (fields.json(name).isNull())
            Fields::fail(name, Tr::tr("the board's size is not known; set rows and columns, or begin a piece "
                                      "list with the line ROWS COLUMNS"));
        return static_cast<int>(fields.integer(name));
    };
    return {length("rows"), length("columns")};
}

std::shared_ptr<const Tiles> changed(const Tiles& tiles, const QJsonObject& changes) {
    return std::make_shared<const Tiles>(Fields(withChanges(tiles.draft(), changes)));
}

Tiles::Tiles(const Fields& fields)
    : Puzzle(fields),
      grid_(readGrid(fields)),
      written_(WrittenSet::read(fields, grid_)),
      palette_(written_),
      rotates_(fields.flag("rotate")),
      previewsSides_(fields.flag("previewSides")),
      counting_(static_cast<Counting>(fields.choice("count"))),
      pins_(readPins(fields, grid_)),
      arrangement_(readArrangement(fields, grid_)),
      legend_(readLegend(fields)),
      rim_(written_.rim ? palette_.colourOf(*written_.rim) : anyColour),
      neighbours_(grid_.cells()),
      start_(ledger().end()) {
    if (counting_ == Counting::Essential && !rotates_)
        Fields::fail("count",
                     Tr::tr("\"essential\" turns the whole board, so it needs rotate: allow turning"));
    if (counting_ == Counting::Essential && !pins_.empty())
        Fields::fail("count",
                     Tr::tr("\"essential\" turns the whole board, so it allows no pins: unpin all tiles"));
    sortIntoDesigns();
    for (const Pin& pin : pins_)
        start_[pin.cell] = slotValue(faceOf(pin));

    std::ptrdiff_t rimEdges = 0;
    for (int cell = 0; cell < grid_.cells(); ++cell) {
        rimEdges += std::ranges::count(edgesOf(cell), rim_);
        for (const Side side : sides)
            neighbours_[cell][side] = grid_.neighbour(cell, side);
    }
    rimTakesAll_ = rim_ != anyColour && rimEdges <= 2 * (grid_.rows + grid_.columns);
}

void Tiles::sortIntoDesigns() {
    for (int tile = 0; tile < grid_.cells(); ++tile) {
        const Edges edges = edgesOf(tile);
        const int face = faceWith(edges);
        if (face == std::ssize(faces_))
            addDesign(edges);
        faceOfTile_.push_back(face);
        if (std::ranges::count(pins_, tile, &Pin::tile) == 0)
            designs_[faces_[face].design].looseTiles.push_back(tile);
    }
    std::uint64_t radix = 1;
    for (Design& design : designs_) {
        design.radix = radix;
        radix *= design.copies() + 1;
        swaps_ *= BigInt::factorial(design.copies());
    }
}

void Tiles::addDesign(const Edges& edges) {
    const auto first = static_cast<int>(faces_.size());
    for (int turns = 0; turns == 0 || (rotates_ && turned(edges, turns) != edges); ++turns) {
        Face face{.edges = turned(edges, turns), .design = static_cast<int>(designs_.size())};
        for (const Side side : sides)
            face.signature |= onSide(side, face.edges[side]) | (face.edges[side] == rim_ ? rimBit(side) : 0);
        faces_.push_back(face);
    }
    designs_.push_back({.firstFace = first, .faces = static_cast<int>(faces_.size()) - first});
}

int Tiles::turnedFace(int face, int turns) const {
    const Design& design = designs_[faces_[face].design];
    return design.firstFace + (face - design.firstFace + turns) % design.faces;
}

int Tiles::faceWith(const Edges& edges) const {
    return static_cast<int>(std::ranges::find(faces_, edges, &Face::edges) - faces_.begin());
}

Demand Tiles::demandOn(const Board& board, int cell) const {
    Demand demand;
    for (const Side side : sides) {
        Colour wanted = rim_;
        if (const int neighbour = neighbours_[cell][side]; neighbour != Grid::outside) {
            const Face* face = faceIn(board[neighbour]);
            wanted = face ? facing(face->edges[opposite(side)]) : anyColour;
            demand.mask |= rimTakesAll_ ? rimBit(side) : 0;
        }
        demand.mask |= wanted == anyColour ? 0 : onSide(side, 0xFF);
        demand.wanted |= onSide(side, wanted);
    }
    return demand;
}

std::vector<int> Tiles::facesFor(const Board& board, int cell) const {
    const Demand demand = demandOn(board, cell);
    std::vector<int> fitting;
    for (int face = 0; face < std::ssize(faces_); ++face)
        if (demand.isMetBy(faces_[face]) && (board[cell] == emptyCell || board[cell] == slotValue(face)))
            fitting.push_back(face);
    return fitting;
}

std::vector<Mismatch> Tiles::mismatches(const Board& board) const {
    std::vector<Mismatch> found;
    for (int cell = 0; cell < grid_.cells(); ++cell) {
        const Face* face = faceIn(board[cell]);
        if (!face)
            continue;
        const Demand demand = demandOn(board, cell);
        for (const Side side : sides)
            if (demand.on(side) != anyColour && demand.on(side) != face->edges[side])
                found.push_back({cell, side});
    }
    return found;
}

int Tiles::matchedEdges(const Board& board) const {
    int matched = 0;
    for (int cell = 0; cell < grid_.cells(); ++cell)
        for (const Side side : {Right, Bottom}) {
            const int neighbour = neighbours_[cell][side];
            const Face* face = faceIn(board[cell]);
            const Face* other = neighbour == Grid::outside ? nullptr : faceIn(board[neighbour]);
            matched += face && other && facing(face->edges[side]) == other->edges[opposite(side)] ? 1 : 0;
        }
    return matched;
}

bool Tiles::keepsRim(int face, int cell) const {
    return rim_ == anyColour || std::ranges::all_of(sides, [&](Side side) {
               return neighbours_[cell][side] != Grid::outside || faces_[face].edges[side] == rim_;
           });
}

Board Tiles::boardOf(const std::vector<Pin>& laid) const {
    Board board = start_;
    for (const Pin& pin : laid)
        board[pin.cell] = slotValue(faceOf(pin));
    return board;
}

std::vector<Pin> Tiles::tilesOn(const Board& board) const {
    std::vector<Pin> laid = pins_;
    std::vector<int> taken(designs_.size());
    for (const int cell : openCells(0, grid_.cells())) {
        const Face* face = faceIn(board[cell]);
        if (!face || taken[face->design] == designs_[face->design].copies())
            continue;
        Pin pin{cell, designs_[face->design].looseTiles[taken[face->design]++]};
        while (slotValue(faceOf(pin)) != board[cell])
            ++pin.turns;
        laid.push_back(pin);
    }
    std::ranges::sort(laid, {}, &Pin::cell);
    return laid;
}

std::vector<int> Tiles::openCells(int from, int to) const {
    std::vector<int> cells;
    for (int position = from; position < to; ++position)
        if (const int cell = grid_.cellAt(position); start_[cell] == emptyCell)
            cells.push_back(cell);
    return cells;
}

std::vector<int> Tiles::stock() const {
    std::vector<int> copies(designs_.size());
    std::ranges::transform(designs_, copies.begin(), &Design::copies);
    return copies;
}

std::vector<int> Tiles::tilesIn(std::uint64_t tileSet, int half) const {
    std::vector<int> tiles;
    for (const Design& design : designs_) {
        const std::size_t copies = tileSet % (design.copies() + 1);
        const std::span loose(design.looseTiles);
        std::ranges::copy(half == 0 ? loose.first(copies) : loose.last(copies), std::back_inserter(tiles));
        tileSet /= design.copies() + 1;
    }
    std::ranges::sort(tiles);
    return tiles;
}

BigInt Tiles::weight() const {
    return counting_ == Counting::Tiles ? swaps_ : 1;
}

QJsonValue Tiles::formValue(const Field& field) const {
    if (field.name == "rim" && written_.rim)
        return written_.toJson(*written_.rim);
    if (field.name == "sides")
        return written_.notation == Notation::Numbers || written_.order != sides
                   ? QJsonValue(sideLetters(written_.order))
                   : QJsonValue(QJsonValue::Undefined);
    return Puzzle::formValue(field);
}

/// Neither the names of the colours nor the order in which sides are written makes another puzzle.
QJsonValue Tiles::normalValue(const Field& field) const {
    if (field.name == "sides")
        return {};
    if (field.name != "tiles" && field.name != "rim")
        return Puzzle::normalValue(field);
    std::vector<Colour> inOrderMet;
    const auto numberOf = [&](Colour colour) -> qint64 {
        if (std::ranges::count(inOrderMet, colour) == 0)
            inOrderMet.push_back(colour);
        return std::ranges::find(inOrderMet, colour) - inOrderMet.begin();
    };
    QJsonArray edges;
    for (int tile = 0; tile < grid_.cells(); ++tile)
        for (const Colour colour : edgesOf(tile))
            edges.append(numberOf(colour));
    if (field.name == "tiles")
        return edges;
    return rim_ == anyColour ? QJsonValue() : numberOf(rim_);
}

std::vector<Option> Tiles::formOptions(const Field& field) const {
    std::vector<Option> options = field.options;
    if (field.name == "rim")
        for (const Label label : palette_.labels())
            options.push_back(
                {written_.toJson(label), Tr::tr("Colour %1").arg(colourName(palette_.colourOf(label)))});
    return options;
}

} // namespace puzzlebench::tiles
