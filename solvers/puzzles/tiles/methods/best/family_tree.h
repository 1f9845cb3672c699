#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace puzzlebench::tiles {

/// The choices that led to each board of a beam. Nearly all lines die out within a few generations, and are
/// then dropped.
class FamilyTree {
public:
    struct Link {
        std::uint32_t parent = 0;
        std::uint32_t choice = 0;
    };

    /// About, for each member of the latest generation.
    static constexpr double bytesPerMember = 300;

    /// The links are for the caller to fill in.
    std::span<Link> addGeneration(std::size_t members);
    /// The choices from the first generation to this member of the latest.
    std::vector<int> lineOf(std::size_t member) const;

private:
    void dropExtinctLines();

    std::vector<std::vector<Link>> generations_;
};

} // namespace puzzlebench::tiles
