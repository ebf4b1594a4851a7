#pragma once

namespace sudokucam::page {

/// What can be tuned in seeing what is on a grid. The cell model is fitted on what `view`, `lightDigits`,
/// `ink` and `visibility` give.
struct Thresholds {
    /// Rectifying.
    struct {
        float digitStride = 2.2F;  ///< Picture pixels to one of the view; see mesh::Sampling.
        double plainReach = 0.3;   ///< Distance from a cell's paper, as a share of its brightness.
        float faintestHue = 0.05F; ///< Share of the light taken; keeps bare paper from having a hue.
        float black = 5000;        ///< Squared length of a colour; keeps dark ones from seeming far apart.
    } view;

    /// Light digits on a dark or tinted ground.
    struct {
        int leastInk = 30;           ///< Grey levels above its cell.
        float tintedShare = 0.92F;   ///< Of the usual cell's brightness.
        double digitQuantile = 0.85; ///< Of the cells' reliefs: that of a typical digit.
    } lightDigits;

    /// What counts as a mark.
    struct {
        float faintestMark = 0.025F;   ///< Contrast, 0 to 1.
        float faintestShare = 0.11F;   ///< Of a well-inked digit's contrast.
        float asideGain = 1.8F;        ///< Times those, for ink that keeps out of the middle, as notes do.
        float bareShare = 0.15F;       ///< The same, above the noise, that cannot be a pale clue.
        float oddGround = 0.07F;       ///< See groundOddness.
        int faintestStrike = 6;        ///< Ink of a drawn diagonal, of 255.
        float faintestShading = 0.04F; ///< Of a shaded diagonal, as a share of the brightness.
        double clueQuantile = 0.89;    ///< Of the cells' contrasts. The fewest clues, 17, are a fifth.
        float leastSharpness = 0.24F;  ///< Of the median digit, below which the page is blurred.
        /// Sharpness in the worst direction over that in the best. Of refused renders, nine in ten that were
        /// shaken have under 0.62, and none that was not has under 0.69.
        float smearedShare = 0.65F;
        int fewestToJudge = 4; ///< Clues. Fewer may be stray signs, and say nothing of blur or symbols.
    } ink;

    /// Using the cell model. It settles the plain marks without a look at their pixels.
    struct {
        float plainKind = 5; ///< Nats for being a clue, or for being nothing.
        /// Nats by which a clue's digit leads. Of 6,000 spotted pages, 6 had a misreading above 7 and none
        /// above 11.
        float plainDigit = 11;
        float surestOnScreen = 6; ///< Nats for a clue against an entry.
        float sureEntry = 4;      ///< Nats for an entry, for a mark being typeset, or against a cover.
        float oddClueDoubt =
            0.7F; ///< Nats off a clue, by a cover, for each that it falls short of the usual one.
        float uncovered = 2.5F; ///< Nats against damage, for a cell to count as seen empty.
        float beyondLook =
            3; ///< Nats that the context may add to a look at print. With 2, blurred pages are lost.
        float surestByCover = 5; ///< Nats between the digits of an entry that may be partly hidden.
        float surestByGlint = 4; ///< The same for a digit with a glint on it.
        float glintGain = 0.08F; ///< Share of its paper's brightness, above twice what other marks have.
        float hiddenClueShare = 0.35F; ///< Of the cells that are damaged past reading.
    } model;

    /// Telling that a cell's ink has changed, by the block of its sketch that has changed most.
    struct {
        float changedShare = 0.35F; ///< Of the darkest block.
        float noise = 0.025F;       ///< Darkness, added to that.
    } sketch;

    /// Which way is up. Misfits are sums of log distances from the templates.
    struct {
        float voterContrast = 0.4F;     ///< Share of a well-inked digit's.
        float voterSize = 0.25F;        ///< Cells.
        float uprightBonus = 1;         ///< Misfit forgiven to the page as it lies.
        std::size_t writtenVoters = 10; ///< Marks that are looked at every way up, on a page without print.
        float loudestLook = 4;          ///< Nats that one of those looks may count for.
        float outOfTheRace = 7;         ///< Misfit behind the leader, after which a turn is dropped.
    } orientation;

    /// Reading the marks of a large grid, and holding each against its surest print.
    struct {
        float sizeReach = 0.04F;  ///< Cells.
        float inkReach = 0.2F;    ///< See colourDistance.
        int fewestAlike = 3;      ///< Marks.
        float zonesWeight = 0.5F; ///< Of their nats, which are not independent of the network's.
        float worth = 5;          ///< Nats for being a clue, and the most that its shape may add.
        float shapeWeight = 3; ///< Nats for each e-fold by which another symbol's examples are further off.
        float shapeNoise = 0.01F; ///< Added to each such distance, which is one less the correlation.
    } wide;

