#include "hints/walkthrough.h"

#include <algorithm>

namespace sudokucam::hints {

std::optional<Step> nextStep(const Position& position) {
    puzzle::Candidates marks = puzzle::candidatesOf(position.filled, position.rules);
    std::optional<puzzle::Cell> tightest;
    for (const puzzle::Cell cell : puzzle::kAllCells) {
        marks[cell] = marks[cell] - position.struck[cell];
        if (position.filled[cell].isBlank() && (!tightest || marks[cell].size() < marks[*tightest].size())) {
            tightest = cell;
        }
    }
    if (!tightest) {
        return std::nullopt;
    }
    return findDeduction(marks, position.rules)
        .value_or(
            Step{Technique::reveal, {*tightest}, {}, puzzle::DigitSet(position.solution[*tightest]), {}});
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

Difficulty difficultyOf(Technique technique) {
    if (technique <= Technique::hiddenSingle) {
        return Difficulty::easy;
    }
    if (technique == Technique::lockedCandidates) {
        return Difficulty::medium;
    }
    if (technique <= Technique::hiddenTriple) {
        return Difficulty::hard;
    }
    return technique == Technique::reveal ? Difficulty::extreme : Difficulty::expert;
}

} // namespace sudokucam::hints
