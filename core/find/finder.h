#pragma once

#include "find/finder_trace.h"
#include "find/ink_map.h"
#include "find/line_points.h"
#include "find/outlines.h"
#include "mesh/located_grid.h"

#include <functional>
#include <vector>

namespace sudokucam::find {

/// The parameters of one search of a picture.
struct SearchSettings {
    int pixelCount = 256'000; ///< Pixels in the ink map. A grid must be about 80 of them across to be found.
    mesh::Polarity polarity = mesh::Polarity::darkOnLight;
    int mostSnaps = 5; ///< Guesses that may fail mesh::snapToGrid before a finder gives up.
    int mostGrids = 8; ///< A finder stops once it has found one grid more than this.
    bool operator==(const SearchSettings&) const = default;
};

/// Finds grids in one picture after another, reusing its buffers.
class GridFinder {
public:
    /// Thresholds the picture. Call it before either finder, and keep the pyramid alive while they run.
    void prepare(const mesh::Pyramid& pyramid, const SearchSettings& settings);

    /// Both finders skip guesses that are centred in `known` or in a grid that they have just found.
    std::vector<mesh::LocatedGrid> findByHough(std::vector<mesh::Mesh> known, FinderTrace* trace = nullptr);
    std::vector<mesh::LocatedGrid> findByCells(std::vector<mesh::Mesh> known, FinderTrace* trace = nullptr);

private:
    class GridCollector;
    void searchBorder(const WhiteBorder& border, GridCollector& collector, FinderTrace* trace) const;
    void searchLines(std::span<const LinePoint> points, GridCollector& collector, FinderTrace* trace) const;

    const mesh::Pyramid* pyramid_ = nullptr;
    SearchSettings settings_;
    InkMap map_;
    Outlines outlines_;
};

/// Whether either mesh has its centre inside the other.
bool overlap(const mesh::Mesh& a, const mesh::Mesh& b);

} // namespace sudokucam::find
