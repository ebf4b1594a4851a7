#pragma once

namespace sudokucam::os {

/// Whether there is one that a window could open on.
bool hasDisplay();

bool isErrorOutputATerminal();

/// Call it first. It makes the standard streams carry UTF-8, and standard input bytes as they are. A program
/// with a window gets the console that it was started from, if there is one. Only Windows needs any of that.
void prepareProcess();

} // namespace sudokucam::os
