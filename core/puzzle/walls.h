#pragma once

#include "puzzle/edges.h"
#include "puzzle/layout.h"

namespace sudokucam::puzzle {

/// The thick lines within a square, as they are read or drawn. They need not make a layout.
struct Walls {
    /// None.
    explicit Walls(int side) : right(side), below(side) {}
    /// Those between its regions. It is no samurai.
    explicit Walls(const Layout& layout);

    PerCell<bool> right;
    PerCell<bool> below;

    [[nodiscard]] bool has(const Edge& edge) const { return (edge.isUpright() ? right : below)[edge.from]; }
    void set(const Edge& edge, bool isWall) { (edge.isUpright() ? right : below)[edge.from] = isWall; }
    /// The groups of cells that they close in, of whatever size.
    [[nodiscard]] std::vector<std::vector<Cell>> regions() const;
    bool operator==(const Walls&) const = default;
};

} // namespace sudokucam::puzzle
