#include "puzzle/edges.h"
#include <algorithm>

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
    const auto [first, second] = std::minmax({leaderOf(edge.from), leaderOf(edge.to)});
    if (first != second) {
        sizes_[first] += sizes_[second];
        leaders_[second] = first;
    }
}

Cell CellGroups::leaderOf(Cell cell) const {
    while (leaders_[cell] != cell) {
        cell = leaders_[cell];
    }
    return cell;
}

std::vector<std::vector<Cell>> CellGroups::all() const {
    std::vector<std::vector<Cell>> groups;
    PerCell<std::size_t> places(leaders_.side());
    for (const Cell cell : leaders_.cells()) {
        places[cell] = leaders_[cell] == cell ? groups.size() : places[leaders_[cell]];
        (places[cell] == groups.size() ? groups.emplace_back() : groups[places[cell]]).push_back(cell);
    }
    return groups;
}

} // namespace sudokucam::puzzle
