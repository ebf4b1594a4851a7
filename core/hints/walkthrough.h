#pragma once

#include "hints/techniques.h"

namespace sudokucam::hints {

/// A puzzle with one solution, part of the way there.
struct Position {
    puzzle::Board filled;      ///< Every digit is the solution's.
    puzzle::Candidates struck; ///< By earlier steps.
    puzzle::Board solution;
    puzzle::Layout layout;
};

/// Nothing once the board is full.
std::optional<Step> nextStep(const Position& position);

void take(const Step& step, Position& position);

/// Every step from here to the solution.
std::vector<Step> walkThrough(Position position);

Technique hardestOf(const std::vector<Step>& steps);

} // namespace sudokucam::hints
