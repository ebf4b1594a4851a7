#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace sudokucam::mesh {

/// What a grid's lines look like.
enum class Polarity {
    darkOnLight,
    lightOnDark,
    edges ///< Any change of background, as between an app's tiles or shaded cells.
};

/// How a colour picture is converted to grey.
enum class Grey {
    green, ///< The green channel, in which red print is as dark as black.
    mean   ///< The mean of the channels, which cancels the coloured moire of a photographed screen.
};

/// Detects coloured moire: much of the green channel's texture is absent from the mean of the channels.
bool hasColouredStripes(const cv::Mat3b& picture);

/// A picture in grey, at full size and halved repeatedly.
class Pyramid {
public:
    Pyramid() = default;
    explicit Pyramid(const cv::Mat3b& picture, Grey grey = Grey::green) { load(picture, grey); }

    /// Reuses the buffers from the previous picture, and shares the pixels of `picture` without copying.
    void load(const cv::Mat3b& picture, Grey grey = Grey::green);

    [[nodiscard]] const cv::Mat3b& colour() const { return colour_; }
    [[nodiscard]] cv::Size size() const { return colour_.size(); }
    [[nodiscard]] int levelCount() const { return static_cast<int>(levels_.size()); }

    /// A pixel of level n covers 2^n by 2^n of the picture's.
    [[nodiscard]] const cv::Mat1b& level(int index) const { return levels_[index]; }

private:
    cv::Mat3b colour_;
    std::vector<cv::Mat1b> levels_;
};

} // namespace sudokucam::mesh
