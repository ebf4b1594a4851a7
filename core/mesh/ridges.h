#pragma once

#include "mesh/mesh_fit.h"
#include "mesh/pyramid.h"
#include "mesh/rectify.h"

#include <array>
#include <vector>

namespace sudokucam::mesh {

/// Measures the dark lines (ridges) in the picture near a mesh. A band is a row or a column of cells,
/// numbered from 0. An edge is the piece of one line within one band. A line's strength is how much darker it
/// is than the paper, as a share of the paper's brightness.
class Ridges {
public:
    static constexpr Sampling kSampling{24, 16};

    Ridges(const Pyramid& pyramid, const Mesh& mesh, Polarity polarity);

    [[nodiscard]] int cells() const { return mesh_.cells(); }

    /// The strength of the strongest line within two pixels of grid coordinate `place`.
    /// Bands -1 and cells() are the margins.
    [[nodiscard]] float strengthAt(Axis axis, float place, int band) const;

    /// An edge's strength at its two ends only, where large digits do not come near it.
    [[nodiscard]] float strengthAtEnds(Axis axis, int line, int band) const;

    /// The change in the paper's brightness across an edge, as a share of the brighter side.
    [[nodiscard]] float stepAt(Axis axis, int line, int band) const;

    /// Whether the middle of the edge is in the picture, and not between a samurai's grids.
    [[nodiscard]] bool isInView(Axis axis, int line, int band) const;

    /// Traces each line within `reach` cells of the mesh, and gives an observation for each visible edge.
    [[nodiscard]] std::vector<Observation> observeLines(float reach) const;

private:
    /// Each band has these profiles, with a value for every pixel across the grid and its margins.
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
