#pragma once

#include "digits/planes.h"
#include "digits/symbols.h"
#include "digits/turn.h"

#include <vector>

// The network that reads a page: a CNN scores each cell, and a transformer then compares all the cells.
// app/train/networks/network.py defines it.
namespace sudokucam::digits {

inline constexpr int kKindCount = 6;

/// The network's outputs for one cell. `kinds`, `symbols` and `turns` are logits: log-probabilities up to a
/// constant. Each of the others is the log-odds of what it names.
struct CellScores {
    std::array<float, kKindCount> kinds;         ///< Indexed by page::Kind.
    std::array<float, kSymbolCount + 1> symbols; ///< Indexed by symbolFor; the last is any other symbol.
    std::array<float, kAllTurns.size()> turns;   ///< Which of kAllTurns sets the page upright.
    float written;                               ///< The ink is handwriting.
    std::array<float, 2> walls;                  ///< To its right, and below it.
    std::array<float, 2> cageBorders;
    float sum;  ///< The cell shows a cage's sum.
    float sign; ///< The cell shows the sign of an unknown rule.
    float screen;
    float diagonals; ///< The diagonals are marked. Only meaningful for a cell on one.
    float windows;   ///< A windoku's windows are marked. Only meaningful for a cell in one.
};

bool isInWindow(cv::Point cell, int side);

/// Row by row. The scores of a samurai's gaps mean nothing.
std::vector<CellScores> scorePage(const Planes& planes);

/// Scores the planes of one cell by the CNN alone, in a twentieth of the time that a page takes.
CellScores scoreCell(const Planes& planes);

} // namespace sudokucam::digits