    /// Telling the walls between regions from the other lines.
    struct {
        int reach = 5; ///< Pixels of the view to either side of a line, within which its ink counts.
        int reachAmongCages = 2;    ///< The same where cages' outlines run beside it.
        float faintestLine = 0.2F;  ///< Pixels of black.
        float faintestTint = 0.02F; ///< See colourDistance.
        double fewestWalls = 0.15;  ///< Share of the edges.
        double mostWalls = 0.8;
        float widestGap = 5.5F;    ///< Standard deviations that may be believed between walls and the rest.
        float surest = 14;         ///< Nats.
        double windowShare = 0.85; ///< Of the edges round a windoku's windows, that part two shades.
        /// See colourDistance. None of 3,500 looks at pages without windows has more than 0.
        float faintestWindows = 0.004F;
    } walls;

    /// Telling a 9x9 with square boxes from a jigsaw whose pieces cannot be read. The units are those of
    /// weighLines and measureTints. Fitted on 900 rendered jigsaws, and 1,300 photos and scenes with boxes.
    struct {
        float lineLead = 0.03F;     ///< Of a box's edge over those beside it.
        float tintLead = 0.3F;      ///< Likewise.
        float shownShare = 0.65F;   ///< Of the boxes' edges.
        float shownPerTurn = 0.25F; ///< Added to that, the more the lines turn.
        double turningShare = 0.12; ///< Of the crossings. A jigsaw's walls turn at more.
        float leastTurn = 0.1F;     ///< Below it the lines are all alike.
        float sureTint = 7;         ///< Nats.
        float flatTint = 0.005F;    ///< Less than a camera's noise.
    } boxes;

    /// Finding a killer's cages.
    struct {
        std::size_t probes = 8;      ///< The most inked corners, that are read as sums to tell a killer.
        std::size_t firstProbes = 2; ///< After these the rest are read only if there is hope.
        float hopeless = 0.1F;       ///< Nats in those for there being sums.
        float cornerLead =
            1.6F;               ///< Ratio of the sums' corner to the next darkest. Killers have 1.9 and more.
        double fewDigits = 0.2; ///< Share of the cells. A classic 9x9 needs 17 clues.
        float sureSum = 3;      ///< Nats against there being none.
        float faintestSum = 0.035F;  ///< Mean darkness of a corner, above that of the cell's palest one.
        double outlinedShare = 0.2;  ///< Of the edges. With fewer, the cages are told by their colours.
        float faintestDigit = 0.12F; ///< Contrast. A page without clues has no ink to go by.
        int rim = 5;                 ///< Pixels of the view, in which the outlines run.
    } cages;

    /// The marks of a rule that is not known: the least that counts.
    struct {
        float shade = 0.045F;    ///< See colourDistance.
        int shadedLines = 2;     ///< Rows, and as many columns.
        float inkShare = 0.35F;  ///< Of a well-inked digit's contrast.
        float paleShare = 0.08F; ///< The same across a line, where little else can be.
        float aboveNoise = 3;    ///< Times a bare cell's contrast.
        int signPixels = 6;      ///< In one cell.
        float legibleLead = 3;   ///< Nats, for a figure to count as an entry.
        int cellsWithSigns = 6;
        /// Marks. Renders without any seem to have at most 5 nine times in ten, even if creased or shaken.
        int acrossLines = 12;
        int numbers = 5; ///< Along one side.
    } ruleMarks;

    /// Cells that are covered or out of the picture.
    struct {
        float lostEdge = 0.22F;       ///< Share of the usual strength of such an edge.
        float endsShare = 0.35F;      ///< Weight of an edge's ends; with one end showing it is still lost.
        float reliableShare = 0.7F;   ///< Of a kind of edge present, before a missing one means anything.
        float tintStep = 0.1F;        ///< Share of the brightness across an edge that stands in for its line.
        float digitReach = 0.27F;     ///< Cells from a cell's centre that must be in the picture.
        float tallDigitReach = 0.38F; ///< The same for the cell to be in clear view.
        double foreignColour = 0.2;   ///< Distance from the paper's colour, as a share of its brightness.
        double paleCover = 0.06;      ///< The same where there is more to go by: skin, or no line at all.
        float coveredShare = 0.15F;   ///< Of a neighbour's samples in the cover's colour.
        float coverReach = 0.5F;      ///< Share of the cover's distance from the paper that is its colour.
        float glareGain = 1.08F;      ///< Times the paper's brightness.
        float skinRedness = 0.06F;    ///< Redness above the paper's.
        float fingertipShare = 0.45F; ///< Of a cell's samples in the colour of a cover that lies within it.
        float otherGround = 0.12F;    ///< From such a cover; see colourDistance.
        float cornerInset = 0.12F;    ///< Cells from a line, that its ink and a slip of the mesh may take.
    } visibility;
};

inline constexpr Thresholds kThresholds;

} // namespace sudokucam::page
