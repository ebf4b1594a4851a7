#include "page/cell_odds.h"

#include "page/thresholds.h"

#include <cmath>

namespace sudokucam::page {
namespace {

constexpr float kRuledOut = -200; // a log whose exponential is 0

} // namespace

float CellOdds::oddsOf(std::initializer_list<Kind> kinds) const {
    std::array<float, kKindCount> chosen{};
    chosen.fill(kRuledOut);
    std::array others = kindLogs;
    for (const Kind kind : kinds) {
        std::swap(chosen[static_cast<std::size_t>(kind)], others[static_cast<std::size_t>(kind)]);
    }
    return digits::logSum(chosen) - digits::logSum(others);
}

bool CellOdds::needsCloseUp() const {
    return likeliest() == Kind::notes ||
           (likeliest() == Kind::entry && writtenOdds > 0 && costs.size() <= digits::kDigitCount);
}

CellOdds CellOdds::withoutClue() const {
    CellOdds odds = *this;
    odds.kindLogs[static_cast<std::size_t>(Kind::clue)] = kRuledOut;
    odds.kindLogs = digits::logSoftmax(odds.kindLogs);
    return odds;
}

digits::Evidence CellOdds::clueEvidence() const {
    const float hidden = kThresholds.network.hiddenClueShare;
    const float anyDigit = logOf(Kind::damaged) + std::log(hidden / costs.size());
    const float none =
        digits::logSum(std::array{logOf(Kind::empty), logOf(Kind::entry), logOf(Kind::notes),
                                  logOf(Kind::struckOut), logOf(Kind::damaged) + std::log(1 - hidden)});
    digits::Costs clueCosts(costs.size());
    std::ranges::transform(costs, clueCosts.begin(), [&](float cost) {
        return -digits::logSum(std::array{logOf(Kind::clue) - cost, anyDigit});
    });
    return {-none, clueCosts};
}

CellOdds CellOdds::towardsClue(float logOdds) const {
    const float digit = digits::logSum(std::array{logOf(Kind::clue), logOf(Kind::entry)});
    const std::array shares = digits::logSoftmax(std::array{logOf(Kind::clue) + logOdds, logOf(Kind::entry)});
    CellOdds odds = *this;
    odds.kindLogs[static_cast<std::size_t>(Kind::clue)] = digit + shares[0];
    odds.kindLogs[static_cast<std::size_t>(Kind::entry)] = digit + shares[1];
    return odds;
}

void CellOdds::blendIn(const CellOdds& other, float share) {
    digits::blend(kindLogs, other.kindLogs, share);
    kindLogs = digits::logSoftmax(kindLogs);
    digits::blend(costs, other.costs, share);
    digits::normalise(costs);
    writtenOdds = std::lerp(writtenOdds, other.writtenOdds, share);
    if (notes && other.notes) {
        digits::blend(*notes, *other.notes, share);
    } else {
        notes = other.notes;
    }
}

CellOdds certainly(Kind kind, int digit, int digitCount) {
    constexpr float kBeyondDoubt = 40; // nats
    CellOdds odds{{}, digits::Costs(digitCount), -kBeyondDoubt};
    odds.kindLogs.fill(-kBeyondDoubt);
    odds.kindLogs[static_cast<std::size_t>(kind)] = 0;
    if (digit != 0) {
        odds.costs[digit - 1] = -kBeyondDoubt;
    }
    digits::normalise(odds.costs);
    return odds;
}

CellOdds probably(Kind kind, int digitCount) {
    CellOdds odds{{}, digits::Costs(digitCount)};
    odds.kindLogs[static_cast<std::size_t>(kind)] = 1;
    odds.kindLogs = digits::logSoftmax(odds.kindLogs);
    digits::normalise(odds.costs);
    return odds;
}

} // namespace sudokucam::page
