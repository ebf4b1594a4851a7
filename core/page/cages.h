#pragma once

#include "digits/fine_print.h"
#include "digits/page_network.h"
#include "puzzle/board.h"
#include "puzzle/walls.h"

#include <optional>
#include <span>

namespace sudokucam::page {

/// For each of puzzle::edgesOfSquare: the log-odds that it separates two regions, or two cages.
using EdgeOdds = std::vector<float>;

/// The costs of each cell's sum, or nothing for a cell that was not read.
using SumOdds = puzzle::PerCell<std::optional<digits::SumCosts>>;

/// What was read of a killer's cage borders and sums, with the page upright.
struct CageOdds {
    EdgeOdds borders;
    SumOdds sums;

    /// Interpolates towards the odds of another view: a `share` of 0 keeps these, and 1 takes the other's.
    void blendIn(const CageOdds& other, float share);
};

SumOdds readSums(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, std::span<const puzzle::Cell> cells);

puzzle::Walls likeliestWalls(const EdgeOdds& odds, int side);

} // namespace sudokucam::page
