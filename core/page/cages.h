#pragma once

#include "digits/cage_marks.h"
#include "page/walls.h"
#include <optional>
#include <span>

namespace sudokucam::page {

/// What a killer's marks say, with the page upright.
struct CageOdds {
    EdgeOdds borders;
    puzzle::PerCell<std::optional<digits::SumCosts>> sums; ///< Nothing for a cell that was not read.

    /// Moves a share of the way, 0 to 1, to the odds that another frame gives.
    void blendIn(const CageOdds& other, float share);
};

struct FoundCages {
    digits::Turn turn; ///< That sets the sums upright.
    CageOdds odds;
};

/// Whether cells have numbers in one corner, as a killer's do. The view is along the mesh.
bool showsSums(const FrontView& view, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh);

/// Nothing unless the page shows both sums and cages. The view is along the mesh.
std::optional<FoundCages> findCages(const FrontView& view, const mesh::Pyramid& pyramid,
                                    const mesh::Mesh& mesh);

/// The sums of some cells alone, where they are not hidden. The view is upright.
CageOdds readSums(const FrontView& view, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh,
                  std::span<const puzzle::Cell> cells);

/// The cells that the likelier reading of each edge leaves joined.
std::vector<std::vector<puzzle::Cell>> likeliestGroups(const EdgeOdds& odds, int side);

/// Paints out the outlines and the sums, which would be taken for digits and notes. The view is upright.
/// Returns the cells in which anything is left.
puzzle::PerCell<bool> eraseCageMarks(FrontView& view);

} // namespace sudokucam::page
