#pragma once

namespace sudokucam::digits {

/// What can be tuned in reading one cell. Pixels are those of a cell kCellPixels wide. The models are trained
/// on what `ink`, `glyph`, `evening` and `shapes` give, so a change to those calls for training them again.
struct Thresholds {
    /// Telling ink from paper, lines and creases.
    struct {
        int paperWindow = 19;    ///< Pixels: wider than a blurred digit, narrower than a tinted cell.
        float blackLevel = 8;    ///< Grey levels; keeps noise in deep shadow from counting as ink.
        int lineReach = 8;       ///< Pixels into the cell that a thick or blurred line may darken.
        int frame = 2;           ///< Pixels at the rim that are always line.
        int rim = 5;             ///< Pixels at the rim that keep traces of lines.
        int lineStretch = 6;     ///< Pixels of a line that are averaged.
        int lineEnd = 4;         ///< Pixels at each end of a line that the crossing one darkens.
        int faintestCrease = 16; ///< Ink, of 255.
        int creaseGain = 2;      ///< Times its ink in the cells beyond, that a crease may have here.
        int strikeReach = 4;     ///< Pixels along a row, either side of a drawn diagonal.
        int strikeEnd = 5;       ///< Pixels at each end of a diagonal that are not measured.
        int strikeBridge = 2;    ///< Pixels either side of a diagonal at which a stroke must show.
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

    /// Evening a cell out for the convolutional networks.
    struct {
        float inset = 0.16F;        ///< Cells at the rim that lines may darken, and that are not measured.
        double paperQuantile = 0.7; ///< Of the grey levels within.
        double leastDepth = 10;     ///< Grey levels added to the ink's, so that noise is not blown up.
        double paperLevel = 64;     ///< Of the result.
        double inkRange = 140;      ///< From there to the darkest ink within.
    } evening;

    /// The shapes reader.
    struct {
        float blackShare = 0.22F;     ///< Of the patch. Blur thickens strokes, so such a glyph is cut higher,
        float cutShare = 0.8F;        ///< at this share of the ink that leaves so much black,
        float lowestCut = 0.45F;      ///< and at no less than this share of the contrast.
        int smallestHole = 2;         ///< Pixels of the patch.
        float overruledShare = 0.99F; ///< Of the nearest's distance, where the moments swap 6 and 9.
    } shapes;

    /// The zones with the network. Their errors overlap, so their costs do not simply add.
    struct {
        float sureLead = 14;        ///< Nats by which the zones must lead to go unchecked.
        float zoneWeight = 0.3F;    ///< Times the zones' costs.
        float networkWeight = 0.8F; ///< Times the network's costs.
    } secondOpinion;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::digits
