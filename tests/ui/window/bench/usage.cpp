#include "usage.h"

#include <malloc.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

namespace sudokucam::bench {

double residentMegabytes() {
    double allPages = 0;
    double residentPages = 0;
    std::ifstream("/proc/self/statm") >> allPages >> residentPages;
    return residentPages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

double heapMegabytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace sudokucam::bench
