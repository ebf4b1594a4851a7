#pragma once

#include "puzzle/edges.h"
#include "puzzle/layout.h"

namespace sudokucam::puzzle {

/// The thick lines inside a square, as scanned or drawn. They need not enclose valid regions.
struct Walls {
    /// No walls.
    explicit Walls(int side) : right(side), below(side) {}
    /// The walls between the layout's regions. The layout must not be a samurai.
    explicit Walls(const Layout& layout);

    PerCell<bool> right;
    PerCell<bool> below;

    [[nodiscard]] bool has(const Edge& edge) const { return (edge.isUpright() ? right : below)[edge.from]; }
    void set(const Edge& edge, bool isWall) { (edge.isUpright() ? right : below)[edge.from] = isWall; }
    /// The groups of cells that the walls enclose, of any size.
    [[nodiscard]] std::vector<std::vector<Cell>> regions() const;
    bool operator==(const Walls&) const = default;
};

} // namespace sudokucam::puzzle
