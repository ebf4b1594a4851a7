#pragma once

#include "digits/planes.h"
#include "digits/symbols.h"
#include "digits/turn.h"

#include <vector>

// The network that reads a page: convolutions for each cell, and then attention among all the cells.
// app/train/networks/network.py defines it.
namespace sudokucam::digits {

inline constexpr int kKindCount = 6;

/// Its outputs for one cell. Those of a choice are logs of probabilities, give or take a constant. The rest
/// are nats in favour.
struct CellScores {
    std::array<float, kKindCount> kinds;         ///< By page::Kind.
    std::array<float, kSymbolCount + 1> symbols; ///< By symbolFor, and then any other sign.
    std::array<float, kAllTurns.size()> turns;   ///< Which sets the page upright.
    float written;
    std::array<float, 2> walls; ///< To its right, and below it.
    std::array<float, 2> cageBorders;
    float sum;
    float sign; ///< Of a rule that is not known.
    float screen;
    float diagonals; ///< Means nothing off them.
    float windows;   ///< Likewise.
};

/// Whether a windoku would have the cell in a window.
bool isInWindow(cv::Point cell, int side);

/// Row by row. The scores of a samurai's gaps mean nothing.
std::vector<CellScores> scorePage(const Planes& planes);

/// Without the others to compare it with, in a twentieth of the time. The planes are of one cell.
CellScores scoreCell(const Planes& planes);

} // namespace sudokucam::digits
