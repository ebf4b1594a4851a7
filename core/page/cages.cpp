#include "page/cages.h"

#include "puzzle/edges.h"

#include <algorithm>

namespace sudokucam::page {

using puzzle::Cell;

void CageOdds::blendIn(const CageOdds& other, float share) {
    digits::blend(borders, other.borders, share);
    for (const Cell cell : sums.cells()) {
        std::optional<digits::SumCosts>& own = sums[cell];
        if (const std::optional<digits::SumCosts>& others = other.sums[cell]; own && others) {
            digits::blend(*own, *others, share);
            std::ranges::transform(*own, own->begin(),
                                   [least = std::ranges::min(*own)](float cost) { return cost - least; });
        } else if (others) {
            own = others;
        }
    }
}

SumOdds readSums(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, std::span<const Cell> cells) {
    SumOdds sums(mesh.cells());
    for (const Cell cell : cells) {
        sums[cell] = digits::readSum(digits::closeUpOfSum(pyramid, mesh, {cell.column(), cell.row()}));
    }
    return sums;
}

puzzle::Walls likeliestWalls(const EdgeOdds& odds, int side) {
    puzzle::Walls walls(side);
    for (std::size_t index = 0; const puzzle::Edge& edge : puzzle::edgesOfSquare(side)) {
        walls.set(edge, odds[index++] >= 0);
    }
    return walls;
}

} // namespace sudokucam::page
