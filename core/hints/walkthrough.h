#pragma once

#include "hints/techniques.h"

namespace sudokucam::hints {

/// A puzzle, part of the way to its solution.
struct Position {
    puzzle::Layout layout;
    puzzle::Board filled;
    puzzle::Candidates struck;
    /// Set only if the clues have exactly one solution. `filled` and `struck` must then agree with it.
    std::optional<puzzle::Board> solution;

    [[nodiscard]] puzzle::Candidates candidates() const;
    [[nodiscard]] Uniqueness uniqueness() const {
        return solution ? Uniqueness::proved : Uniqueness::unknown;
    }
    bool operator==(const Position&) const = default;
};

Position startOf(const puzzle::Board& clues, const puzzle::Board& solution, const puzzle::Layout& layout);

// If `stop` is requested, these return early with a meaningless result.

/// The easiest step, or else a reveal. Nothing if the board is full, or if a reveal is needed and the
/// position has no `solution`.
std::optional<Step> nextStep(const Position& position, const std::stop_token& stop = {});

/// Every step from here on.
std::vector<Step> walkThrough(Position position, const std::stop_token& stop = {});

/// Gives away a cell with the fewest candidates. Nothing if the board is full or has no unique solution.
std::optional<Step> reveal(const Position& position);

void take(const Step& step, Position& position);

/// How hard a puzzle is: the hardest step of its walkthrough.
struct Grade {
    Technique hardest = Technique::hiddenSingle;
    Rating rating{};

    bool operator==(const Grade&) const = default;
};

Grade gradeOf(const std::vector<Step>& steps);

/// Where a player's work contradicts the unique solution. No step is valid until it is fixed.
struct Mistake {
    enum class Kind { wrongEntry, wronglyStruck };

    Kind kind = Kind::wrongEntry;
    Cells cells;

    bool operator==(const Mistake&) const = default;
};

/// Wrong entries take priority over wrongly struck candidates. Those struck in a filled cell are ignored.
std::optional<Mistake> findMistake(const puzzle::Board& filled, const puzzle::Candidates& struck,
                                   const puzzle::Board& solution);

} // namespace sudokucam::hints
