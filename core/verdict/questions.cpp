#include "verdict/questions.h"

#include "verdict/rivals.h"
#include "verdict/thresholds.h"

#include <algorithm>

namespace sudokucam::verdict {
namespace {

using digits::Evidence;
using page::GridEvidence;
using puzzle::Cell;

/// Tries the replies that the user could give about some cells, to see whether any leads to an answer.
class ReplySearch {
public:
    ReplySearch(const puzzle::Layout& layout, solve::BudgetedSolver& solver)
        : layout_(layout), solver_(solver) {}

    bool mayGiveAnswer(GridEvidence evidence, std::span<const Cell> cells) {
        if (cells.empty()) {
            return solver_.solve(likeliestClues(evidence), layout_).outcome == solve::Outcome::unique &&
                   --searchesLeft_ >= 0 && unrivalledAnswer(evidence, {{{layout_}}}, quickSolver_);
        }
        const Evidence seen = evidence[cells.front()].value_or(Evidence());
        for (int reply = 0; reply <= layout_.digitCount() && searchesLeft_ > 0; ++reply) {
            if (seen.cost(reply) > kThresholds.rivals.repairBudget) {
                continue;
            }
            evidence[cells.front()] =
                page::certainly(reply == Evidence::kEmpty ? page::Kind::empty : page::Kind::clue, reply,
                                layout_.digitCount())
                    .clueEvidence();
            if (mayGiveAnswer(evidence, cells.subspan(1))) {
                return true;
            }
        }
        return false;
    }

private:
    const puzzle::Layout& layout_;
    solve::BudgetedSolver& solver_;
    solve::BudgetedSolver quickSolver_{solve::Effort::live};
    int searchesLeft_ = kThresholds.questions.rivalSearches;
};

} // namespace

std::vector<Cell> cellsToAskAbout(const GridEvidence& evidence, const puzzle::Layout& layout,
                                  solve::BudgetedSolver& solver) {
    const auto marginOf = [&](Cell cell) { return evidence[cell].value_or(Evidence()).margin(); };
    std::vector<Cell> doubtful;
    std::ranges::copy_if(layout.cells(), std::back_inserter(doubtful),
                         [&](Cell cell) { return marginOf(cell) < kThresholds.rivals.margin; });
    std::ranges::stable_sort(doubtful, {}, marginOf);
    constexpr std::size_t kMost = kThresholds.questions.mostCells;
    if (doubtful.size() > kMost && marginOf(doubtful[kMost]) < kThresholds.cell.readableMargin) {
        return {};
    }
    doubtful.resize(std::min(doubtful.size(), kMost));

    std::vector<std::vector<Cell>> choices;
    for (std::size_t second = 0; second < doubtful.size(); ++second) {
        choices.push_back({doubtful[second]});
        for (std::size_t first = 0; first < second; ++first) {
            choices.push_back({doubtful[first], doubtful[second]});
        }
    }
    std::ranges::stable_sort(choices, {}, std::ranges::size);
    ReplySearch replies(layout, solver);
    const auto found = std::ranges::find_if(
        choices, [&](const auto& cells) { return replies.mayGiveAnswer(evidence, cells); });
    return found == choices.end() ? std::vector<Cell>() : *found;
}

} // namespace sudokucam::verdict
