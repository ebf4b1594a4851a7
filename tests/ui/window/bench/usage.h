#pragma once

// This process's use of memory and CPU time.

namespace sudokucam::bench {

double residentMegabytes();

/// Allocated and not yet freed. Unlike resident memory, it excludes free memory that the allocator holds on
/// to.
double heapMegabytes();

/// CPU time, summed over all threads.
double processorSeconds();

} // namespace sudokucam::bench
