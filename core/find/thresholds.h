#pragma once

#include <cstddef>

namespace sudokucam::find {

/// What can be tuned in finding grids. Pixels are the ink map's.
struct Thresholds {
    /// Thresholding the picture.
    struct {
        int faintest = 9;            ///< 256ths of the local brightness; less lets paper grain in.
        double noiseMargin = 1.6;    ///< Times the median pixel's noise.
        int leastNoise = 2;          ///< Grey levels.
        int noiseSampleStep = 13;    ///< Pixels.
        double sizeTolerance = 1.25; ///< Ratio of pixel counts within which a level is used as it is.
        double mostEnlargement = 2;  ///< Times the picture's side.
    } ink;

    /// Which pieces of ink may be grids, and which holes cells.
    struct {
        int smallestGrid = 60;  ///< Pixels: the side of a square of that area.
        int narrowestGrid = 40; ///< Pixels, across and down.
        int smallestCell = 6;   ///< Pixels a side, from line to line.
        int enoughHoles = 24;   ///< Holes beyond which size alone ranks a border.
    } outlines;

    /// Which blocks of ink vote.
    struct {
        float leastCoherence = 0.55F; ///< 1 is a perfect line; lower lets text and noise vote.
        int leastInkPixels = 2;       ///< Pixels in a block.
        std::size_t leastVoters = 70; ///< Voters in a border, for it to be searched.
    } voters;

    /// From votes to lines.
    struct {
        int voteSpread = 6;          ///< Degrees either side of a voter's own direction.
        int claimSpread = 14;        ///< Degrees; wide enough that a bowed line is claimed once.
        float stepsPerRadius = 75;   ///< Distance steps; makes one about a twelfth of a cell.
        float finestStep = 1.4F;     ///< Pixels.
        float claimReach = 1.7F;     ///< Distance steps.
        int leastVotes = 8;          ///< Votes for a peak.
        float leastShare = 0.2F;     ///< Of the strongest peak's votes.
        int leastUnclaimed = 2;      ///< Thirds of a peak's votes that stronger lines must have left.
        std::size_t mostPeaks = 260; ///< Peaks tried.
        std::size_t mostLines = 56;  ///< Lines kept.
    } hough;

    /// Sorting lines into two directions.
    struct {
        float core = 14;             ///< Degrees over which lines back each other's direction.
        float fan = 28;              ///< Degrees that perspective may turn a line from its family.
        float leastCrossing = 38;    ///< Degrees between the families.
        std::size_t fewestLines = 3; ///< In a family.
        std::size_t mostLines = 18;  ///< In a family. The lattice search is cubic in this.
    } families;

    /// Choosing ten evenly spaced lines. Scores count strong lines.
    struct {
        float smallestSpacing = 6;       ///< Pixels.
        float mostForeshortening = 1.6F; ///< Ratio of the spacings in the two halves of a triple.
        float placeTolerance = 0.24F;    ///< Cells.
        float slopeTolerance = 0.07F;    ///< Radians, about.
        double strongQuantile = 0.8;     ///< Of the lines' votes: those of a strong line.
        float thickWeight = 1.6F;        ///< Score of a thick line, which survives blur.
        float missingThick = 0.7F;       ///< Score lost for a thick line that is not there.
        float missingThin = 0.12F;       ///< The same for a thin one.
        float strayWeight = 0.5F;        ///< The same for a line inside the grid and off the lattice.
        float beyondWeight = 0.4F;       ///< The same for a line where the white border should be.
        float leastScore = 3;            ///< For a lattice to be tried.
        std::size_t mostLattices = 2;    ///< Kept for each family.
    } lattice;

    /// Guessing a mesh from a white border alone.
    struct {
        int leastHoles = 4;  ///< Holes inside it.
        int plainHoles = 25; ///< More or fewer than 81, for its guess to be tried before any line is sought.
        double hullTolerance = 1;    ///< Pixels by which its hull is simplified.
        double endTolerance = 0.03;  ///< The same in finding the ends of box lines, as a share of its width.
        double leastQuadShare = 0.8; ///< Of the hull's area, within four of its corners.
        float deepestBow = 1.2F;     ///< Cells between a side and the straight line through its corners.
        float lineReach = 0.17F;     ///< Cells from its place at which a line is counted.
        float leastContrast =
            0.22F; ///< Share of its length by which it has more ink than the cells' middles.
    } border;

    /// The cells finder.
    struct {
        /// Share of its hull; a digit that touches a line bites into its cell.
        double leastSolidity = 0.55;
        double leastCellArea = 30;         ///< Square pixels.
        std::size_t mostComponents = 1500; ///< Components looked at.
        float mostAreaChange = 1.9F;       ///< Ratio between neighbours.
        float neighbourReach = 6;          ///< Squared distance to a neighbour, in the seed's areas.
        double smallestStepArea = 0.85;    ///< What one step each way spans, in the seed's areas.
        double largestStepArea = 2.2;      ///< The same at most.
        float mostStretch = 1.7F;          ///< Ratio of a cell's variances in the lattice's axes.
        float inlierReach = 0.27F;         ///< Cells.
        float centreWeight = 0.3F;         ///< As a sighting, where a line's is about 1.
        int samples = 120;                 ///< Seeds tried.
        int neighbours = 6;                ///< The nearest to a seed, from which its steps are drawn.
        int leastInliers = 16;             ///< Components in a lattice.
        std::size_t mostLattices = 6;      ///< Lattices kept.
    } cells;

    /// Checking guesses against the picture.
    struct {
        float inkReach = 0.42F;   ///< Cells: as far as a snap looks.
        double leastInked = 0.55; ///< Share of the thick edges with ink that near, for a snap to be tried.
        float closeReach =
            0.12F; ///< Cells. Guesses are tried in the order of their share with ink that near.
        double plainlyInked = 0.9;      ///< Such a share, for a guess from a border to go first.
        float convincingQuality = 0.9F; ///< The mesh::gridQuality that ends the guessing at one place.
    } guesses;

    /// Going on from a 9x9 to a samurai. The lines that leave a corner box weigh at most 4 on each axis.
    struct {
        float unseenShare = 0.375F; ///< Of a line out of view: then all must go on along the other axis.
        float worthTracing = 2;     ///< Sum of the two weights.
        float plainlyShared = 6;    ///< Their product, for the box to be shared whatever lies beyond.
        float leastInView = 0.25F;  ///< Of the next grid's edges. The shared box has 0.13.
        float leastStrength = 0.5F; ///< Of the next grid's thick lines, as a share of this one's.
    } samurai;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::find
