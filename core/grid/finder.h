#pragma once

#include "grid/finder_trace.h"
#include "grid/ink_map.h"
#include "grid/located_grid.h"
#include "grid/outlines.h"
#include "grid/voters.h"

#include <functional>
#include <vector>

namespace sudokucam::grid {

/// One look at a picture.
struct Search {
    int pixelCount = 256'000; ///< Of the ink map. Grids are found from about 80 of its pixels across.
    Polarity polarity = Polarity::darkOnLight;
    int mostSnaps = 5; ///< Guesses that each finder may check against the picture.
    bool operator==(const Search&) const = default;
};

/// Finds grids in one picture after another, reusing its buffers.
class GridFinder {
public:
    /// Thresholds the picture for either finder. The pyramid must outlive their use.
    void look(const Pyramid& pyramid, const Search& search);

    /// Both finders pass over guesses that are centred in `known` or in a grid that they have just found.
    std::vector<LocatedGrid> findByHough(std::vector<Mesh> known, FinderTrace* trace = nullptr);
    std::vector<LocatedGrid> findByCells(std::vector<Mesh> known, FinderTrace* trace = nullptr);

private:
    class Harvest;
    void searchLines(std::span<const Voter> voters, Harvest& harvest, FinderTrace* trace) const;

    const Pyramid* pyramid_ = nullptr;
    Search search_;
    InkMap map_;
    Outlines outlines_;
};

/// Whether either mesh has its centre inside the other.
bool overlap(const Mesh& a, const Mesh& b);

} // namespace sudokucam::grid
