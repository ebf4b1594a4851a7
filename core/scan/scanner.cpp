#include "scan/scanner.h"

#include "scan/history.h"

#include <utility>

namespace sudokucam::scan {

struct Scanner::State {
    mesh::Pyramid pyramid;
    find::GridFinder finder;
    History beforeFrame;
    History afterFrame;
};

Scanner::Scanner() : state_(std::make_unique<State>()) {}
Scanner::~Scanner() = default;
Scanner::Scanner(Scanner&&) noexcept = default;
Scanner& Scanner::operator=(Scanner&&) noexcept = default;

Result Scanner::scan(const cv::Mat3b& frame, const Request& request) {
    std::swap(state_->beforeFrame, state_->afterFrame);
    return reinspect(frame, request);
}

Result Scanner::reinspect(const cv::Mat3b& frame, const Request& request) {
    CV_Assert(!frame.empty());
    Stopwatch stopwatch;
    state_->pyramid.load(frame);
    state_->afterFrame = state_->beforeFrame;
    stopwatch.lap(Stage::reduce);
    Result result = state_->afterFrame.scan(state_->pyramid, state_->finder, request, stopwatch);
    stopwatch.lap(Stage::find);
    result.timings = stopwatch.timings();
    result.generation = request.generation;
    return result;
}

} // namespace sudokucam::scan
