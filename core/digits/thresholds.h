#pragma once

namespace sudokucam::digits {

/// What can be tuned in reading one cell. Pixels are those of a cell kCellPixels wide. The models are trained
/// on what `ink`, `glyph` and `shapes` give, so a change to those calls for training them again.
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
        int middleInset = 9;           ///< Pixels from the rim to a square in which every digit has ink.
        int bodyInset = 6;             ///< The same to one in which a piece may have broken off a digit.
        float maskLevel = 0.36F;       ///< Share of the contrast.
        int leastPixels = 6;           ///< Pixels in the mask.
        float momentFloor = 0.25F;     ///< Share of the contrast; blur below it would swell the moments.
        float momentCeiling = 0.65F;   ///< The same, so that unevenly inked strokes weigh alike.
        float windowSigmas = 3.7F;     ///< Standard deviations that the patch spans.
        float narrowestWindow = 0.62F; ///< Share of its other side, so that a 1 stays thin.
    } glyph;

    /// The shapes reader.
    struct {
        float blackShare = 0.22F; ///< Of the patch. Blur thickens strokes, so such a glyph is cut higher,
        float cutShare = 0.8F;    ///< at this share of the ink that leaves so much black,
        float lowestCut = 0.45F;  ///< and at no less than this share of the contrast.
        int smallestHole = 2;     ///< Pixels of the patch.
    } shapes;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::digits
