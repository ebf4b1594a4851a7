#pragma once

#include "puzzle/cell.h"

#include <vector>

namespace sudokucam::puzzle {

/// The line between a cell and the next one to its right or below it.
struct Edge {
    Cell from;
    Cell to;

    [[nodiscard]] bool isUpright() const { return from.row() == to.row(); }
    bool operator==(const Edge&) const = default;
};

/// Those within a square, in reading order.
std::vector<Edge> edgesOfSquare(int side);

/// Cells that have been joined to each other, edge by edge.
class CellGroups {
public:
    explicit CellGroups(int side);

    void join(const Edge& edge);
    /// The first cell of its group.
    [[nodiscard]] Cell leaderOf(Cell cell) const;
    [[nodiscard]] int sizeOf(Cell cell) const { return sizes_[leaderOf(cell)]; }
    /// In the order of their leaders.
    [[nodiscard]] std::vector<std::vector<Cell>> all() const;

private:
    PerCell<Cell> leaders_; ///< An earlier cell of its group, or itself.
    PerCell<int> sizes_;
};

} // namespace sudokucam::puzzle
