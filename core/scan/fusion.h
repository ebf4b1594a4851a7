#pragma once

#include "page/cages.h"
#include "page/front_view.h"

namespace sudokucam::scan {

/// In a mean over frames. A sharp one outweighs several blurred ones.
float weightOfFrame(float sharpness);

/// Adds up each cell's pixels over frames, so that noise and passing blur average out. Adding pixels rather
/// than readings keeps the evidence calibrated: the same doubtful picture seen ten times is no surer.
/// Copies are independent.
class Fusion {
public:
    /// `sharpness` is any measure that is comparable between frames. Other ink starts the sums afresh.
    void add(const page::FrontView& view, const std::optional<page::FoundCages>& cages, float sharpness);
    void turn(digits::Turn turn);

    [[nodiscard]] int frames() const { return frames_; }

    /// The weighted mean. A cell is hidden only if no recent frame has shown it.
    [[nodiscard]] const page::FrontView& view() const { return mean_; }
    /// A killer's marks are too fine for the view, so it is their odds that are averaged.
    [[nodiscard]] const std::optional<page::FoundCages>& cages() const { return cages_; }

private:
    void addCages(const std::optional<page::FoundCages>& cages, float frameWeight);

    std::optional<page::FoundCages> cages_;
    float cageWeight_ = 0;
    int framesWithoutCages_ = 0;
    page::FrontView mean_;
    cv::Mat1f exact_; ///< mean_.front before rounding.
    puzzle::PerCell<float> weights_;
    puzzle::PerCell<int> staleness_; ///< Frames since the cell was last seen as well as in mean_.
    int frames_ = 0;
};

} // namespace sudokucam::scan
