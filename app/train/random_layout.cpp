#include "train/random_layout.h"

#include "digits/fine_print.h"
#include "synth/variant_puzzles.h"

// The numbers in this file are the shares of pages that get each layout.
namespace sudokucam::train {
namespace {

using puzzle::Cell;
using puzzle::Layout;
using puzzle::Rules;

Layout withBoxes(int side, synth::RandomSource& random) {
    const int height = side == puzzle::kClassicSide ? 3 : 2;
    return puzzle::makeLayout(
        {side, Rules::classic, puzzle::boxLetters(side, random.chance(0.7F) ? height : side / height)});
}

Layout withPieces(int side, synth::RandomSource& random) {
    return puzzle::makeLayout({side, Rules::classic, synth::randomPieces(side, random)});
}

/// The sums are random, since those of a real puzzle would mostly be similar.
Layout withCages(const Layout& plain, synth::RandomSource& random) {
    const int side = plain.side();
    puzzle::Board distinct(side);
    for (const Cell cell : distinct.cells()) {
        distinct[cell] = puzzle::Digit(1 + (cell.column() + 3 * cell.row()) % 9);
    }
    Layout::Parts parts{Rules::killer, side, "123456789", plain.houses(), {}};
    const float uncaged = random.chance(0.2F) ? 0.6F : 0;
    for (const auto& cage : synth::randomCages(distinct, random)) {
        if (cage.cells.size() > 1 || !random.chance(uncaged)) {
            parts.cages.push_back({1 + random.below(random.chance(0.5F) ? 25 : digits::kLargestSum), {}});
            std::ranges::transform(cage.cells, std::back_inserter(parts.cages.back().cells),
                                   [side](int number) { return Cell::numbered(number, side); });
        }
    }
    return Layout(parts);
}

} // namespace

Layout randomLayout(synth::RandomSource& random) {
    const float pick = random.between(0, 1);
    const int side = std::array{4, 6, 6, 8, 9, 9, 9, 9}[random.below(8)];
    if (pick < 0.1F) {
        return withPieces(side == 4 || side == 8 ? 5 + random.below(4) : side, random);
    }
    if (pick < 0.21F) {
        return withCages(
            side > 4 && random.chance(0.15F) ? withPieces(side, random) : withBoxes(side, random), random);
    }
    if (pick < 0.24F) {
        return puzzle::makeLayout({.rules = Rules::windoku});
    }
    if (pick < 0.32F) {
        // A small grid with all the symbols is quicker to render, and its cells look the same.
        return Layout({Rules::classic,
                       puzzle::kClassicSide,
                       random.chance(0.3F) ? "0123456789ABCDEF" : "123456789ABCDEFG",
                       Layout::classic().houses(),
                       {}});
    }
    return pick < 0.35F ? withBoxes(4 + 2 * random.below(3), random) : Layout::classic();
}

} // namespace sudokucam::train
