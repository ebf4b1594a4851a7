#pragma once

#include "puzzle/candidates.h"

namespace sudokucam::hints {

/// Easiest first.
enum class Technique {
    nakedSingle,
    hiddenSingle,
    lockedCandidates,
    nakedPair,
    hiddenPair,
    nakedTriple,
    hiddenTriple,
    xWing,
    xyWing,
    reveal ///< None of those applies, so a cell is given away.
};

/// One thing that a person can work out. It either places a digit or strikes candidates.
struct Step {
    Technique technique = Technique::reveal;
    /// Those that the argument rests on. A placed digit goes in the first; an XY-wing's pivot is the first.
    std::vector<puzzle::Cell> cells;
    /// Where the pattern lies, and then, for locked candidates and an X-wing, as many where it strikes.
    std::vector<puzzle::House> houses;
    puzzle::DigitSet digits;
    puzzle::Candidates struck;

    /// Blank if it only strikes.
    [[nodiscard]] puzzle::Digit placed() const {
        const bool places = technique <= Technique::hiddenSingle || technique == Technique::reveal;
        return places ? digits.digits().front() : puzzle::Digit();
    }
    bool operator==(const Step&) const = default;
};

} // namespace sudokucam::hints
