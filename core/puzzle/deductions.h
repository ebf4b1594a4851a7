#pragma once

#include "puzzle/pencil_marks.h"

namespace sudokucam::puzzle {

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
    std::vector<Cell> cells;
    /// Where the pattern lies, and then, for locked candidates and an X-wing, as many where it strikes.
    std::vector<int> units;
    DigitSet digits;
    PencilMarks struck;

    /// Blank if it only strikes.
    [[nodiscard]] Digit placed() const;
    bool operator==(const Step&) const = default;
};

/// The easiest step that the marks allow, short of a reveal.
std::optional<Step> findDeduction(const PencilMarks& marks, Rules rules);

} // namespace sudokucam::puzzle
