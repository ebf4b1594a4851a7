#pragma once

#include "hints/techniques.h"

namespace sudokucam::hints {

/// A puzzle, part of the way to its solution.
struct Position {
    puzzle::Layout layout;
    puzzle::Board filled;
    puzzle::Candidates struck;
    /// Only if the clues have just one. Then no digit that is filled in or struck may contradict it.
    std::optional<puzzle::Board> solution;

    [[nodiscard]] puzzle::Candidates candidates() const;
    [[nodiscard]] Uniqueness uniqueness() const {
        return solution ? Uniqueness::proved : Uniqueness::unknown;
    }
    bool operator==(const Position&) const = default;
};

Position startOf(const puzzle::Board& clues, const puzzle::Board& solution, const puzzle::Layout& layout);

// Once `stop` is requested, each of these ends soon, and its result means nothing.

/// Nothing once the board is full, nor where only a reveal is left and there is no solution to reveal.
std::optional<Step> nextStep(const Position& position, const std::stop_token& stop = {});

/// Every step from here on.
std::vector<Step> walkThrough(Position position, const std::stop_token& stop = {});

/// A cell with the fewest candidates. Nothing if the board is full, or has no one solution.
std::optional<Step> reveal(const Position& position);

void take(const Step& step, Position& position);

/// How hard a puzzle is: the hardest step of its walkthrough.
struct Grade {
    Technique hardest = Technique::hiddenSingle;
    Rating rating{};

    bool operator==(const Grade&) const = default;
};

Grade gradeOf(const std::vector<Step>& steps);

/// Where a player's work contradicts the one solution. No step holds until it is mended.
struct Mistake {
    enum class Kind { wrongEntry, wronglyStruck };

    Kind kind = Kind::wrongEntry;
    Cells cells;

    bool operator==(const Mistake&) const = default;
};

/// Wrong entries come first. What is struck in a filled cell does not count.
std::optional<Mistake> findMistake(const puzzle::Board& filled, const puzzle::Candidates& struck,
                                   const puzzle::Board& solution);

} // namespace sudokucam::hints
