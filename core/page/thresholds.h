#pragma once

namespace sudokucam::page {

/// Tunable values for reading a page. Log-odds are in nats. The readers of printed digits are trained on the
/// glyphs that `ink` selects. The page network depends on none of these values.
struct Thresholds {
    /// Finding glyphs, and judging the picture by them.
    struct {
        float digitStride = 2.2F;    ///< Most picture pixels per pixel of the front view; see mesh::Sampling.
        float faintestMark = 0.025F; ///< Least contrast of a glyph, 0 to 1.
        float faintestShare = 0.11F; ///< Least contrast of a glyph, as a share of a well-inked digit's.
        double clueQuantile = 0.89;  ///< Quantile of cell contrast that is well inked; 17 clues fill a fifth.
        float leastSharpness = 0.24F; ///< Median digits::Glyph::sharpness below which the page is blurred.
        float dimmest = 70;    ///< Grey level of the paper, or of light digits, below which it is too dark.
        int fewestToJudge = 4; ///< Least clues in view to judge a page by. Fewer may be stray marks.
    } ink;

    /// Using the page network's odds.
    struct {
        float calibration = 1.5F; ///< Factor on its logits, since real pages are easier than rendered ones.
        float handCalibration = 1.75F; ///< Factor on its digit logits for an entry, or a handwritten clue.
        float closeUpShare = 0.8F;     ///< Weight of the close-up network for a handwritten entry.
        float usualLead = 13;     ///< Cap on the median printed clue's lead in log-odds, after calibration.
        float readerShare = 0.3F; ///< Weight of a reader's costs, or of the network's if a reader is chosen.
        float sure = 4;           ///< Log-odds over the runner-up below which a reading is doubtful.
        float uncovered = 3.5F;   ///< Least negative log-probability of damage for a cell to count as seen.
        float hiddenClueShare = 0.35F; ///< Prior probability that a damaged cell hides a clue.
        float foreignShare = 0.3F; ///< Share of the clues that must be foreign for the page's script to be.
    } network;

    /// Priors on clue against entry, added to the network's log-odds.
    struct {
        /// Log-odds added for a clue on a screen with no sure entry. Training pages show a lone entry more
        /// often than real ones do.
        float screenClue = 1.6F;
        float neatGap = 5.5F;   ///< Log-odds of handwriting over the median clue's that cast doubt on a clue.
        float neatSlope = 2.5F; ///< Log-odds of a clue that are lost for each unit beyond neatGap.
    } priors;

    /// Telling that ink has changed. A cell is judged by the block of its thumbnail that changed most.
    struct {
        float changedShare = 0.35F; ///< Least change in darkness, as a share of the darkest block's.
        float noise = 0.025F;       ///< Further change in darkness, 0 to 1, that is allowed for noise.
        float unchanged = 0.6F;     ///< Least correlation of the cells' darkness in two frames of one page.
    } thumbnail;

    /// Cells whose lines are gone, or that are out of the picture.
    struct {
        float lostEdge = 0.22F;  ///< Share of the typical strength below which an edge is lost.
        float endsShare = 0.35F; ///< Weight of the strength at an edge's ends; one end alone is too little.
        float reliableShare = 0.7F; ///< Share of the thin edges present before a missing one means anything.
        float tintStep = 0.1F;      ///< Relative change of brightness across an edge that counts as a line.
        float digitReach = 0.38F;   ///< Cells around a cell's centre that must be in the picture to be clear.
        double foreignColour = 0.1; ///< A cover's least distance from the paper's colour, over its norm.
    } visibility;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::page
