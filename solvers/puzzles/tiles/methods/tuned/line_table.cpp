#include "solvers/puzzles/tiles/methods/tuned/line_table.h"

#include <algorithm>
#include <bit>

namespace puzzlebench::tiles {

TileSets::TileSets(const Tiles& tiles) {
    for (const Design& design : tiles.designs()) {
        const auto copies = static_cast<TileSet>(design.copies());
        const auto width = static_cast<int>(std::bit_width(copies));
        const TileSet one = copies > 0 && bits_ < 64 ? TileSet{1} << bits_ : 0;
        oneOfDesign_.push_back(one);
        all_ += copies * one;
        if (copies > 1) {
            guards_ += one << width;
            bias_ += (one << width) - (copies + 1) * one;
            bits_ += width + 1;
        } else {
            singles_ += one;
            bits_ += width;
        }
    }
}

LineLayout::LineLayout(const Tiles& tiles)
    : tiles_(tiles),
      sets_(tiles),
      lineLength_(tiles.grid().lineLength()),
      colours_(tiles.palette().size() + 1) {
    AnchoredFaces faces(tiles, lineOrder(tiles.grid()));
    turnsSaved_ = faces.turnsSaved;
    facesAt_ = std::move(faces.byStop);
    const int cells = tiles.grid().cells();
    for (int position = 0; position < cells + lineLength_; ++position) {
        const bool inner = position >= lineLength_ && position < cells;
        seamColours_.push_back(inner ? coloursAfter(position - lineLength_) : std::vector{anyColour});
        if (position % lineLength_ == 0)
            colourings_.push_back({1});
        const auto colours = std::max<std::size_t>(1, seamColours_.back().size());
        colourings_.back().push_back(colourings_.back().back() * static_cast<double>(colours));
    }
}

std::vector<Colour> LineLayout::coloursAfter(int position) const {
    const Side down = tiles_.grid().towardsNextLine();
    std::vector<bool> asked(colours_);
    for (const int face : facesAt_[position])
        asked[tiles_.facing(tiles_.faces()[face].edges[down])] = true;
    std::vector<Colour> colours;
    for (const int face : facesAt_[position + lineLength_])
        if (const Colour shown = tiles_.faces()[face].edges[opposite(down)]; asked[shown]) {
            colours.push_back(shown);
            asked[shown] = false;
        }
    return colours;
}

double LineLayout::mostColourings() const {
    double most = 1;
    for (int seam = 0; seam < lines(); ++seam)
        most = std::max(most, colourings(seam));
    return most;
}

std::vector<LineLayout::Choice> LineLayout::choices(int line, int inLine) const {
    const Grid& grid = tiles_.grid();
    const int position = line * lineLength_ + inLine;
    const int cell = grid.cellAt(position);
    const bool pinned = std::ranges::count(tiles_.pins(), cell, &Pin::cell) > 0;
    std::vector<Choice> choices;
    for (const int number : facesAt_[position]) {
        const Face& face = tiles_.faces()[number];
        const auto onBothSides = [&](Side onwards) {
            const Side back = opposite(onwards);
            return std::array{grid.isInner(cell, back) ? face.edges[back] : anyColour,
                              grid.isInner(cell, onwards) ? tiles_.facing(face.edges[onwards]) : anyColour};
        };
        Choice choice{.tile = pinned ? 0 : sets_.oneOf(face.design),
                      .joints = onBothSides(grid.towardsNextCell())};
        bool fits = pinned || choice.tile != 0;
        for (const int side : {0, 1}) {
            const std::vector<Colour>& colours = seamColours_[position + side * lineLength_];
            const auto digit = std::ranges::find(colours, onBothSides(grid.towardsNextLine())[side]);
            fits &= digit != colours.end();
            choice.seams[side] = static_cast<std::uint32_t>(colourings(line + side, inLine)) *
                                 static_cast<std::uint32_t>(digit - colours.begin());
        }
        if (fits)
            choices.push_back(choice);
    }
    return choices;
}

double LineLayout::waysToFill(int line) const {
    std::vector<double> byJoint(colours_);
    byJoint[anyColour] = 1;
    for (int inLine = 0; inLine < lineLength_; ++inLine) {
        std::vector<double> longer(colours_);
        for (const Choice& choice : choices(line, inLine))
            longer[choice.joints[1]] += byJoint[choice.joints[0]];
        byJoint = std::move(longer);
    }
    return byJoint[anyColour];
}

LineTable::LineTable(const LineLayout& layout, int line, From from, Monitor& monitor, double bytesElsewhere)
    : sets_(layout.sets()), colours_(layout.colours()) {
    const int seam = line + from;
    const int cut = layout.lineLength() / 2;
    firstColourings_ = static_cast<std::uint32_t>(layout.colourings(seam, cut));

    using Halves = std::vector<Buckets<Filling>::Entry>;
    const auto extend = [&](Halves halves, int begin, int end, auto keyOf) {
        for (int inLine = begin; inLine < end; ++inLine) {
            std::vector<std::vector<LineLayout::Choice>> byJoint(colours_);
            for (const LineLayout::Choice& choice : layout.choices(line, inLine))
                byJoint[choice.joints[0]].push_back(choice);
            Halves longer;
            for (const auto& [key, half] : halves) {
                const TileSets::Room room = sets_.roomBeside(half.tiles);
                for (const LineLayout::Choice& choice : byJoint[half.joint])
                    if (room.holds(choice.tile))
                        longer.push_back({key + keyOf(choice.seams[from]),
                                          {half.tiles + choice.tile, half.beyond + choice.seams[1 - from],
                                           choice.joints[1]}});
                monitor.work();
                monitor.requireMemory(bytesElsewhere + bytes() +
                                      2.0 * sizeof(Halves::value_type) * static_cast<double>(longer.size()));
            }
            halves = std::move(longer);
        }
        return halves;
    };
    firstHalves_ = {firstColourings_, extend(Halves(1), 0, cut, std::identity())};

    Halves joints;
    for (std::uint32_t colour = 0; colour < colours_; ++colour)
        joints.push_back({colour, {.joint = static_cast<Colour>(colour)}});
    const auto keyOf = [&](std::uint32_t colouring) {
        return static_cast<std::uint32_t>(colouring / firstColourings_ * colours_);
    };
    secondHalves_ = {keyOf(static_cast<std::uint32_t>(layout.colourings(seam))),
                     extend(std::move(joints), cut, layout.lineLength(), keyOf)};
}

std::span<const LineTable::Filling> LineTable::fillings(std::uint32_t colouring, TileSet used,
                                                        std::vector<Filling>& scratch) const {
    const std::size_t secondKey = colouring / firstColourings_ * colours_;
    const TileSets::Room atFirst = sets_.roomBeside(used);
    std::size_t found = 0;
    for (const Filling first : firstHalves_[colouring % firstColourings_]) {
        if (!atFirst.holds(first.tiles))
            continue;
        const std::span<const Filling> seconds = secondHalves_[secondKey + first.joint];
        if (scratch.size() < found + seconds.size())
            scratch.resize(2 * (found + seconds.size()));
        Filling* const out = scratch.data();
        const TileSet sofar = used + first.tiles;
        const TileSets::Room room = sets_.roomBeside(sofar);
        // A misfit is overwritten instead of skipped, which leaves no branch to mispredict.
        for (const Filling& second : seconds) {
            out[found] = {sofar + second.tiles, first.beyond + second.beyond};
            found += room.holds(second.tiles) ? 1 : 0;
        }
    }
    return std::span(scratch).first(found);
}

} // namespace puzzlebench::tiles
