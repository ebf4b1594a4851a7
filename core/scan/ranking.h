#pragma once

#include "scan/result.h"

namespace sudokucam::scan {

/// Puts the main puzzle first: the chosen one, else the unfinished one that is largest and most central.
/// The `incumbent` keeps its place against a rival that is only a little better.
void rankPuzzles(std::vector<Puzzle>& puzzles, cv::Size picture, std::optional<PuzzleId> chosen,
                 std::optional<PuzzleId> incumbent = std::nullopt);

} // namespace sudokucam::scan
