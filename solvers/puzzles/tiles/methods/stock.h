#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {

/// The tiles that a search has not placed yet.
class Stock {
public:
    Stock(const Tiles& tiles, Monitor& monitor)
        : faces_(tiles.faces()), monitor_(monitor), left_(tiles.stock()), fitting_(tiles.grid().cells()) {}

    /// The faces that meet a cell's demand: one for all the equal tiles that could show it. The list lasts
    /// until the same cell is asked about again.
    const std::vector<int>& fitting(int cell, Demand demand) {
        std::vector<int>& found = fitting_[cell];
        found.clear();
        for (const Face& face : faces_)
            if (demand.isMetBy(face) && left_[face.design] > 0)
                found.push_back(static_cast<int>(&face - faces_.data()));
        monitor_.work(std::ssize(faces_) / 64);
        return found;
    }

    /// For a guess's step: the faces that are left, but not among those that fit.
    Value rejected(const std::vector<int>& fitting) const {
        if (!monitor_.watched())
            return 0;
        std::vector<Value> others;
        for (int face = 0; face < std::ssize(faces_); ++face)
            if (left_[faces_[face].design] > 0 && !std::ranges::binary_search(fitting, face))
                others.push_back(slotValue(face));
        return asBits(others);
    }

    void take(int face) { --left_[faces_[face].design]; }
    void giveBack(int face) { ++left_[faces_[face].design]; }

private:
    const std::vector<Face>& faces_;
    Monitor& monitor_;
    std::vector<int> left_;
    std::vector<std::vector<int>> fitting_;
};

} // namespace puzzlebench::tiles
