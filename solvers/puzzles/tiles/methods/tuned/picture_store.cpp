#include "solvers/puzzles/tiles/methods/tuned/picture_store.h"

#include <QtEndian>

#include <algorithm>
#include <cstring>

namespace puzzlebench::tiles {
namespace {

constexpr std::size_t picturesOnPage = 1024;
/// Past this, finding and sorting them all takes longer than anyone would wait for one.
constexpr std::int64_t mostStoredBytes = 512 << 20;

struct SortedPicture {
    /// Its first faces, which decide most comparisons without a visit to its page.
    std::uint64_t opening = 0;
    const std::uint8_t* faces = nullptr;
};

class KeptPictures : public SolutionSpace {
public:
    KeptPictures(const Tiles& tiles, std::vector<PictureStore::Page> pages, Monitor& monitor)
        : tiles_(tiles), cells_(tiles.grid().cells()), pages_(std::move(pages)) {
        sorted_.reserve(pages_.size() * picturesOnPage);
        for (const PictureStore::Page& page : pages_) {
            for (std::size_t at = 0; at < page.size(); at += cells_) {
                std::uint64_t opening = 0;
                std::memcpy(&opening, &page[at], std::min<std::size_t>(cells_, sizeof opening));
                sorted_.push_back({qFromBigEndian(quint64{opening}), &page[at]});
            }
            monitor.work(picturesOnPage);
        }
        std::ranges::sort(sorted_, [&](const SortedPicture& one, const SortedPicture& other) {
            monitor.work();
            return one.opening != other.opening ? one.opening < other.opening
                                                : std::memcmp(one.faces, other.faces, cells_) < 0;
        });
    }

    BigInt size() const override { return sorted_.size(); }

    Board at(BigInt rank, Monitor& /*monitor*/) const override {
        Board board = tiles_.start();
        for (int position = 0; position < cells_; ++position)
            board[tiles_.grid().cellAt(position)] = slotValue(sorted_[toUint64(rank)].faces[position]);
        return board;
    }

    std::vector<BigInt> frequencies(const Trait& trait, Monitor& monitor) const override {
        std::vector<std::int64_t> byPosition(cells_);
        for (const PictureStore::Page& page : pages_) {
            for (std::size_t at = 0; at < page.size(); at += cells_)
                for (int position = 0; position < cells_; ++position)
                    byPosition[position] += trait.covers(slotValue(page[at + position])) ? 1 : 0;
            monitor.work(picturesOnPage);
        }
        std::vector<BigInt> times(cells_);
        for (int position = 0; position < cells_; ++position)
            times[tiles_.grid().cellAt(position)] = byPosition[position];
        return times;
    }

private:
    const Tiles& tiles_;
    int cells_;
    std::vector<PictureStore::Page> pages_;
    std::vector<SortedPicture> sorted_;
};

} // namespace

PictureStore::PictureStore(const Tiles& tiles, int turnsSaved, const Monitor& monitor)
    : tiles_(tiles),
      whole_(monitor),
      cells_(tiles.grid().cells()),
      addsTurns_(turnsSaved > 1),
      pagesByThread_(monitor.threads()),
      mostBytes_(std::min(monitor.memoryAvailable() / 2, mostStoredBytes)) {
    if (!addsTurns_ && tiles.counting() != Counting::Essential)
        return;
    const Grid& grid = tiles.grid();
    for (int turns = grid.leastTurn(); turns < 4; turns += grid.leastTurn()) {
        Turn& turn = turns_.emplace_back();
        for (int position = 0; position < grid.cells(); ++position)
            turn.positions.push_back(grid.positionOf(grid.turnedCell(grid.cellAt(position), turns)));
        for (int face = 0; face < std::ssize(tiles.faces()); ++face)
            turn.faces.push_back(static_cast<std::uint8_t>(tiles.turnedFace(face, turns)));
    }
}

void PictureStore::add(int thread, const Picture& picture) {
    if (tiles_.counting() != Counting::Essential) {
        keep(thread, picture);
        for (const Turn& turn : turns_)
            keep(thread, turned(picture, turn));
        return;
    }
    Picture first = picture;
    for (const Turn& turn : turns_)
        first = std::min(first, turned(picture, turn));
    if (addsTurns_ || first == picture)
        keep(thread, first);
}

Picture PictureStore::turned(const Picture& picture, const Turn& turn) const {
    Picture image{};
    for (std::size_t position = 0; position < cells_; ++position)
        image[turn.positions[position]] = turn.faces[picture[position]];
    return image;
}

void PictureStore::keep(int thread, const Picture& picture) {
    std::vector<Page>& pages = pagesByThread_[thread];
    if (pages.empty() || pages.back().size() == picturesOnPage * cells_) {
        const std::int64_t bytes = bytes_ +=
            static_cast<std::int64_t>(picturesOnPage * (cells_ + sizeof(SortedPicture)));
        if (bytes > mostBytes_)
            throw MemoryLimit(Tr::tr("stopped at the limit of the pictures that are kept"));
        whole_.requireMemory(static_cast<double>(bytes));
        pages.emplace_back().reserve(picturesOnPage * cells_);
    }
    pages.back().insert(pages.back().end(), picture.data(), picture.data() + cells_);
}

SpacePtr PictureStore::close(Monitor& monitor) {
    monitor.beginPhase(shareOfFilling, 1);
    std::vector<Page> pages;
    for (std::vector<Page>& ofThread : pagesByThread_)
        std::ranges::move(ofThread, std::back_inserter(pages));
    return std::make_shared<const KeptPictures>(tiles_, std::move(pages), monitor);
}

} // namespace puzzlebench::tiles
