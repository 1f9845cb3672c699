#pragma once

#include "solvers/core/base/big_int.h"

namespace puzzlebench {

__extension__ using Wide = unsigned __int128;

inline BigInt toBigInt(Wide number) {
    return (BigInt(static_cast<std::uint64_t>(number >> 64)) << 64) + static_cast<std::uint64_t>(number);
}

} // namespace puzzlebench
