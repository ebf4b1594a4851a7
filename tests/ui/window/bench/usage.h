#pragma once

// What this process uses of the machine.

namespace sudokucam::bench {

double residentMegabytes();

/// Allocated and not yet freed. Unlike resident memory, it leaves out what the allocator keeps in hand.
double heapMegabytes();

/// Of all threads together.
double processorSeconds();

} // namespace sudokucam::bench
