#pragma once

#include "scan/request.h"
#include "scan/result.h"

#include <opencv2/core/mat.hpp>

#include <memory>

namespace sudokucam::scan {

/// Scans one still picture, as thoroughly as it can. Pictures and frames are BGR, of any size.
Result scanPicture(const cv::Mat3b& picture, const Request& request);

/// Scans the frames of one video source in order, within a frame's budget. Use a new one for each source.
/// It stays usable after an exception, and never gives an id twice.
class Scanner {
public:
    Scanner();
    ~Scanner();
    Scanner(Scanner&&) noexcept;
    Scanner& operator=(Scanner&&) noexcept;

    Result scan(const cv::Mat3b& frame, const Request& request);

    /// Marks a cut in the video: nothing that was read carries over to the next frame.
    void cut();

    /// Scans the frame last given to scan() again under another request, without adding evidence.
    Result reinspect(const cv::Mat3b& frame, const Request& request);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sudokucam::scan
