#pragma once

namespace sudokucam::page {

/// What can be tuned in seeing what is on a grid. The readers of print are fitted on what `ink` gives. The
/// page network depends on none of it.
struct Thresholds {
    /// Which glyphs the readers of print get.
    struct {
        float digitStride = 2.2F;     ///< Picture pixels to one of the view; see mesh::Sampling.
        float faintestMark = 0.025F;  ///< Contrast, 0 to 1.
        float faintestShare = 0.11F;  ///< Of a well-inked digit's contrast.
        double clueQuantile = 0.89;   ///< Of the cells' contrasts. The fewest clues, 17, are a fifth.
        float leastSharpness = 0.24F; ///< Of the median digit, below which the page is blurred.
        float dimmest = 70;           ///< Grey level of the paper, or of light digits.
        int fewestToJudge = 4;        ///< Clues in view. Fewer may be stray marks, and tell nothing.
    } ink;

    /// Using the page network's odds.
    struct {
        float calibration = 1.5F;      ///< Times its scores, as real pages are easier than renders.
        float handCalibration = 1.75F; ///< Times its scores for an entry, or a handwritten clue.
        float usualLead = 13;     ///< Nats of the median printed clue, beyond which no factor raises them.
        float readerShare = 0.3F; ///< Weight of the readers' costs for a digit in print, beside its own.
        float sure = 4;           ///< Nats of lead, below which a reading is doubtful.
        float uncovered = 3.5F;   ///< Nats against damage, for a cell to count as seen.
        float hiddenClueShare = 0.35F; ///< Of the cells that are damaged past reading.
        float foreignShare = 0.3F;     ///< Of the clues, with which they are of another script.
    } network;

    /// Clue against entry, beyond the network's odds.
    struct {
        float screenClue = 1.6F; ///< Nats for a clue on a screen with no sure entry.
        float neatGap = 5.5F; ///< Score for handwriting above the usual clue's, from which a clue is doubted.
        float neatSlope = 2.5F; ///< Nats for each unit beyond that.
    } priors;

    /// Telling that a cell's ink has changed, by the block of its sketch that has changed most.
    struct {
        float changedShare = 0.35F; ///< Of the darkest block.
        float noise = 0.025F;       ///< Darkness, added to that.
        float unchanged = 0.6F;     ///< Correlation of the cells' darkness in two frames of one page.
    } sketch;

    /// Cells whose lines are gone, or that are out of the picture.
    struct {
        float lostEdge = 0.22F;     ///< Share of the usual strength of such an edge.
        float endsShare = 0.35F;    ///< Weight of an edge's ends; with one end showing it is still lost.
        float reliableShare = 0.7F; ///< Of a kind of edge present, before a missing one means anything.
        float tintStep = 0.1F;      ///< Share of the brightness across an edge that stands in for its line.
        float digitReach = 0.38F;   ///< Cells from a cell's centre that are in the picture, for a clear view.
        double foreignColour = 0.1; ///< Distance from the paper's colour, as a share of its brightness.
    } visibility;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::page
