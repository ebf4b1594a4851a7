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

CellOdds CellOdds::withoutClue() const {
    CellOdds odds = *this;
    odds.kindLogs[static_cast<std::size_t>(Kind::clue)] = kRuledOut;
    odds.kindLogs = digits::logSoftmax(odds.kindLogs);
    return odds;
}

digits::Evidence CellOdds::clueEvidence() const {
    const float hidden = kThresholds.model.hiddenClueShare;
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

void CellOdds::keepTo(const digits::Costs& possible) {
    costs = possible;
    digits::normalise(costs);
    const float inside = std::min(costs[0] - possible[0], -1e-6F);
    float& damaged = kindLogs[static_cast<std::size_t>(Kind::damaged)];
    for (const Kind kind : {Kind::clue, Kind::entry}) {
        damaged = digits::logSum(std::array{damaged, logOf(kind) + std::log(-std::expm1(inside))});
        kindLogs[static_cast<std::size_t>(kind)] += inside;
    }
}

void CellOdds::blendIn(const CellOdds& other, float share) {
    const auto blend = [share](auto own, const auto& others) {
        std::ranges::transform(own, others, own.begin(),
                               [share](float a, float b) { return std::lerp(a, b, share); });
        return own;
    };
    kindLogs = digits::logSoftmax(blend(kindLogs, other.kindLogs));
    costs = blend(costs, other.costs);
    digits::normalise(costs);
    writtenOdds = std::lerp(writtenOdds, other.writtenOdds, share);
    writtenLook = other.writtenLook;
    notes = notes && other.notes ? blend(*notes, *other.notes) : other.notes;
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

} // namespace sudokucam::page
