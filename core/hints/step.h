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
    reveal ///< None of those applies, so a cell is given away.
};
inline constexpr int kTechniqueCount = static_cast<int>(Technique::reveal) + 1;

/// Which form of its technique a step has, where the argument differs.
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
    std::optional<int> house{}; ///< That makes a chain's link strong, unless its own cell does.

    bool operator==(const Link&) const = default;
};

/// One consequence in a forcing net. A node without cells is the contradiction: no place for its digit in
/// the house, or no digit for the cell.
struct Inference {
    Node node;
    std::optional<int> house{}; ///< The layout's house that forces it; nothing if its own cell does.
    std::vector<int> causes{};  ///< Earlier inferences.

    bool operator==(const Inference&) const = default;
};

/// One thing that a person can work out. It either places a digit or strikes candidates.
struct Step {
    Technique technique = Technique::reveal;
    Form form = Form::usual;
    Rating rating{};
    /// Those that the argument rests on, and a second party to it, such as fins or the other colour. Each
    /// technique's file says what they are. A placed digit goes in the first of `cells`.
    Cells cells{};
    Cells otherCells{};
    /// The digits that count in each party.
    puzzle::DigitSet digits{};
    puzzle::DigitSet otherDigits{};
    /// Indices into the layout's houses: where the pattern lies, and those that it is confined to.
    std::vector<int> houses{};
    std::vector<int> covers{};
    std::vector<Link> links{};
    std::vector<Inference> inferences{};
    puzzle::Digit placed{};
    puzzle::Candidates struck{};
    int sum = 0; ///< In a killer: of the digits of `cells`, less those of `otherCells`.

    /// Of a single: filled cells that rule out its other places or digits, and the places so ruled out.
    Cells blockers{};
    Cells blocked{};
    /// Of a sum: each choice of digits that makes it, those for `cells` first.
    std::vector<std::vector<puzzle::Digit>> combinations{};

    bool operator==(const Step&) const = default;
};

} // namespace sudokucam::hints
