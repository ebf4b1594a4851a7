#pragma once

#include <array>

namespace sudokucam::mesh {

/// Tunable values for fitting a mesh to a grid. See Ridges for the terms band, edge and strength. Pixels are
/// those of Ridges::kSampling, unless they are called picture pixels.
struct Thresholds {
    /// Reducing the picture.
    struct {
        int smallestLevel = 64; ///< Least picture pixels on the shorter side of a pyramid level.
        /// Texture in the mean of the channels, over that in green, below which a picture has moire. Other
        /// pictures are above 0.92.
        double stripedTexture = 0.9;
    } pyramid;

    /// Drawing edges as lines.
    struct {
        int darkest = 160; ///< Grey levels below white at which the strongest edge is drawn.
        int halfStep = 8;  ///< Grey levels across an edge that is drawn at half of `darkest`.
    } edges;

    /// Measuring how strong a line is.
    struct {
        int nearFlank = 3;       ///< Pixels from a thin line's middle to the paper beside it.
        int farFlank = 5;        ///< Pixels from a thick or blurred line's middle to the paper beside it.
        int endRows = 5;         ///< Pixels at each end of an edge that no digit reaches.
        int marginRows = 7;      ///< Depth in pixels of the margin strip that is searched for lines.
        int marginGap = 5;       ///< Pixels between the grid and that margin strip.
        float darkestPaper = 12; ///< Grey levels; keeps noise in black from counting as contrast.
        /// Cap on an edge's strength, in multiples of the strength at its ends. More comes from a digit's
        /// stem.
        float mostOverEnds = 1.5F;
        /// Share of a line's depth, from its darkest, that counts towards its centroid.
        float troughLevel = 0.7F;
        double thickQuantile = 0.85;   ///< The quantile of all edges' strengths that stands for a thick edge.
        float typicalOfThick = 0.3F;   ///< Least typical strength, as a share of a thick edge's.
        float faintestTypical = 0.01F; ///< Least typical strength, in absolute terms.
        float tolerance = 0.045F;      ///< Cells that a mesh may move before its ridges are measured again.
    } ridges;

    /// Tracing a line from band to band. For scale, each edge adds at most 1 to a path's score.
    struct {
        int steepestStep = 4;         ///< Pixels that a line may wander from one band to the next.
        float stepCost = 0.03F;       ///< Cost per squared pixel of wandering between bands.
        float distanceCost = 0.0015F; ///< Cost per squared pixel of distance from the mesh.
        /// Cost per pixel outward at the border, since of two lines there the inner one is the grid's.
        float outwardCost = 0.035F;
        float mostObservationWeight = 1.5F;   ///< Weight of a very strong edge; a typical edge has half.
        float leastObservationWeight = 0.04F; ///< Observations with less weight are dropped.
    } tracing;

    /// Fitting pose and bends to observations. For scale, an observation weighs about 1.
    struct {
        double stiffness = 0.1;    ///< Weight against bending. More suppresses noise, but also real folds.
        double anchor = 1e-4;      ///< Weight that keeps unseen crossings on the flat grid.
        double poseDamping = 0.02; ///< Weight against any change of pose.
        /// Residual in cells beyond which an observation is an outlier, in each round of fitPose.
        std::array<float, 3> poseOutlierScales{0.4F, 0.15F, 0.07F};
        float bendOutlierScale = 0.13F; ///< Residual in cells beyond which fitBends sees an outlier.
        float smallestCellArea = 16;    ///< Least area of a cell, in square picture pixels.
        float largestCellArea = 1e8F;   ///< Greatest area of a cell, in square picture pixels.
        float mostAreaRatio = 12;       ///< Greatest ratio of the largest cell's area to the smallest's.
    } fit;

    /// Deciding which edges are present.
    struct {
        float faintestLine = 0.012F; ///< Least strength of a present edge.
        float aboveClutter = 2.2F;   ///< Least multiple of the strength in the middles of the cells.
        /// Share of its strength that a line must keep to continue into the margin.
        float continuingShare = 0.5F;
        int leastEdgesInBand = 4; ///< Edges that must be in view for a band to be judged.
        float fullyRuled = 0.9F;  ///< Share of the inner thick edges that a grid without a border must show.
        float noBorder = 0.4F;    ///< Share of the outer edges present, below which a grid has no border.
        float thinWeightGain = 1.5F; ///< A thin line's weight in bandShare, as a multiple of thinShare.
        /// Quantile of the thick edges' strengths: the numerator of emphasis.
        double weakThickQuantile = 0.35;
        /// Quantile of the thin edges' strengths: the denominator of emphasis.
        double strongThinQuantile = 0.65;
    } ruling;

    /// Whether a ruling is a sudoku's.
    struct {
        float leastThickShare = 0.68F; ///< Share of the thick edges that must be present.
        float leastBandShare = 0.4F;   ///< Share of the lines across each band that must be present.
        /// Share of the lines that must continue into a margin for the grid to extend on that side.
        float continuingShare = 0.65F;
        float leastShareInView = 0.4F; ///< Share of all edges that must be in view.
        float clearEmphasis = 1.2F;    ///< Ratio of strengths at which some lines are clearly the thick ones.
    } sudoku;

    /// The terms of gridQuality, which is 1 at best.
    struct {
        float thickLinesWorth = 0.6F; ///< Added if all thick edges are present.
        float thinLinesWorth = 0.4F;  ///< Added if all thin edges are present.
        /// Subtracted for each missing band, and each side on which lines continue.
        float badSideCost = 0.1F;
        float misplacedCost = 0.05F; ///< Subtracted for each axis whose thick lines are misplaced.
    } quality;

    /// Pulling a finder's guess onto the lines.
    struct {
        /// How far from the mesh lines are sought, in cells, in each round of fitting.
        std::array<float, 5> reaches{0.42F, 0.42F, 0.35F, 0.25F, 0.15F};
        float leastThickShare = 0.45F; ///< Share of the thick edges that must be present after each round.
        double darkBackground = 70;    ///< Mean grey level of a grid below which light lines are tried too.
        /// Cells from a horizontal or vertical line within which most crossings of a screenshot lie.
        float straightError = 0.03F;
        int mostShifts = 4;            ///< Most moves of a guess by a whole cell.
        float mostQualityLost = 0.08F; ///< A move that loses more gridQuality than this is the last.
    } snap;

    /// Following a mesh into the next frame.
    struct {
        /// Share of the last motion that is predicted; all of it would overshoot a shake.
        float momentum = 0.8F;
        float wideReach = 0.42F;   ///< Cells from the mesh within which the first rounds seek lines.
        float closeReach = 0.17F;  ///< Cells from the mesh within which the last round seeks lines.
        float closeEnough = 0.12F; ///< The wide rounds end once one moves the mesh by fewer cells than this.
        int mostWideRounds = 3;    ///< Most rounds with the wide reach.
        float bendInertia = 2.5F;  ///< Weight of the current bends, in observations per crossing.
        float leastThickShare = 0.35F; ///< Share of the thick edges that must be present.
        float leastShareInView = 0.2F; ///< Share of all edges that must be in view.
    } tracking;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::mesh
