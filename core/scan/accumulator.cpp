#include "scan/accumulator.h"

#include "scan/thresholds.h"
#include "verdict/thresholds.h"

#include <utility>

namespace sudokucam::scan {
namespace {

using page::Reading;
using puzzle::Cell;

constexpr auto kEvidence = kThresholds.evidence;

/// Whether the two readings disagree on the cell: no digit, nor an empty cell, fits both.
bool areIncompatible(const Reading& a, const Reading& b, Cell cell) {
    const std::optional<digits::Evidence>& first = a.evidence[cell];
    const std::optional<digits::Evidence>& second = b.evidence[cell];
    for (int clue = 0; clue <= a.digitCount(); ++clue) {
        if (!first || !second || first->cost(clue) + second->cost(clue) < page::kThresholds.network.sure) {
            return false;
        }
    }
    return true;
}

} // namespace

float weightOf(const Reading& reading) {
    constexpr float kUnavoidable = 0.05F; // misread cells assumed in even the best view
    float misread = kUnavoidable;
    for (const std::optional<digits::Evidence>& cell : reading.evidence) {
        misread += cell ? 1 - cell->probability(cell->likeliest()) : 0;
    }
    // Unseen cells cannot be misread, so they must lower the weight separately.
    const auto lost = std::ranges::count_if(reading.evidence, [](const auto& cell) { return !cell; });
    const float seen = 1 - static_cast<float>(lost) / static_cast<float>(reading.evidence.size() + 1);
    return seen * seen / (misread * misread);
}

void Accumulator::start(const Reading& first) {
    pooled_ = first;
    weight_ = weightOf(first);
    cellWeights_ = puzzle::PerCell<CellWeight>(first.side());
    std::ranges::fill(cellWeights_, CellWeight{weight_});
    framesWithoutCages_ = 0;
}

void Accumulator::pool(Cell cell, const page::CellOdds& odds, float weight, float retention) {
    CellWeight& own = cellWeights_[cell];
    std::optional<page::CellOdds> mean = pooled_.odds[cell];
    own = {(mean ? retention * own.weight : 0) + weight};
    if (mean && retention > 0) {
        mean->blendIn(odds, weight / own.weight);
    } else {
        mean = odds;
    }
    pooled_.set(cell, *mean);
}

void Accumulator::poolRules(const Reading& next, float weight, float retention) {
    weight_ = retention * weight_ + weight;
    const float share = weight / weight_;
    digits::blend(pooled_.walls, next.walls, share);
    pooled_.whole.blendIn(next.whole, share);
    pooled_.sharpness = std::lerp(pooled_.sharpness, next.sharpness, share);
    if (pooled_.cages && next.cages) {
        pooled_.cages->blendIn(*next.cages, share);
    } else if (next.cages) {
        pooled_.cages = next.cages;
    }
}

void Accumulator::addView(const Reading& view) {
    const float weight = weightOf(view);
    if (weight_ == 0 || (view.alphabet != pooled_.alphabet && weight > weight_)) {
        start(view);
    } else if (view.alphabet == pooled_.alphabet) {
        for (const Cell cell : view.odds.cells()) {
            if (const std::optional<page::CellOdds>& odds = view.odds[cell]) {
                // If either view finds the cell covered, both weigh the same, so a cover is not outvoted.
                pool(cell, *odds,
                     view.evidence[cell] && pooled_.evidence[cell] ? weight : cellWeights_[cell].weight, 1);
                pooled_.isClear[cell] = weight > weight_ ? view.isClear[cell] : pooled_.isClear[cell];
            }
        }
        poolRules(view, weight, 1);
    }
}

void Accumulator::addFrame(const Reading& frame) {
    const auto hasChanged = [&](Cell cell) { return areIncompatible(pooled_, frame, cell); };
    if (weight_ == 0 || frame.alphabet != pooled_.alphabet ||
        std::cmp_greater_equal(std::ranges::count_if(frame.odds.cells(), hasChanged),
                               verdict::kThresholds.check.refutingCells)) {
        start(frame);
        return;
    }
    const float weight = weightOf(frame);
    for (const Cell cell : frame.odds.cells()) {
        const std::optional<page::CellOdds>& odds = frame.odds[cell];
        const bool wasSeen = !pooled_.mayHideAClue(cell);
        if (wasSeen && frame.mayHideAClue(cell) &&
            ++cellWeights_[cell].framesHidden <= kEvidence.longestHidden) {
            continue;
        }
        if (odds) {
            const bool isAfresh = wasSeen == frame.mayHideAClue(cell) || hasChanged(cell);
            pool(cell, *odds, weight, isAfresh ? 0 : kEvidence.retention);
        } else {
            pooled_.odds[cell].reset();
            pooled_.evidence[cell].reset();
        }
        pooled_.isClear[cell] = frame.isClear[cell];
    }
    poolRules(frame, weight, kEvidence.retention);
    framesWithoutCages_ = frame.cages ? 0 : framesWithoutCages_ + 1;
    if (framesWithoutCages_ > kEvidence.longestWithoutCages) {
        pooled_.cages.reset();
    }
}

void Accumulator::addCell(Cell cell, const page::CellOdds& odds, bool hasChanged) {
    pool(cell, odds, weight_, hasChanged || !pooled_.evidence[cell] ? 0 : kEvidence.retention);
}

} // namespace sudokucam::scan
