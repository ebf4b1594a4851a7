#pragma once

#include <cstddef>

namespace sudokucam::find {

/// Tunable values for finding grids. Pixels are the ink map's.
struct Thresholds {
    /// Thresholding the picture.
    struct {
        int faintest = 9; ///< Least darkening of ink, in 256ths of the local mean; less admits paper grain.
        double noiseMargin = 1.6;    ///< The noise floor, in multiples of the median pixel's noise.
        int leastNoise = 2;          ///< Least noise floor, in grey levels.
        int noiseSampleStep = 13;    ///< Pixels between the samples that estimate the noise.
        double sizeTolerance = 1.25; ///< Ratio of pixel counts within which a pyramid level is not resized.
        double mostEnlargement = 2;  ///< Greatest factor by which a small picture's sides are scaled up.
    } ink;

    /// Which pieces of ink may be grids, and which holes cells.
    struct {
        int smallestGrid = 60;  ///< Pixels: a grid covers at least a square with this side.
        int narrowestGrid = 40; ///< Least width and height of a grid, in pixels.
        int smallestCell = 6;   ///< Least width and height of a cell, in pixels.
        int enoughHoles = 24;   ///< Borders with at least this many holes are ranked by size alone.
    } outlines;

    /// Which blocks of ink become line points.
    struct {
        /// Of the structure tensor: 1 is a perfect line; less admits text and noise.
        float leastCoherence = 0.55F;
        int leastInkPixels = 2;       ///< Least ink pixels in a block.
        std::size_t leastPoints = 70; ///< Least points in a white border for a Hough transform.
    } points;

    /// From votes to lines.
    struct {
        int voteSpread = 6; ///< Degrees either side of its own direction for which a point votes.
        /// Degrees either side within which a line claims points; wide enough for a bowed line to be found
        /// only once.
        int claimSpread = 14;
        /// Distance steps per radius, which makes a step about a twelfth of a cell.
        float stepsPerRadius = 75;
        float finestStep = 1.4F; ///< Least distance step, in pixels.
        float claimReach = 1.7F; ///< Distance steps either side within which a line claims points.
        int leastVotes = 8;      ///< Least votes for a peak.
        float leastShare = 0.2F; ///< Least votes for a peak, as a share of the strongest peak's.
        int leastUnclaimed = 2;  ///< Thirds of a peak's votes that stronger lines must have left unclaimed.
        std::size_t mostPeaks = 260; ///< Most peaks that are tried.
        std::size_t mostLines = 56;  ///< Most lines that are kept.
    } hough;

    /// Sorting lines into two directions.
    struct {
        float core = 14;             ///< Degrees within which lines support each other's direction.
        float fan = 28;              ///< Degrees that perspective may turn a line from its family.
        float leastCrossing = 38;    ///< Least degrees between the two families.
        std::size_t fewestLines = 3; ///< Fewest lines in a family.
        std::size_t mostLines = 18;  ///< Most lines in a family. The lattice search is cubic in this.
    } families;

    /// Choosing ten evenly spaced lines. A strong thin line scores 1.
    struct {
        float smallestSpacing = 6; ///< Least pixels between neighbouring lines.
        /// Greatest ratio of the spacings either side of the middle seed line.
        float mostForeshortening = 1.6F;
        float placeTolerance = 0.24F; ///< Cells by which a line may miss its tick.
        float slopeTolerance = 0.07F; ///< Radians, roughly, by which a line may miss the vanishing point.
        double strongQuantile = 0.8;  ///< The quantile of the lines' votes from which a line is strong.
        float thickWeight = 1.6F;     ///< Score of a thick line, which survives blur.
        float missingThick = 0.7F;    ///< Score lost for a missing thick line.
        float missingThin = 0.12F;    ///< Score lost for a missing thin line.
        float strayWeight = 0.5F;     ///< Score lost for a line inside the grid that is off the lattice.
        float beyondWeight = 0.4F;    ///< Score lost for a line one cell outside the grid.
        float leastScore = 3;         ///< Least score for a lattice to be tried.
        std::size_t mostLattices = 2; ///< Most lattices kept for each family.
    } lattice;

    /// Guessing a mesh from a white border alone.
    struct {
        int leastHoles = 4; ///< Least holes inside the border.
        /// If the number of holes is this close to 81, the border's guess may be tried before the Hough
        /// transform.
        int holeCountTolerance = 25;
        double hullTolerance = 1; ///< Pixels by which the hull may be simplified.
        /// Simplification that leaves the box lines' ends, as a share of its width.
        double endTolerance = 0.03;
        double leastQuadShare = 0.8; ///< Share of the hull's area that its largest quadrilateral must cover.
        float deepestBow = 1.2F;     ///< Most cells between a side and the straight line through its corners.
        float lineReach = 0.17F;     ///< Cells from its expected place within which a line is counted.
        /// Share of its length by which a line must have more ink than the cells' middles.
        float leastContrast = 0.22F;
    } border;

    /// The cells finder.
    struct {
        /// Share of its hull that a cell must fill. A digit that touches a line cuts into its cell.
        double leastSolidity = 0.55;
        double leastCellArea = 30;         ///< Least area of a cell, in square pixels.
        std::size_t mostComponents = 1500; ///< Most components that are considered.
        float mostAreaChange = 1.9F;       ///< Greatest ratio of the areas of neighbouring cells.
        float neighbourReach = 6;       ///< Greatest squared distance to a neighbour, over the seed's area.
        double smallestStepArea = 0.85; ///< Least area of a lattice cell, over the seed's area.
        double largestStepArea = 2.2;   ///< Greatest area of a lattice cell, over the seed's area.
        float mostStretch = 1.7F;  ///< Greatest ratio of a cell's principal variances in the lattice's basis.
        float inlierReach = 0.27F; ///< Cells by which an inlier may miss its predicted place.
        float centreWeight = 0.3F; ///< Weight of a cell's centre as an observation; a line's is about 1.
        int samples = 120;         ///< RANSAC seeds that are tried.
        int neighbours = 6;        ///< How many of a seed's nearest neighbours its basis is drawn from.
        int leastInliers = 16;     ///< Least components in a lattice.
        std::size_t mostLattices = 6; ///< Most lattices that are kept.
    } cells;

    /// Checking guesses against the picture.
    struct {
        float inkReach = 0.42F;   ///< Cells: as far as mesh::snapToGrid seeks lines.
        double leastInked = 0.55; ///< Share of the thick edges that need ink within inkReach for a snap.
        /// Cells. Guesses are tried in order of the share of their thick edges with ink this near.
        float closeReach = 0.12F;
        /// Share of the edges with ink within closeReach, or present, above which a guess is trusted.
        double wellInked = 0.9;
        float convincingQuality = 0.9F; ///< The mesh::gridQuality that ends the guessing at one place.
    } guesses;

    /// Extending a 9x9 to a samurai. The lines that continue from a corner box weigh at most 4 on each axis.
    struct {
        /// What a line out of view counts for. If one axis is out of view, every line on the other must
        /// continue.
        float unseenShare = 0.375F;
        float worthTracing = 2; ///< Least sum of the two axes' weights for the next grid to be sought.
        /// Product of the two weights from which the box counts as shared, even if no next grid is found.
        float surelyShared = 6;
        float leastInView = 0.25F;  ///< Share of the next grid's edges in view. The shared box alone is 0.13.
        float leastStrength = 0.5F; ///< Strength of the next grid's thick lines, as a share of this grid's.
    } samurai;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::find
