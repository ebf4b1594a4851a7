#pragma once

#include "puzzle/layout.h"

namespace sudokucam::puzzle {

inline constexpr int kSmallestSide = 4;

/// A layout as a person or a file states it, which may be at fault.
struct LayoutPlan {
    struct CagePlan {
        int sum = 0;
        std::vector<int> cells; ///< By number.

        bool operator==(const CagePlan&) const = default;
    };

    int side = kClassicSide;
    /// One that it must have. The layout takes the name of the first of its rules; see Layout::rules.
    Rules rules = Rules::classic;
    /// A character for each cell, the same throughout a region. Empty for the usual boxes, which are no
    /// taller than wide.
    std::string regions{};
    std::vector<CagePlan> cages{};
    bool countsFromZero = false; ///< The symbols are `0` to `F`, not `1` to `G`.
    bool hasDiagonals = false;   ///< Besides its other rules.
    bool hasWindows = false;

    bool operator==(const LayoutPlan&) const = default;
};

/// Why a plan makes no layout. Cages count from 1.
struct LayoutFault {
    enum class Kind {
        side,         ///< `found` is outside the limits.
        sideForRules, ///< `found`, where the rules need `wanted`.
        noRegions,    ///< A jigsaw, or a side of `found` that no boxes fit.
        samuraiRegions,
        regionsLength, ///< `found` characters for `wanted` cells.
        regionSize,    ///< The region with the character `subject` has `found` cells, not `wanted`.
        noCages,
        cageSize,     ///< Cage `subject` has `found` cells; `wanted` is the most.
        cageCell,     ///< Cage `subject` names cell `found`, which the puzzle lacks.
        cagesOverlap, ///< Cage `subject` names cell `found`, which cage `wanted` has named. They may be the
                      ///< same cage.
        cageSum       ///< No `wanted` different digits add up to the `found` of cage `subject`.
    };

    Kind kind = Kind::side;
    int found = 0;
    int wanted = 0;
    int subject = 0;

    bool operator==(const LayoutFault&) const = default;
};

std::optional<LayoutFault> findFault(const LayoutPlan& plan);

/// The plan has no fault.
Layout makeLayout(const LayoutPlan& plan);

/// With the usual boxes, or a samurai. The side has no fault.
Layout usualLayout(int side);

/// Rows and columns alone: its regions are its rows.
Layout latinSquare(int side);

/// One that makes it again.
LayoutPlan planOf(const Layout& layout);

inline constexpr int kNoRegion = -1;
/// For each cell, the index of its region among the houses.
PerCell<int> regionsOf(const Layout& layout);

/// The regions of a plan whose boxes are so many rows high.
std::string boxLetters(int side, int height);

/// A letter for each cell's region, from `a` in order of first appearance. Nothing for a samurai.
std::optional<std::string> regionLetters(const Layout& layout);

} // namespace sudokucam::puzzle
