#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace sudokucam::mesh {

/// What a grid's lines look like.
enum class Polarity {
    darkOnLight,
    lightOnDark,
    edges ///< Any change of ground, as between an app's tiles or shaded cells.
};

/// Draws every edge as a dark line, a faint one nearly as dark as a strong one.
cv::Mat1b edgesAsLines(const cv::Mat1b& picture);

enum class Grey {
    green, ///< In it red print is as dark as black.
    mean   ///< Of the three channels. The coloured stripes that a camera makes of a screen cancel in it.
};

/// Whether much of the green channel's texture is colour alone.
bool hasColouredStripes(const cv::Mat3b& picture);

/// A picture's grey, at full size and halved repeatedly.
class Pyramid {
public:
    Pyramid() = default;
    explicit Pyramid(const cv::Mat3b& picture, Grey grey = Grey::green) { load(picture, grey); }

    /// Reuses the buffers of the last picture, and shares this one's pixels.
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
