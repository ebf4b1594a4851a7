#pragma once

#include "puzzle/clash.h"

#include <QCoreApplication>

namespace sudokucam::cli {

/// The translation context of all messages for people. Output for programs is never translated.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// A run's status is the greatest of its files' and puzzles'.
enum class ExitStatus { solved = 0, notSolved = 1, badInput = 2 };

/// Writes a line to standard error, after whatever results came before it.
void printMessage(const QString& message);

QString describeClash(const puzzle::Clash& clash, const puzzle::Board& clues, const puzzle::Layout& layout);

} // namespace sudokucam::cli
