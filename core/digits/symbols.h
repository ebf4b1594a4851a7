#pragma once

#include "digits/look.h"

// The symbols of grids with more than nine digits.
namespace sudokucam::digits {

/// How a page writes its digits.
enum class Alphabet {
    fromOne,  ///< 1 to 9, and then A to G in either case.
    fromZero, ///< 0 to 9, and then A to F.
    numbers   ///< 1 to 16.
};

/// 0 to 9, A to G, and 10 to 16.
inline constexpr int kSymbolCount = 24;

/// Which of those stands for a digit, which counts from 1.
int symbolFor(int digit, Alphabet alphabet);

/// Logs of probabilities.
struct SymbolLook {
    std::array<float, kFormCount> formLogs{};
    std::array<float, kSymbolCount> symbolLogs{};
};

SymbolLook lookAtSymbol(const cv::Mat1b& evenedCell);

} // namespace sudokucam::digits
