#pragma once

#include "solve/generator.h"
#include "synth/page.h"

#include <opencv2/core/mat.hpp>

#include <memory>

namespace sudokucam::synth {

/// A newspaper page that moves as if held by hand.
/// Needs a QGuiApplication, for its fonts; any thread will do.
class DemoScene {
public:
    static constexpr int kFramesPerSecond = 30;

    /// How much of the puzzle has been filled in by hand.
    enum class Work {
        none,
        finished,
        underWay ///< Digits appear one by one. One is wrong and gets corrected. Then the demo loops.
    };

    explicit DemoScene(cv::Size frameSize = {1280, 720}, Work work = Work::none);
    /// A variant puzzle, with nothing written on it.
    DemoScene(cv::Size frameSize, puzzle::Rules rules, int side);
    ~DemoScene();

    /// The same picture for the same index; the motion never ends. The whole grid is in view in every frame.
    [[nodiscard]] cv::Mat3b frame(int index) const;

    [[nodiscard]] const solve::GeneratedPuzzle& puzzle() const;

private:
    struct Parts;
    void print(cv::Size frameSize, PageStyle style, Work work);

    std::unique_ptr<Parts> parts_;
};

} // namespace sudokucam::synth
