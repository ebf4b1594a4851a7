#pragma once

#include "mesh/mesh_fit.h"
#include "mesh/pyramid.h"
#include "mesh/rectify.h"

#include <array>
#include <vector>

namespace sudokucam::mesh {

/// Where dark lines run in the picture around a mesh. A band is a row or a column of cells, numbered from 0;
/// an edge is the piece of one line within one band. Strength is a line's darkening as a share of the paper.
class Ridges {
public:
    static constexpr Sampling kSampling{24, 16};

    Ridges(const Pyramid& pyramid, const Mesh& mesh, Polarity polarity);

    [[nodiscard]] int cells() const { return mesh_.cells(); }

    /// The strongest line within two pixels of grid coordinate `place`.
    /// The bands before the first and after the last are the margins.
    [[nodiscard]] float strengthAt(Axis axis, float place, int band) const;

    /// The same, from an edge's two ends alone, where large digits cannot crowd it.
    [[nodiscard]] float strengthAtEnds(Axis axis, int line, int band) const;

    /// How much the paper's brightness changes across an edge, as a share of it.
    [[nodiscard]] float stepAt(Axis axis, int line, int band) const;

    /// Whether the middle of that edge is in the picture, and not between a samurai's grids.
    [[nodiscard]] bool isInView(Axis axis, int line, int band) const;

    /// Follows each line, at most `reach` cells from the mesh, and sights every edge of it.
    [[nodiscard]] std::vector<Sighting> sightLines(float reach) const;

private:
    /// A band has a value of each for every pixel across the grid and its margins.
    enum class Profile { brightness, strength, strengthAtEnds };
    static constexpr int kProfiles = 3;

    [[nodiscard]] int rowOf(Axis axis, int band, Profile profile) const {
        return (static_cast<int>(axis) * (cells() + 2) + band + 1) * kProfiles + static_cast<int>(profile);
    }
    [[nodiscard]] const float* profileOf(Axis axis, int band, Profile profile) const {
        return profiles_[rowOf(axis, band, profile)];
    }
    void measureBands(Axis axis, const cv::Mat1b& front);
    [[nodiscard]] float typicalStrength() const;
    [[nodiscard]] std::vector<int> traceLine(Axis axis, int line, int reach, float typical) const;

    Mesh mesh_;
    cv::Size picture_;
    cv::Mat1f profiles_;
};

} // namespace sudokucam::mesh
