#pragma once

#include "puzzle/clash.h"

#include <QCoreApplication>

namespace sudokucam::cli {

/// For all that is said to people. What is printed for programs is never translated.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// A run's status is the greatest of its files' and puzzles'.
enum class ExitStatus { solved = 0, notSolved = 1, badInput = 2 };

/// Writes a line to standard error, after whatever results came before it.
void printMessage(const QString& message);

QString describeClash(const puzzle::Clash& clash, const puzzle::Board& clues, const puzzle::Layout& layout);

} // namespace sudokucam::cli
