// Text and marks meet in four planes: plane p is the set of cells whose digit has bit p. Eight cells at a
// time go between eight bytes and eight bits by one multiplication.

#include "solvers/puzzles/sudoku/search/tuned/marks.h"

#include <cstring>

namespace puzzlebench::sudoku::tuned {
namespace {

static_assert(std::endian::native == std::endian::little);

using Planes = std::array<CellSet, 4>;
/// The text, eight cells to a word.
using Octets = std::array<std::uint64_t, 11>;

constexpr std::uint64_t lowBits = 0x0101010101010101;

constexpr std::uint64_t gatherLowBits(std::uint64_t bytes) {
    return (bytes & lowBits) * 0x0102040810204080 >> 56;
}

constexpr auto spreadToBytes = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::uint64_t bits = 0; bits < table.size(); ++bits)
        for (int bit = 0; bit < 8; ++bit)
            table[bits] |= (bits >> bit & 1) << (8 * bit);
    return table;
}();

} // namespace

Marks Marks::fromText(const char* text) {
    Octets octets{};
    std::memcpy(octets.data(), text, cellCount);
    Planes planes;
#pragma GCC unroll 11
    for (std::size_t octet = 0; octet < octets.size(); ++octet)
        for (std::size_t plane = 0; plane < planes.size(); ++plane)
            planes[plane].words[octet / 8] |= gatherLowBits(octets[octet] >> plane) << (octet % 8 * 8);

    const auto holding = [&](int value) {
        CellSet cells = CellSet::all();
        for (std::size_t plane = 0; plane < planes.size(); ++plane)
            cells = value >> plane & 1 ? cells & planes[plane] : cells.without(planes[plane]);
        return cells;
    };
    const CellSet blanks = holding('0') | holding('.');
    Marks marks{};
#pragma GCC unroll 9
    for (int digit = 0; digit < digitCount; ++digit)
        marks.addAll(digit, holding(digit + 1) | blanks);
    return marks;
}

Text Marks::toText() const {
    Planes planes;
#pragma GCC unroll 9
    for (int digit = 0; digit < digitCount; ++digit)
        for (std::size_t plane = 0; plane < planes.size(); ++plane)
            if ((digit + 1) >> plane & 1)
                planes[plane] = planes[plane] | cellsOf(digit);

    Octets octets{};
#pragma GCC unroll 11
    for (std::size_t octet = 0; octet < octets.size(); ++octet) {
        octets[octet] = '0' * lowBits;
        for (std::size_t plane = 0; plane < planes.size(); ++plane)
            octets[octet] |= spreadToBytes[planes[plane].words[octet / 8] >> (octet % 8 * 8) & 0xff] << plane;
    }
    Text text;
    std::memcpy(text.data(), octets.data(), cellCount);
    return text;
}

} // namespace puzzlebench::sudoku::tuned
