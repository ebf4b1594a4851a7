#pragma once

#include "puzzle/rules.h"

#include <string>
#include <string_view>

namespace sudokucam::cli {

/// A run's status is the greatest of its files' and puzzles'.
enum class ExitStatus { solved = 0, notSolved = 1, badInput = 2 };

/// Writes a line to standard error, after whatever results came before it.
void printMessage(std::string_view message);

std::string describeClash(const puzzle::Clash& clash, const puzzle::Board& clues);

} // namespace sudokucam::cli
