#pragma once

#include "mesh/ridges.h"

#include <array>

namespace sudokucam::mesh {

struct Edge {
    float strength = 0;
    float strengthAtEnds = 0;
    float step = 0; ///< See Ridges::stepAt. The side of a tinted cell is a step, with or without a line.
    bool inView = false;
    bool present = false; ///< Clearly darker than the cells' middles are.
};

/// How much of a sudoku's ruling shows along a mesh.
class Ruling {
public:
    Ruling() = default;
    explicit Ruling(const Ridges& ridges);

    /// Bands -1 and 9 are the margins, where a sudoku's lines do not go on.
    [[nodiscard]] const Edge& edge(Axis axis, int line, int band) const {
        return edges_[static_cast<int>(axis)][band + 1][line];
    }

    /// Shares of the edges in view that are present.
    [[nodiscard]] float thickShare() const;
    [[nodiscard]] float thinShare() const;
    /// The share of the lines across one band that are present, or -1 if it is out of view.
    [[nodiscard]] float bandShare(Axis axis, int band) const;

    [[nodiscard]] float shareInView() const;

    /// The strength of the lines `phase` and `phase + 3` over that of the other inner ones.
    /// A sudoku has its thick lines at phase 3.
    [[nodiscard]] float emphasis(Axis axis, int phase) const;
    /// That at phase 3, on the axis where it is less.
    [[nodiscard]] float boxEmphasis() const;

    /// The median strength of the thick or the thin edges in view.
    [[nodiscard]] float typicalStrength(bool thick) const;

private:
    using Band = std::array<Edge, kLines>;
    template <typename Visit>
    void forEachEdge(Visit visit) const;
    [[nodiscard]] float presentShare(bool thick) const;
    void excuseMissingBorder();

    std::array<std::array<Band, kCells + 2>, 2> edges_{};
};

} // namespace sudokucam::mesh
