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
    Ruling() : edges_(indexOf(Axis::y, 0, cells_ + 1)) {}
    explicit Ruling(const Ridges& ridges);

    [[nodiscard]] int cells() const { return cells_; }
    [[nodiscard]] bool isThick(int line) const { return isThickLine(line, cells_); }

    /// The bands before the first and after the last are the margins, where a sudoku's lines do not go on.
    [[nodiscard]] const Edge& edge(Axis axis, int line, int band) const {
        return edges_[indexOf(axis, line, band)];
    }

    /// Shares of the edges in view that are present. Where every line counts as thick, both are the same.
    [[nodiscard]] float thickShare() const;
    [[nodiscard]] float thinShare() const;
    /// The share of the lines across one band that are present, or -1 if it is out of view.
    [[nodiscard]] float bandShare(Axis axis, int band) const;

    [[nodiscard]] float shareInView() const;

    /// The strength of the inner lines that lie `phase` past a thick one's place, over that of the others.
    [[nodiscard]] float emphasis(Axis axis, int phase) const;
    /// That at phase 0, on the axis where it is less.
    [[nodiscard]] float boxEmphasis() const;

    /// The median strength of the thick or the thin edges in view.
    [[nodiscard]] float typicalStrength(bool thick) const;

private:
    [[nodiscard]] int indexOf(Axis axis, int line, int band) const {
        return (static_cast<int>(axis) * (cells_ + 2) + band + 1) * (cells_ + 1) + line;
    }
    template <typename Visit>
    void forEachEdge(Visit visit) const;
    [[nodiscard]] float presentShare(bool thick) const;
    void excuseMissingBorder();

    int cells_ = kUsualCells;
    std::vector<Edge> edges_;
};

} // namespace sudokucam::mesh
