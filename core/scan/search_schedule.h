#pragma once

#include "find/finder.h"
#include "scan/request.h"

#include <functional>
#include <optional>

namespace sudokucam::scan {

inline constexpr find::Search kUsualSearch;
inline constexpr find::Search kCoarseSearch{.pixelCount = 64'000};  ///< For blur, noise and thick lines.
inline constexpr find::Search kFineSearch{.pixelCount = 1'000'000}; ///< For small grids and faint lines.
inline constexpr find::Search kDarkModeSearch{.polarity = mesh::Polarity::lightOnDark};

/// Takes a grid, and says whether it was good enough to make another finder needless.
using GridTaker = std::function<bool(const mesh::LocatedGrid&)>;

/// Hands over each grid outside `known` that the chosen finder finds.
void runSearch(find::GridFinder& finder, const mesh::Pyramid& pyramid, const find::Search& search,
               Finder choice, const std::vector<mesh::Mesh>& known, const GridTaker& take);

/// Runs the finders over the whole picture for the debug layers' sake, if they ask for it.
std::optional<find::FinderTrace> traceSearch(find::GridFinder& finder, const mesh::Pyramid& pyramid,
                                             const find::Search& search, const Tracing& tracing);

} // namespace sudokucam::scan
