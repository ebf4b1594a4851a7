#pragma once

#include "puzzle/candidates.h"

namespace sudokucam::hints {

/// See techniques.cpp for the ratings.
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
    swordfish,
    skyscraper,
    twoStringKite,
    finnedXWing,
    emptyRectangle,
    xyzWing,
    wWing,
    uniqueRectangle,
    simpleColouring,
    nakedQuad,
    jellyfish,
    hiddenQuad,
    finnedSwordfish,
    bug,
    alsXz,
    finnedJellyfish,
    xChain,
    xyChain,
    sueDeCoq,
    aic,
    forcingNet,
    cageSum,
    ruleOf45,
    reveal ///< No technique applies, so a cell is given away.
};
inline constexpr int kTechniqueCount = static_cast<int>(Technique::reveal) + 1;

/// The variant of a technique, where variants need different explanations.
enum class Form {
    usual,
    oneExtraCorner,  ///< A unique rectangle of type 1.
    oneExtraDigit,   ///< Types 2 and 5.
    extraSubset,     ///< Type 3.
    lockedInRoof,    ///< Type 4.
    lockedInCorners, ///< Type 6.
    hiddenRectangle,
    clashingColour, ///< Two cells of one colour see each other.
    loop            ///< A chain that closes, or two almost locked sets that are linked twice.
};

/// In tenths, on Sudoku Explainer's scale.
enum class Rating : int {};

using Cells = std::vector<puzzle::Cell>;

/// The claim that one of some cells holds a digit. Most nodes have one cell, and so are a candidate.
struct Node {
    Cells cells;
    puzzle::Digit digit;

    bool operator==(const Node&) const = default;
};

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
struct Link {
    Node from;
    Node to;
    bool isStrong = false;
    /// The house that makes a chain's link strong; nothing for a link within a cell.
    std::optional<int> house{};

    bool operator==(const Link&) const = default;
};

/// One consequence in a forcing net. A node without cells is the contradiction: no place for its digit in
/// the house, or no digit for the cell.
struct Inference {
    Node node;
    std::optional<int> house{}; ///< The house that forces it; nothing for a naked single.
    std::vector<int> causes{};  ///< Indices of earlier inferences.

    bool operator==(const Inference&) const = default;
};

/// One deduction that a person can make. It either places a digit or strikes candidates.
struct Step {
    Technique technique = Technique::reveal;
    Form form = Form::usual;
    Rating rating{};
    /// The main cells of the pattern, and a second group such as fins or the other colour. Each technique's
    /// file defines them. A placed digit goes in the first of `cells`.
    Cells cells{};
    Cells otherCells{};
    /// The relevant digits of `cells` and of `otherCells`.
    puzzle::DigitSet digits{};
    puzzle::DigitSet otherDigits{};
    /// Indices into Layout::houses: the base houses of the pattern, and the cover houses that confine it.
    std::vector<int> houses{};
    std::vector<int> covers{};
    std::vector<Link> links{};
    std::vector<Inference> inferences{};
    puzzle::Digit placed{};
    puzzle::Candidates struck{};
    int sum = 0; ///< In a killer: the digits of `cells` minus those of `otherCells`.

    /// For a single: the filled cells that rule out its other places or digits, and the places ruled out.
    Cells blockers{};
    Cells blocked{};
    /// For a sum: every combination of digits that makes it, with the digits of `cells` first.
    std::vector<std::vector<puzzle::Digit>> combinations{};

    bool operator==(const Step&) const = default;
};

} // namespace sudokucam::hints
