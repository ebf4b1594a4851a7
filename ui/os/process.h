#pragma once

namespace sudokucam::os {

/// Whether there is a display that a window could open on.
bool hasDisplay();

bool isErrorOutputATerminal();

/// Call it first in main. On Windows it sets the console to UTF-8, puts the standard streams in binary mode,
/// and attaches a GUI program to the console that it was started from, if any. Elsewhere it does nothing.
void prepareProcess();

} // namespace sudokucam::os
