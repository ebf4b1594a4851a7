#include "puzzle/edges.h"

namespace sudokucam::puzzle {

std::vector<Edge> edgesOfSquare(int side) {
    std::vector<Edge> edges;
    for (const Cell cell : cellsOfSquare(side)) {
        for (const Cell next : {Cell(cell.row(), cell.column() + 1), Cell(cell.row() + 1, cell.column())}) {
            if (next.row() < side && next.column() < side) {
                edges.push_back({cell, next});
            }
        }
    }
    return edges;
}

CellGroups::CellGroups(int side) : leaders_(side), sizes_(side) {
    std::ranges::copy(cellsOfSquare(side), leaders_.begin());
    std::ranges::fill(sizes_, 1);
}

void CellGroups::join(const Edge& edge) {
    const Cell first = std::min(leaders_[edge.from], leaders_[edge.to]);
    const Cell second = std::max(leaders_[edge.from], leaders_[edge.to]);
    if (first != second) {
        sizes_[first] += sizes_[second];
        std::ranges::replace(leaders_, second, first);
    }
}

} // namespace sudokucam::puzzle
