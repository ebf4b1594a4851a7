#include "train/random_layout.h"

#include "digits/fine_print.h"
#include "synth/variant_puzzles.h"

// The numbers in this file are the shares of pages that get each layout.
namespace sudokucam::train {
namespace {

using puzzle::Cell;
using puzzle::Layout;
using puzzle::Rules;

Layout withBoxes(int side, synth::Draws& draws) {
    const int height = side == puzzle::kClassicSide ? 3 : 2;
    return puzzle::makeLayout(
        {side, Rules::classic, puzzle::boxLetters(side, draws.chance(0.7F) ? height : side / height)});
}

Layout withPieces(int side, synth::Draws& draws) {
    return puzzle::makeLayout({side, Rules::classic, synth::randomPieces(side, draws)});
}

/// The sums are random, since those of a real puzzle would mostly be similar.
Layout withCages(const Layout& plain, synth::Draws& draws) {
    const int side = plain.side();
    puzzle::Board distinct(side);
    for (const Cell cell : distinct.cells()) {
        distinct[cell] = puzzle::Digit(1 + (cell.column() + 3 * cell.row()) % 9);
    }
    Layout::Parts parts{Rules::killer, side, "123456789", plain.houses(), {}};
    const float uncaged = draws.chance(0.2F) ? 0.6F : 0;
    for (const auto& cage : synth::randomCages(distinct, draws)) {
        if (cage.cells.size() > 1 || !draws.chance(uncaged)) {
            parts.cages.push_back({1 + draws.below(draws.chance(0.5F) ? 25 : digits::kLargestSum), {}});
            std::ranges::transform(cage.cells, std::back_inserter(parts.cages.back().cells),
                                   [side](int number) { return Cell::numbered(number, side); });
        }
    }
    return Layout(parts);
}

} // namespace

Layout randomLayout(synth::Draws& draws) {
    const float pick = draws.between(0, 1);
    const int side = std::array{4, 6, 6, 8, 9, 9, 9, 9}[draws.below(8)];
    if (pick < 0.1F) {
        return withPieces(side == 4 || side == 8 ? 5 + draws.below(4) : side, draws);
    }
    if (pick < 0.21F) {
        return withCages(side > 4 && draws.chance(0.15F) ? withPieces(side, draws) : withBoxes(side, draws),
                         draws);
    }
    if (pick < 0.24F) {
        return puzzle::makeLayout({.rules = Rules::windoku});
    }
    if (pick < 0.32F) {
        // A small grid with all the symbols is quicker to render, and its cells look the same.
        return Layout({Rules::classic,
                       puzzle::kClassicSide,
                       draws.chance(0.3F) ? "0123456789ABCDEF" : "123456789ABCDEFG",
                       Layout::classic().houses(),
                       {}});
    }
    return pick < 0.35F ? withBoxes(4 + 2 * draws.below(3), draws) : Layout::classic();
}

} // namespace sudokucam::train
