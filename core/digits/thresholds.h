#pragma once

namespace sudokucam::digits {

/// Tunable values for reading one cell. Pixels are those of a cell kCellPixels wide. The readers' models are
/// trained on the output of `ink`, `glyph` and `shapes`, so retrain them after any change here.
struct Thresholds {
    /// Telling ink from paper and lines.
    struct {
        int paperWindow = 19; ///< Pixels: wider than a blurred digit, narrower than a tinted cell.
        float blackLevel = 8; ///< Grey levels; keeps noise in deep shadow from counting as ink.
        int lineReach = 8;    ///< Pixels into the cell that a thick or blurred line may darken.
        int frame = 2;        ///< Pixels at the rim that are always line.
        int lineStretch = 6;  ///< Pixels of a line that are averaged.
        int lineEnd = 4;      ///< Pixels at each end of a line that the crossing one darkens.
    } ink;

    /// Cutting the glyph out of a cell's ink.
    struct {
        int middleInset = 9;       ///< Pixels from the rim to a square in which every digit has ink.
        int bodyInset = 6;         ///< Pixels from the rim to a square in which a digit's broken pieces lie.
        float maskLevel = 0.36F;   ///< Least ink in the mask, as a share of the glyph's contrast.
        int leastPixels = 6;       ///< Least pixels in the mask.
        float momentFloor = 0.25F; ///< Share of the contrast; fainter blur would inflate the moments.
        float momentCeiling = 0.65F;   ///< Share of the contrast; capped so that uneven strokes weigh alike.
        float windowSigmas = 3.7F;     ///< Standard deviations that the patch spans.
        float narrowestWindow = 0.62F; ///< Least ratio of the patch's sides, so that a 1 stays thin.
    } glyph;

    /// Thresholding a glyph for the shapes reader. Blur thickens strokes, so it raises the threshold.
    struct {
        float blackShare = 0.22F; ///< The darkest share of the patch, whose faintest ink is the reference.
        float cutShare = 0.8F;    ///< The threshold, as a share of that reference.
        float lowestCut = 0.45F;  ///< The least threshold, as a share of the contrast.
        int smallestHole = 2;     ///< Least area of a hole, in pixels of the patch.
    } shapes;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::digits
