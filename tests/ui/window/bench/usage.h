#pragma once

// What this process uses of the machine.

namespace sudokucam::bench {

double residentMegabytes();

/// Of all threads together.
double processorSeconds();

} // namespace sudokucam::bench
