#include "page/clue_priors.h"

#include "mesh/statistics.h"

#include <cmath>

namespace sudokucam::page {
namespace {

using puzzle::Cell;

constexpr auto kPriors = kThresholds.priors;

Cell oppositeOf(Cell cell, int side) {
    return {side - 1 - cell.row(), side - 1 - cell.column()};
}

/// The log-odds to add for a clue if the opposite cell has none [0] or has one [1]. Near 0 without symmetry.
std::array<float, 2> symmetryOdds(const Reading& reading) {
    std::array<cv::Vec2f, 2> counts{cv::Vec2f::all(0.5F), cv::Vec2f::all(0.5F)};
    for (const Cell cell : reading.odds.cells()) {
        ++counts[reading.holds(oppositeOf(cell, reading.side()), Kind::clue) ? 1 : 0]
                [reading.holds(cell, Kind::clue) ? 1 : 0];
    }
    const auto oddsOf = [](const cv::Vec2f& count) { return std::log(count[1] / count[0]); };
    const float usual = oddsOf(counts[0] + counts[1]);
    return {oddsOf(counts[0]) - usual, oddsOf(counts[1]) - usual};
}

} // namespace

Reading withCluePriors(const Reading& seen) {
    Reading reading = seen;
    const auto usualOf = [&](const auto& score) {
        std::vector<float> scores;
        for (const Cell cell : seen.cellsHolding(Kind::clue)) {
            scores.push_back(score(seen.odds[cell].value()));
        }
        return mesh::median(scores);
    };
    const auto written = [](const CellOdds& odds) { return odds.writtenOdds; };
    const auto unlikeClue = [](const CellOdds& odds) {
        return odds.logOf(Kind::entry) - odds.logOf(Kind::clue) + odds.writtenOdds;
    };
    const float usualWritten = usualOf(written);
    const float usualUnlike = usualOf(unlikeClue);
    const bool isPrint = seen.whole.screen < 0 && !seen.hasWrittenClues();
    const bool mayHide = seen.mayHideAClue();
    // Half the killers in the training set have clues, but hardly any real one does.
    const float forClue =
        seen.cages
            ? -kThresholds.network.sure
            : (seen.hasSureEntry() || seen.count(Kind::entry) > seen.side() / 2 ? 0 : kPriors.screenClue);
    const float onScreen = seen.whole.screen < 0 || mayHide ? 0 : forClue;
    const std::array symmetry = symmetryOdds(seen);
    for (const Cell cell : seen.odds.cells()) {
        const std::optional<CellOdds>& odds = seen.odds[cell];
        if (!odds || !seen.evidence[cell] || seen.corrected[cell]) {
            continue;
        }
        const Cell opposite = oppositeOf(cell, seen.side());
        const float paired =
            seen.odds[opposite] ? std::exp(seen.odds[opposite].value().logOf(Kind::clue)) : 0;
        const float placing =
            opposite == cell || seen.mayHideAClue(opposite) ? 0 : std::lerp(symmetry[0], symmetry[1], paired);
        const float lead = odds->logOf(Kind::clue) - odds->logOf(Kind::entry);
        // Neat handwriting scores as print, but lower than real print. The cap avoids a sure entry.
        const float neat =
            isPrint && lead > 0
                ? std::min(kPriors.neatSlope * (written(*odds) - usualWritten - kPriors.neatGap),
                           lead + kThresholds.network.sure / 2)
                : 0;
        // A wrong entry can stand in for a hidden clue, so if one may be hidden, atypical clues are doubted.
        const float atypical =
            mayHide ? std::min(unlikeClue(*odds) - usualUnlike, lead - kThresholds.network.sure) : 0;
        reading.set(cell, odds->towardsClue(onScreen + placing - std::max({neat, atypical, 0.F})));
    }
    return reading;
}

} // namespace sudokucam::page
