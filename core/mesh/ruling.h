#pragma once

#include "mesh/ridges.h"

#include <array>

namespace sudokucam::mesh {

struct Edge {
    float strength = 0;
    float strengthAtEnds = 0;
    float step = 0; ///< See Ridges::stepAt. The side of a tinted cell is a step, with or without a line.
    bool inView = false;
    bool present = false; ///< Clearly stronger than the clutter in the middles of the cells.
};

/// How strongly each edge of a mesh shows in the picture. See Ridges for the terms band, edge and strength.
class Ruling {
public:
    Ruling() : edges_(indexOf(Axis::y, 0, cells_ + 1)) {}
    explicit Ruling(const Ridges& ridges);

    [[nodiscard]] int cells() const { return cells_; }
    [[nodiscard]] bool isThick(int line) const { return isThickLine(line, cells_); }

    /// Bands -1 and cells() are the margins, into which a sudoku's lines do not continue.
    [[nodiscard]] const Edge& edge(Axis axis, int line, int band) const {
        return edges_[indexOf(axis, line, band)];
    }

    /// The share of the thick, or the thin, edges in view that are present. The two are equal for sizes in
    /// which every line counts as thick.
    [[nodiscard]] float thickShare() const;
    [[nodiscard]] float thinShare() const;
    /// The share of the lines across one band that are present, or -1 if the band is out of view.
    [[nodiscard]] float bandShare(Axis axis, int band) const;

    [[nodiscard]] float shareInView() const;

    /// How many times stronger the inner lines `phase` cells past a box border are than the other lines.
    [[nodiscard]] float emphasis(Axis axis, int phase) const;
    /// The emphasis of the box borders themselves (phase 0), on the weaker axis.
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
    void ignoreMissingBorder();

    int cells_ = kUsualCells;
    std::vector<Edge> edges_;
};

} // namespace sudokucam::mesh
