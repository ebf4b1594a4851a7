#pragma once

#include "hints/candidate_grid.h"

namespace sudokucam::hints {

/// Collects the steps of one technique.
class Findings {
public:
    enum class Wanted { easiest, all };

    Findings(const CandidateGrid& grid, Technique technique, Rating baseRating, Wanted wanted)
        : grid_(grid), technique_(technique), baseRating_(baseRating), wanted_(wanted) {}

    /// Sets the step's technique, and its rating if it has none. The step is dropped if it changes nothing,
    /// or if another with no higher rating has the same effect.
    void add(Step step);
    /// Adds a step that strikes `digits` from `cells`, if any of them is a candidate there.
    void addStriking(const CellSet& cells, puzzle::DigitSet digits, Step step);

    /// Whether a step with this rating could be kept, and so is worth looking for.
    [[nodiscard]] bool wants(Rating rating) const {
        return wanted_ == Wanted::all || steps_.empty() || rating < steps_.front().rating;
    }
    /// The technique's base rating plus `tenths`.
    [[nodiscard]] Rating baseRatingPlus(int tenths) const {
        return Rating{static_cast<int>(baseRating_) + tenths};
    }

    /// Easiest first.
    [[nodiscard]] std::vector<Step> take();

private:
    const CandidateGrid& grid_;
    Technique technique_;
    Rating baseRating_;
    Wanted wanted_;
    std::vector<Step> steps_;
};

/// The tenths that Sudoku Explainer adds to the rating of a chain of this length.
int tenthsForLength(int nodes);

} // namespace sudokucam::hints
