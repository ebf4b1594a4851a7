#pragma once

#include "mesh/mesh_fit.h"
#include "mesh/pyramid.h"
#include "mesh/rectify.h"

#include <array>
#include <vector>

namespace sudokucam::mesh {

/// Where dark lines run in the picture around a mesh. A band is a row or a column of cells, numbered 0..8;
/// an edge is the piece of one line within one band. Strength is a line's darkening as a share of the paper.
class Ridges {
public:
    static constexpr Sampling kSampling{24, 16};

    Ridges(const Pyramid& pyramid, const Mesh& mesh, Polarity polarity);

    /// The strongest line within two pixels of grid coordinate `place`.
    /// Bands -1 and 9 are the margins beyond the grid.
    [[nodiscard]] float strengthAt(Axis axis, float place, int band) const;

    /// The same, from an edge's two ends alone, where large digits cannot crowd it.
    [[nodiscard]] float strengthAtEnds(Axis axis, int line, int band) const;

    /// How much the paper's brightness changes across an edge, as a share of it.
    [[nodiscard]] float stepAt(Axis axis, int line, int band) const;

    /// Whether the middle of that edge is in the picture.
    [[nodiscard]] bool isInView(Axis axis, int line, int band) const;

    /// Follows each of the 20 lines, at most `reach` cells from the mesh, and sights every edge of it.
    [[nodiscard]] std::vector<Sighting> sightLines(float reach) const;

private:
    using Profile = std::array<float, kSampling.side()>;
    struct Band {
        Profile brightness{};
        Profile strength{};
        Profile strengthAtEnds{};
    };

    [[nodiscard]] const Band& bandAt(Axis axis, int band) const {
        return bands_[static_cast<int>(axis) * (kCells + 2) + band + 1];
    }
    void measureBands(const cv::Mat1b& front);
    [[nodiscard]] float typicalStrength() const;
    [[nodiscard]] std::array<int, kCells> traceLine(Axis axis, int line, int reach, float typical) const;

    Mesh mesh_;
    cv::Size picture_;
    std::vector<Band> bands_;
};

} // namespace sudokucam::mesh
