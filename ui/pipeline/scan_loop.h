#pragma once

#include <functional>

namespace sudokucam::pipeline {

class ScanExchange;

/// The scan thread's life: scans what the exchange hands it, until that is closed.
void runScanLoop(ScanExchange& exchange, const std::function<void()>& announceResult);

} // namespace sudokucam::pipeline
