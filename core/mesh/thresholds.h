#pragma once

#include <array>

namespace sudokucam::mesh {

/// What can be tuned in fitting a mesh to a grid. Strength is a line's darkening as a share of the paper,
/// and pixels are those of Ridges::kSampling unless they are called the picture's.
struct Thresholds {
    /// Reducing the picture.
    struct {
        int smallestLevel = 64;      ///< Picture pixels on the shorter side.
        double stripedTexture = 0.9; ///< Of the mean over the green's. Without stripes it is above 0.92.
    } pyramid;

    /// Drawing edges as lines.
    struct {
        int darkest = 160; ///< Grey levels below white.
        int halfStep = 8;  ///< Grey levels across an edge that is drawn half as dark.
    } edges;

    /// Measuring how strong a line is.
    struct {
        int nearFlank = 3;             ///< Pixels from a thin line's middle to the paper beside it.
        int farFlank = 5;              ///< The same for a thick or blurred line.
        int endRows = 5;               ///< Pixels at each end of an edge that no digit reaches.
        int marginRows = 7;            ///< Pixels of the margin in which a line is looked for.
        int marginGap = 5;             ///< Pixels between the grid and those.
        float darkestPaper = 12;       ///< Grey levels; keeps noise in black from counting as contrast.
        float mostOverEnds = 1.5F;     ///< Times the strength at an edge's ends; more is a digit's stem.
        float waterline = 0.7F;        ///< Share of a line's depth that counts towards its centre.
        double thickQuantile = 0.85;   ///< Of all edges' strengths: that of a thick one.
        float typicalOfThick = 0.3F;   ///< Share of that which is typical where thin lines are gone.
        float faintestTypical = 0.01F; ///< Strength.
        float tolerance = 0.045F;      ///< Cells that a mesh may move before its ridges are measured anew.
    } ridges;

    /// Following a line from band to band. Costs stand against a gain of at most 1 for an edge.
    struct {
        int steepestStep = 4;         ///< Pixels that a line may wander from one band to the next.
        float stepCost = 0.03F;       ///< For a squared pixel of that.
        float distanceCost = 0.0015F; ///< For a squared pixel of straying from the mesh.
        /// For a pixel: of two lines at the border, the inner is the grid's own.
        float outwardCost = 0.035F;
        float mostSightingWeight = 1.5F;   ///< That of a very strong edge; a typical one has half.
        float leastSightingWeight = 0.04F; ///< Lighter sightings are dropped.
    } tracing;

    /// Fitting pose and bends to sightings. Weights stand against about 1 for a sighting.
    struct {
        double stiffness = 0.1;    ///< Weight against bending. More ignores noise, and folds too.
        double anchor = 1e-4;      ///< Weight that keeps unseen crossings on the flat grid.
        double poseDamping = 0.02; ///< Weight against any change of pose.
        /// Cells, for each round of reweighting.
        std::array<float, 3> poseOutlierScales{0.4F, 0.15F, 0.07F};
        float bendOutlierScale = 0.13F; ///< Cells.
        float smallestCellArea = 16;    ///< Square picture pixels.
        float largestCellArea = 1e8F;   ///< Square picture pixels.
        float mostAreaRatio = 12;       ///< Of the largest cell to the smallest.
    } fit;

    /// Which edges are there.
    struct {
        float faintestLine = 0.012F;      ///< Strength.
        float aboveClutter = 2.2F;        ///< Times the strength that the middles of cells show.
        float continuingShare = 0.5F;     ///< Of an edge's strength, for it to go on into the margin.
        int leastEdgesInBand = 4;         ///< Edges in view, for a band to be judged.
        float fullyRuled = 0.9F;          ///< Of the inner thick edges, present, for a border to be excused.
        float noBorder = 0.4F;            ///< Share of the outer edges present, below which it is.
        float thinWeightGain = 1.5F;      ///< A thin line's weight in a band, over the share present.
        double weakThickQuantile = 0.35;  ///< Emphasis is this quantile of the thick edges' strengths
        double strongThinQuantile = 0.65; ///< over this one of the thin edges'.
    } ruling;

    /// Whether a ruling is a sudoku's.
    struct {
        float leastThickShare = 0.68F; ///< Of the thick edges, present.
        float leastBandShare = 0.4F;   ///< Of the lines across each band, present.
        /// Of the lines, going on into a margin, for the grid to be larger.
        float continuingShare = 0.65F;
        float leastShareInView = 0.4F; ///< Of all edges.
        float clearEmphasis = 1.2F;    ///< Ratio of strengths at which lines are plainly the thick ones.
    } sudoku;

    /// The terms of gridQuality, which is 1 at best.
    struct {
        float thickLinesWorth = 0.6F; ///< With all of them present.
        float thinLinesWorth = 0.4F;  ///< With all of them present.
        float badSideCost = 0.1F;     ///< For a missing band, or lines that go on into a margin.
        float astrayCost = 0.05F;     ///< For an axis whose thick lines are out of place.
    } quality;

    /// Pulling a finder's guess onto the lines.
    struct {
        /// Cells, for each round of fitting.
        std::array<float, 5> reaches{0.42F, 0.42F, 0.35F, 0.25F, 0.15F};
        float hopelessShare = 0.45F; ///< Of the thick edges, present after a round.
        double darkGround = 70;      ///< Grey levels, below which light lines are tried too.
        float straightError =
            0.03F;          ///< Cells from a level or upright line, for most crossings of a flat picture.
        int mostShifts = 4; ///< Moves by a whole cell.
        float mostQualityLost = 0.08F; ///< In gridQuality by a shift, for another to be tried.
    } snap;

    /// Following a mesh into the next frame.
    struct {
        float momentum = 0.8F;         ///< Share of the last motion; all of it would overshoot a shake.
        float wideReach = 0.42F;       ///< Cells, in the first rounds.
        float closeReach = 0.17F;      ///< Cells, in the last round.
        float closeEnough = 0.12F;     ///< Cells that a round may move the mesh and be followed by the last.
        int mostWideRounds = 3;        ///< Rounds.
        float bendInertia = 2.5F;      ///< Sightings at each crossing that the present bends weigh as.
        float leastThickShare = 0.35F; ///< Of the thick edges, present.
        float leastShareInView = 0.2F; ///< Of all edges.
    } tracking;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::mesh
