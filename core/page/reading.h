#pragma once

#include "digits/evidence.h"
#include "page/thresholds.h"
#include "puzzle/board.h"

#include <optional>

namespace sudokucam::page {

/// For each cell, the evidence; nothing where it could not be seen.
using GridEvidence = puzzle::PerCell<std::optional<digits::Evidence>>;

struct Reading {
    GridEvidence evidence;
    /// Holds ink of a digit's size, however faint or unreadable.
    puzzle::PerCell<bool> inked;
    /// Of those, shaped like a printed digit.
    puzzle::PerCell<bool> wellFormed;
    puzzle::PerCell<float> handwriting; ///< The log of the odds that a digit is written there.
    puzzle::PerCell<bool> mayBeWritten; ///< By its own looks, whatever else speaks for its being a clue.
    puzzle::PerCell<bool> isClear;      ///< In full view, with all its lines.
    puzzle::PerCell<bool> corrected;
    bool diagonalsMarked = false;
    bool isUnobscured = true; ///< Nothing suggests that a clue is covered, or too pale to count.
    int legibleDigits = 0;
    float digitHeight = 0; ///< Cells.
    float sharpness = 0;   ///< Of the median digit; see digits::Glyph.

    [[nodiscard]] bool isBlurred() const { return sharpness < kThresholds.ink.leastSharpness; }
};

} // namespace sudokucam::page
