#pragma once

#include "grid/finder.h"
#include "scan/request.h"

#include <functional>
#include <optional>

namespace sudokucam::scan {

inline constexpr grid::Search kUsualSearch;
inline constexpr grid::Search kCoarseSearch{.pixelCount = 64'000};  ///< For blur, noise and thick lines.
inline constexpr grid::Search kFineSearch{.pixelCount = 1'000'000}; ///< For small grids and faint lines.
inline constexpr grid::Search kDarkModeSearch{.polarity = grid::Polarity::lightOnDark};

/// Takes a grid, and says whether it was good enough to make another finder needless.
using GridTaker = std::function<bool(const grid::LocatedGrid&)>;

/// Hands over each grid outside `known` that the chosen finder finds.
void runSearch(grid::GridFinder& finder, const grid::Pyramid& pyramid, const grid::Search& search,
               Finder choice, const std::vector<grid::Mesh>& known, const GridTaker& take);

/// Runs the finders over the whole picture for the debug layers' sake, if they ask for it.
std::optional<grid::FinderTrace> traceSearch(grid::GridFinder& finder, const grid::Pyramid& pyramid,
                                             const grid::Search& search, const Tracing& tracing);

} // namespace sudokucam::scan
