#pragma once

#include <functional>

namespace sudokucam::pipeline {

class ScanExchange;

/// The main loop of the scan thread: scans each job from the exchange until the exchange is closed.
void runScanLoop(ScanExchange& exchange, const std::function<void()>& announceResult);

} // namespace sudokucam::pipeline
