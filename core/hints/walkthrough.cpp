#include "hints/walkthrough.h"

#include <algorithm>

namespace sudokucam::hints {
namespace {

using puzzle::Cell;

std::optional<Step> nextStepIn(CandidateGrid& grid, const Position& position, const std::stop_token& stop) {
    grid.setCandidates(position.candidates(), position.filled);
    if (grid.openCells().isEmpty()) {
        return std::nullopt;
    }
    std::optional<Step> step = findDeduction(grid, position.uniqueness(), stop);
    return step ? step : reveal(position);
}

} // namespace

puzzle::Candidates Position::candidates() const {
    return puzzle::candidatesOf(filled, layout) - struck;
}

Position startOf(const puzzle::Board& clues, const puzzle::Board& solution, const puzzle::Layout& layout) {
    return {layout, clues, puzzle::Candidates(layout.side()), solution};
}

std::optional<Step> nextStep(const Position& position, const std::stop_token& stop) {
    CandidateGrid grid(position.layout);
    return nextStepIn(grid, position, stop);
}

std::vector<Step> walkThrough(Position position, const std::stop_token& stop) {
    CandidateGrid grid(position.layout);
    std::vector<Step> steps;
    while (std::optional<Step> step =
               stop.stop_requested() ? std::nullopt : nextStepIn(grid, position, stop)) {
        take(*step, position);
        steps.push_back(std::move(*step));
    }
    return steps;
}

std::optional<Step> reveal(const Position& position) {
    const puzzle::Candidates candidates = position.candidates();
    Cells open = position.layout.cells();
    std::erase_if(open, [&](Cell cell) { return !position.filled[cell].isBlank(); });
    if (open.empty() || !position.solution) {
        return std::nullopt;
    }
    const Cell cell = std::ranges::min(open, {}, [&](Cell other) { return candidates[other].size(); });
    const puzzle::Digit digit = (*position.solution)[cell];
    return Step{.rating = ratingOf(Technique::reveal),
                .cells = {cell},
                .digits = puzzle::DigitSet(digit),
                .placed = digit,
                .struck = puzzle::Candidates(position.layout.side())};
}

void take(const Step& step, Position& position) {
    if (!step.placed.isBlank()) {
        position.filled[step.cells.front()] = step.placed;
    }
    position.struck = position.struck | step.struck;
}

Grade gradeOf(const std::vector<Step>& steps) {
    Grade grade;
    for (const Step& step : steps) {
        if (step.rating > grade.rating) {
            grade.hardest = step.technique;
            grade.rating = step.rating;
        }
    }
    return grade;
}

std::optional<Mistake> findMistake(const puzzle::Board& filled, const puzzle::Candidates& struck,
                                   const puzzle::Board& solution) {
    Mistake entries{Mistake::Kind::wrongEntry, {}};
    Mistake marks{Mistake::Kind::wronglyStruck, {}};
    for (const Cell cell : solution.cells()) {
        if (filled[cell].isBlank() ? struck[cell].has(solution[cell]) : filled[cell] != solution[cell]) {
            (filled[cell].isBlank() ? marks : entries).cells.push_back(cell);
        }
    }
    const Mistake& first = entries.cells.empty() ? marks : entries;
    return first.cells.empty() ? std::nullopt : std::optional(first);
}

} // namespace sudokucam::hints
