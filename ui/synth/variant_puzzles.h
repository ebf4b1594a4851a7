#pragma once

#include "puzzle/layout_plan.h"
#include "solve/generator.h"
#include "synth/random_source.h"

namespace sudokucam::synth {

struct VariantPuzzle {
    puzzle::Layout layout;
    solve::GeneratedPuzzle made;
};

/// A puzzle with one solution, as publishers make them: a jigsaw's pieces and a killer's cages are connected,
/// and oblong boxes may be wide or tall.
VariantPuzzle randomVariant(puzzle::Rules rules, int side, RandomSource& random);

/// The regions of a jigsaw, which need not have a solution.
std::string randomPieces(int side, RandomSource& random);

/// Cages that cover the whole grid, with their sums taken from `solution`.
std::vector<puzzle::LayoutPlan::CagePlan> randomCages(const puzzle::Board& solution, RandomSource& random);

} // namespace sudokucam::synth
