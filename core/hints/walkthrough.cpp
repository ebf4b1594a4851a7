#include "hints/walkthrough.h"

#include <algorithm>

namespace sudokucam::hints {

std::optional<Step> nextStep(const Position& position) {
    puzzle::Candidates candidates = puzzle::candidatesOf(position.filled, position.layout);
    std::optional<puzzle::Cell> tightest;
    for (const puzzle::Cell cell : position.layout.cells()) {
        candidates[cell] = candidates[cell] - position.struck[cell];
        if (position.filled[cell].isBlank() &&
            (!tightest || candidates[cell].size() < candidates[*tightest].size())) {
            tightest = cell;
        }
    }
    if (!tightest) {
        return std::nullopt;
    }
    return findDeduction(candidates, position.layout)
        .value_or(Step{Technique::reveal,
                       {*tightest},
                       {},
                       puzzle::DigitSet(position.solution[*tightest]),
                       puzzle::Candidates(position.layout.side())});
}

void take(const Step& step, Position& position) {
    if (const puzzle::Digit digit = step.placed(); !digit.isBlank()) {
        position.filled[step.cells.front()] = digit;
    }
    position.struck = position.struck | step.struck;
}

std::vector<Step> walkThrough(Position position) {
    std::vector<Step> steps;
    while (std::optional<Step> step = nextStep(position)) {
        take(*step, position);
        steps.push_back(std::move(*step));
    }
    return steps;
}

Technique hardestOf(const std::vector<Step>& steps) {
    Technique hardest = Technique::nakedSingle;
    for (const Step& step : steps) {
        hardest = std::max(hardest, step.technique);
    }
    return hardest;
}

} // namespace sudokucam::hints
