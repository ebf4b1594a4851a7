#include "page/scores.h"

#include "mesh/statistics.h"
#include "puzzle/edges.h"

#include <cmath>

namespace sudokucam::page {
namespace {

using digits::Alphabet;
using digits::CellScores;
using puzzle::Cell;

constexpr auto kNetwork = kThresholds.network;

template <std::size_t Count>
std::array<float, Count> logsOf(std::array<float, Count> scores, float factor) {
    std::ranges::transform(scores, scores.begin(), [factor](float score) { return factor * score; });
    return digits::logSoftmax(scores);
}

/// The probability that the cell's symbol, if it has one, is not in the alphabet.
float foreignShareOf(const CellScores& scores, Alphabet alphabet, int digitCount) {
    auto logs = digits::logSoftmax(scores.symbols);
    for (int digit = 1; digit <= digitCount; ++digit) {
        logs[digits::symbolFor(digit, alphabet)] = -std::numeric_limits<float>::infinity();
    }
    return std::exp(digits::logSum(logs));
}

float clueShareOf(const CellScores& scores) {
    return std::exp(digits::logSoftmax(scores.kinds)[static_cast<std::size_t>(Kind::clue)]);
}

std::optional<Alphabet> alphabetOf(const PageScores& scores, std::span<const Cell> seen, int digitCount) {
    if (digitCount <= digits::kDigitCount) {
        return Alphabet::fromOne;
    }
    constexpr float kMisread = 1e-4F; // the probability of misreading a clue
    std::vector<std::pair<float, Alphabet>> misfits;
    for (const Alphabet alphabet : {Alphabet::fromOne, Alphabet::fromZero, Alphabet::numbers}) {
        float misfit = 0;
        for (const Cell cell : seen) {
            misfit -= clueShareOf(scores[cell]) *
                      std::log(1 + kMisread - foreignShareOf(scores[cell], alphabet, digitCount));
        }
        misfits.emplace_back(misfit, alphabet);
    }
    std::ranges::sort(misfits);
    return misfits[1].first - misfits[0].first > kNetwork.sure ? std::optional(misfits[0].second)
                                                               : std::nullopt;
}

PageOdds pageOddsOf(const PageScores& scores, std::span<const Cell> seen, Alphabet alphabet) {
    const int side = scores.side();
    const auto meanOf = [&](float CellScores::*score, const auto& isRelevant) {
        float sum = 0;
        int count = 0;
        for (const Cell cell : seen) {
            sum += isRelevant(cell) ? scores[cell].*score : 0;
            count += static_cast<int>(isRelevant(cell));
        }
        return count == 0 ? PageOdds::kNo : sum / static_cast<float>(count);
    };
    std::vector<float> signs(kThresholds.ink.fewestToJudge, PageOdds::kNo);
    float foreign = 1e-6F;
    float clues = kThresholds.ink.fewestToJudge;
    for (const Cell cell : seen) {
        signs.push_back(scores[cell].sign);
        clues += clueShareOf(scores[cell]);
        foreign +=
            clueShareOf(scores[cell]) *
            foreignShareOf(scores[cell], alphabet, std::max(digits::kDigitCount, mesh::digitCountOf(side)));
    }
    std::ranges::sort(signs, std::greater());

    return {meanOf(&CellScores::diagonals,
                   [&](Cell cell) { return side != mesh::kSamuraiCells && cell.isOnDiagonal(side); }),
            meanOf(&CellScores::windows,
                   [&](Cell cell) {
                       return digits::isInWindow({cell.column(), cell.row()}, side);
                   }),
            signs[kThresholds.ink.fewestToJudge - 1], std::log(foreign / clues / kNetwork.foreignShare),
            meanOf(&CellScores::screen, [](Cell) { return true; })};
}

/// An edge beside an unseen cell gets log-odds of 0.
EdgeOdds edgeOddsOf(const PageScores& scores, std::array<float, 2> CellScores::*score,
                    const Reading& reading) {
    EdgeOdds odds;
    for (const puzzle::Edge& edge : puzzle::edgesOfSquare(scores.side())) {
        const bool isSeen = reading.evidence[edge.from] && reading.evidence[edge.to];
        odds.push_back(isSeen ? kNetwork.calibration * (scores[edge.from].*score)[edge.isUpright() ? 0 : 1]
                              : 0);
    }
    return odds;
}

/// The network is underconfident on a poor page. On a clean one doubt suggests damage, so it is scaled less.
float printCalibrationOf(const PageScores& scores, std::span<const Cell> seen) {
    std::vector<float> leads;
    for (const Cell cell : seen) {
        if (auto symbols = scores[cell].symbols; clueShareOf(scores[cell]) > 0.5F) {
            std::ranges::sort(symbols, std::greater());
            leads.push_back(symbols[0] - symbols[1]);
        }
    }
    return std::min(kNetwork.usualLead / std::max(mesh::median(leads), 1.F), kNetwork.calibration);
}

} // namespace

CellOdds oddsOf(const CellScores& scores, Alphabet alphabet, int digitCount, float printCalibration) {
    CellOdds odds{logsOf(scores.kinds, kNetwork.calibration), digits::Costs(digitCount), scores.written};
    auto logs =
        logsOf(scores.symbols, scores.written > 0 || clueShareOf(scores) < 0.5F ? kNetwork.handCalibration
                                                                                : printCalibration);
    for (int digit = 1; digit <= digitCount; ++digit) {
        odds.costs[digit - 1] =
            -std::exchange(logs[digits::symbolFor(digit, alphabet)], -std::numeric_limits<float>::infinity());
    }
    // A symbol outside the alphabet is unlikely, and says nothing about which digit is meant.
    const float any = digits::logSum(logs) - std::log(static_cast<float>(digitCount)) - kNetwork.sure;
    std::ranges::transform(odds.costs, odds.costs.begin(), [any](float cost) {
        return -digits::logSum(std::array{-cost, any});
    });
    return odds;
}

Reading readingOf(const PageScores& scores, const FrontView& view) {
    Reading reading(view.side());
    std::vector<Cell> seen;
    for (const Cell cell : scores.cells()) {
        reading.isClear[cell] = view.visibility[cell] == Visibility::clear;
        if (!view.has(cell)) {
            reading.set(cell, certainly(Kind::empty));
        } else if (view.visibility[cell] != Visibility::outside) {
            seen.push_back(cell);
        }
    }
    reading.isDigital = 2 * std::ranges::count(view.paper, usualColour(view.paper)) > std::ssize(view.paper);
    reading.alphabet = alphabetOf(scores, seen, reading.digitCount());
    const Alphabet alphabet = reading.alphabet.value_or(Alphabet::fromOne);

    const float printCalibration = printCalibrationOf(scores, seen);
    for (const Cell cell : seen) {
        reading.set(cell, oddsOf(scores[cell], alphabet, reading.digitCount(), printCalibration));
    }
    std::erase_if(seen, [&](Cell cell) { return !reading.evidence[cell]; });
    reading.whole = pageOddsOf(scores, seen, alphabet);
    reading.walls = edgeOddsOf(scores, &CellScores::walls, reading);
    const auto sums = std::ranges::count_if(seen, [&](Cell cell) { return scores[cell].sum > 0; });
    if (view.side() <= puzzle::kClassicSide && sums >= view.side()) {
        reading.cages = {edgeOddsOf(scores, &CellScores::cageBorders, reading), SumOdds(view.side())};
    }
    return reading;
}

std::array<float, digits::kAllTurns.size()> turnLogsOf(const PageScores& scores) {
    std::array<float, digits::kAllTurns.size()> mean{};
    for (const CellScores& cell : scores) {
        std::ranges::transform(mean, cell.turns, mean.begin(), [&](float sum, float score) {
            return sum + score / static_cast<float>(scores.size());
        });
    }
    return digits::logSoftmax(mean);
}

} // namespace sudokucam::page
