// The different values so far stand in the order of their last appearances. A value's code is then the number
// of values behind it, and each appearance moves it to the end. The list is cut into blocks, so that whole
// blocks are counted at once.

#include "solvers/counting/hash_table.h"
#include "solvers/puzzles/compression/methods.h"
#include "solvers/puzzles/compression/transcript.h"

#include <cmath>

namespace puzzlebench::compression {
namespace {

class RecencyList {
public:
    struct Appearance {
        qint64 value = 0;
        int place = noPlace;
        qint64 behind = 0;
    };

    explicit RecencyList(int places) : blockSize_(static_cast<std::size_t>(std::sqrt(places)) + 1) {}

    void append(qint64 value, int place) {
        if (blocks_.empty() || blocks_.back().size() == blockSize_)
            blocks_.emplace_back();
        blocks_.back().emplace_back(value, place);
        blockOf_[value] = blocks_.size() - 1;
    }

    /// Without a place where the value is new.
    Appearance takeValue(qint64 value) {
        const auto found = blockOf_.find(value);
        if (found == blockOf_.end())
            return {value};
        qint64 behind = 0;
        for (const Block& later : std::span(blocks_).subspan(found->second + 1))
            behind += std::ssize(later);
        Block& block = blocks_[found->second];
        const auto entry = std::ranges::find(block, value, &Block::value_type::first);
        return take(block, entry, behind + (block.end() - entry) - 1);
    }

    Appearance takeWithBehind(qint64 behind) {
        auto block = blocks_.rbegin();
        qint64 inBlock = behind;
        for (; inBlock >= std::ssize(*block); ++block)
            inBlock -= std::ssize(*block);
        return take(*block, block->end() - 1 - inBlock, behind);
    }

    std::int64_t workOfMove() const { return static_cast<std::int64_t>(blockSize_) / 16 + 1; }

private:
    using Block = std::vector<std::pair<qint64, int>>;

    static Appearance take(Block& block, Block::iterator entry, qint64 behind) {
        const Appearance taken{entry->first, entry->second, behind};
        block.erase(entry);
        return taken;
    }

    std::size_t blockSize_;
    std::vector<Block> blocks_;
    HashTable<qint64, std::size_t> blockOf_;
};

} // namespace

Finding moveToEnd(const Compression& compression, Monitor& monitor) {
    constexpr double bytesInList = 32 + 2 * LastPlaces::bytesPerValue;
    monitor.requireMemory((Transcript::bytesPerValue + bytesInList) * compression.size());
    Transcript transcript(compression, monitor);
    RecencyList list(compression.size());
    for (int place = 0; const qint64 input : compression.sequence()) {
        RecencyList::Appearance last{-input};
        if (!compression.decodes())
            last = list.takeValue(input);
        else if (input >= 0)
            last = list.takeWithBehind(input);
        transcript.write(last.value, last.place == noPlace ? -last.value : last.behind, last.place);
        list.append(last.value, place++);
        monitor.setShare(place, compression.size());
        monitor.work(list.workOfMove());
    }
    return transcript.finish();
}

} // namespace puzzlebench::compression
