#pragma once

#include "puzzle/layout.h"

#include <QKeyEvent>
#include <QPoint>
#include <optional>

namespace sudokucam::widgets {

/// The digit that a key types. A full stop gives a blank, and so does 0 unless the puzzle uses it as a
/// symbol. Empty for any other key.
std::optional<puzzle::Digit> digitOfKey(const QKeyEvent& event, const puzzle::Layout& layout);

/// A unit step for an arrow key, and (0, 0) for any other.
QPoint directionOfKey(const QKeyEvent& event);

} // namespace sudokucam::widgets
