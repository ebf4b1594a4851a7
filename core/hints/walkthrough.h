#pragma once

#include "hints/deductions.h"

namespace sudokucam::hints {

/// A puzzle with one solution, part of the way there.
struct Position {
    puzzle::Board filled;      ///< Every digit is the solution's.
    puzzle::Candidates struck; ///< By earlier steps.
    puzzle::Board solution;
    puzzle::Rules rules = puzzle::Rules::classic;
};

/// Nothing once the board is full.
std::optional<Step> nextStep(const Position& position);

void take(const Step& step, Position& position);

/// Every step from here to the solution.
std::vector<Step> walkThrough(Position position);

/// Singles; locked candidates; pairs and triples; wings; more than those.
enum class Difficulty { easy, medium, hard, expert, extreme };

Technique hardestOf(const std::vector<Step>& steps);
Difficulty difficultyOf(Technique technique);

} // namespace sudokucam::hints
