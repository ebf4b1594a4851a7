#pragma once

#include "puzzle/layout.h"

namespace sudokucam::puzzle {

inline constexpr int kSmallestSide = 4;

/// An unvalidated description of a layout, from the user or a file. See findFault.
struct LayoutPlan {
    struct CagePlan {
        int sum = 0;
        std::vector<int> cells; ///< Cell numbers.

        bool operator==(const CagePlan&) const = default;
    };

    int side = kClassicSide;
    /// A rule that the layout must have. It may have others, and be labelled by one of them: see
    /// Layout::rules.
    Rules rules = Rules::classic;
    /// A character for each cell, the same throughout a region. Empty for the usual boxes, which are no
    /// taller than wide.
    std::string regions{};
    std::vector<CagePlan> cages{};
    bool countsFromZero = false; ///< The symbols are `0` to `F`, not `1` to `G`.
    bool hasDiagonals = false;   ///< In addition to `rules`.
    bool hasWindows = false;

    bool operator==(const LayoutPlan&) const = default;
};

/// Why a plan is invalid. Cages count from 1.
struct LayoutFault {
    enum class Kind {
        side,         ///< The side `found` is out of range.
        sideForRules, ///< The side is `found`, but the rules need `wanted`.
        noRegions,    ///< Regions are missing for a jigsaw, or for a side `found` that no boxes fit.
        samuraiRegions,
        regionsLength, ///< `found` characters for `wanted` cells.
        regionSize,    ///< The region with the character `subject` has `found` cells, not `wanted`.
        noCages,
        cageSize,     ///< Cage `subject` has `found` cells; `wanted` is the most.
        cageCell,     ///< Cage `subject` names cell `found`, which the puzzle lacks.
        cagesOverlap, ///< Cell `found` is in cages `subject` and `wanted`, or twice in one cage.
        cageSum       ///< No `wanted` different digits add up to `found`, the sum of cage `subject`.
    };

    Kind kind = Kind::side;
    int found = 0;
    int wanted = 0;
    int subject = 0;

    bool operator==(const LayoutFault&) const = default;
};

std::optional<LayoutFault> findFault(const LayoutPlan& plan);

/// The plan must have no fault.
Layout makeLayout(const LayoutPlan& plan);

/// The layout with the usual boxes, or a samurai for kLargestSide. Boxes must fit any other side.
Layout usualLayout(int side);

/// Rows and columns alone: its regions are its rows.
Layout latinSquare(int side);

/// The inverse of makeLayout.
LayoutPlan planOf(const Layout& layout);

inline constexpr int kNoRegion = -1;
/// For each cell, the index of its region among the houses.
PerCell<int> regionsOf(const Layout& layout);

/// LayoutPlan::regions for boxes that are `height` rows high.
std::string boxLetters(int side, int height);

/// A letter for each cell's region, from `a` in order of first appearance. Nothing for a samurai.
std::optional<std::string> regionLetters(const Layout& layout);

} // namespace sudokucam::puzzle
