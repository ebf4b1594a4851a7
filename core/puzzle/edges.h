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

/// The inner edges of a square, in reading order.
std::vector<Edge> edgesOfSquare(int side);

/// Union-find over the cells of a square.
class CellGroups {
public:
    explicit CellGroups(int side);

    void join(const Edge& edge);
    /// The group's representative: its first cell in reading order.
    [[nodiscard]] Cell leaderOf(Cell cell) const;
    [[nodiscard]] int sizeOf(Cell cell) const { return sizes_[leaderOf(cell)]; }
    /// Every group, in the order of their first cells.
    [[nodiscard]] std::vector<std::vector<Cell>> all() const;

private:
    PerCell<Cell> leaders_; ///< Parent links: an earlier cell of the group, or the cell itself.
    PerCell<int> sizes_;
};

} // namespace sudokucam::puzzle
