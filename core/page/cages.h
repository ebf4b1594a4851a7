#pragma once

#include "digits/fine_print.h"
#include "digits/page_network.h"
#include "puzzle/board.h"
#include "puzzle/walls.h"

#include <optional>
#include <span>

namespace sudokucam::page {

/// For each of puzzle::edgesOfSquare: nats for its parting two regions, or two cages.
using EdgeOdds = std::vector<float>;

/// Nothing for a cell that was not read.
using SumOdds = puzzle::PerCell<std::optional<digits::SumCosts>>;

/// What a killer's marks say, with the page upright.
struct CageOdds {
    EdgeOdds borders;
    SumOdds sums;

    /// Moves a share of the way, 0 to 1, to the odds that another view gives.
    void blendIn(const CageOdds& other, float share);
};

void blend(EdgeOdds& odds, const EdgeOdds& other, float share);

SumOdds readSums(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, std::span<const puzzle::Cell> cells);

/// By the likelier reading of each edge.
puzzle::Walls likeliestWalls(const EdgeOdds& odds, int side);

} // namespace sudokucam::page
