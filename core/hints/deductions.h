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

/// One thing that a person can work out. It either places a digit or strikes pencil marks.
struct Step {
    Technique technique = Technique::reveal;
    /// Those that the argument rests on. A placed digit goes in the first; an XY-wing's pivot is the first.
    std::vector<puzzle::Cell> cells;
    /// Where the pattern lies, and then, for locked candidates and an X-wing, as many where it strikes.
    std::vector<int> units;
    puzzle::DigitSet digits;
    puzzle::Candidates struck;

    /// Blank if it only strikes.
    [[nodiscard]] puzzle::Digit placed() const;
    bool operator==(const Step&) const = default;
};

/// The easiest step that the marks allow, short of a reveal.
std::optional<Step> findDeduction(const puzzle::Candidates& marks, puzzle::Rules rules);

} // namespace sudokucam::hints
