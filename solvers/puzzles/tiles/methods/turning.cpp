// Counting up to turning the board. Dividing by the number of turns would be wrong, since a picture that a
// turn maps to itself has fewer twins. Burnside's lemma mends that: the classes are the mean, over all turns,
// of the pictures that the turn leaves as they are.

#include "solvers/puzzles/tiles/methods/turning.h"

#include "solvers/counting/state_table.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

/// Counts the pictures that one turn leaves as they are. A tile is laid together with its images, and what
/// follows from the same tiles left and the same demands on the empty cells is counted once.
class SymmetricPictures {
public:
    SymmetricPictures(const Tiles& tiles, int turns, Monitor& monitor)
        : tiles_(tiles),
          turns_(turns),
          monitor_(monitor),
          board_(tiles.start()),
          left_(tiles.stock()),
          limbs_(StateTable::wordsFor(
              mpz_sizeinbase(BigInt(BigInt::factorial(cells() / 2 + 1) << (cells() + 2)).get_mpz_t(), 2) / 8 +
              1)),
          known_(keyNow().size(), limbs_, monitor) {}

    BigInt count() {
        // Only the middle cell has no image, so at most one design can have a copy to spare.
        const auto odd = std::ranges::count_if(left_, [&](int copies) { return copies % (4 / turns_) != 0; });
        return odd > cells() % 2 ? 0 : countFrom(0);
    }

private:
    int cells() const { return tiles_.grid().cells(); }

    BigInt countFrom(int position) {
        while (position < cells() && board_[tiles_.grid().cellAt(position)] != emptyCell)
            ++position;
        if (position == cells())
            return 1;
        const std::size_t records = known_.size();
        const std::size_t record = known_.findOrAdd(keyNow());
        BigInt pictures;
        if (record < records) {
            mpz_import(pictures.get_mpz_t(), limbs_, -1, sizeof(Word), 0, 0, known_.value(record).data());
            return pictures;
        }
        const int cell = tiles_.grid().cellAt(position);
        for (int face = 0; face < std::ssize(tiles_.faces()); ++face) {
            std::vector<int> laid;
            if (layWithImages(cell, face, laid))
                pictures += countFrom(position + 1);
            for (const int image : laid)
                board_[image] = emptyCell;
            left_[tiles_.faces()[face].design] += static_cast<int>(laid.size());
        }
        mpz_export(known_.value(record).data(), nullptr, -1, sizeof(Word), 0, 0, pictures.get_mpz_t());
        return pictures;
    }

    bool layWithImages(int cell, int face, std::vector<int>& laid) {
        monitor_.work();
        int& left = left_[tiles_.faces()[face].design];
        while (board_[cell] == emptyCell) {
            if (left == 0 || !tiles_.demandOn(board_, cell).isMetBy(tiles_.faces()[face]))
                return false;
            --left;
            board_[cell] = slotValue(face);
            laid.push_back(cell);
            cell = tiles_.grid().turnedCell(cell, turns_);
            face = tiles_.turnedFace(face, turns_);
        }
        return board_[cell] == slotValue(face);
    }

    /// Two numbers to a word: the copies left of each design, then the demand on each empty cell.
    std::vector<Word> keyNow() const {
        std::vector<Word> key((left_.size() + cells() + 1) / 2);
        std::size_t at = 0;
        const auto append = [&](Word number) {
            key[at / 2] |= number << at % 2 * 32;
            ++at;
        };
        for (const int copies : left_)
            append(copies);
        for (int cell = 0; cell < cells(); ++cell)
            append(board_[cell] == emptyCell ? tiles_.demandOn(board_, cell).wanted : 0);
        monitor_.work(cells() / 8);
        return key;
    }

    const Tiles& tiles_;
    int turns_;
    Monitor& monitor_;
    Board board_;
    std::vector<int> left_;
    std::size_t limbs_;
    StateTable known_;
};

} // namespace

bool isFirstOfItsTurns(const Tiles& tiles, const Board& picture) {
    const Grid& grid = tiles.grid();
    for (int turns = grid.leastTurn(); turns < 4; turns += grid.leastTurn())
        for (int position = 0; position < grid.cells(); ++position) {
            const int cell = grid.cellAt(position);
            const auto source = static_cast<int>(picture[grid.turnedCell(cell, 4 - turns)] - slotValue(0));
            const Value image = slotValue(tiles.turnedFace(source, turns));
            if (image < picture[cell])
                return false;
            if (image > picture[cell])
                break;
        }
    return true;
}

BigInt solutionsAmong(const BigInt& pictures, const Tiles& tiles, Monitor& monitor) {
    if (tiles.counting() != Counting::Essential || pictures == 0)
        return pictures;
    BigInt unmoved = pictures + SymmetricPictures(tiles, 2, monitor).count();
    // A quarter turn either way leaves the same pictures as they are.
    if (tiles.grid().leastTurn() == 1)
        unmoved += 2 * SymmetricPictures(tiles, 1, monitor).count();
    return unmoved * tiles.grid().leastTurn() / 4;
}

} // namespace puzzlebench::tiles
