#include "digits/cell_features.h"

#include "mesh/statistics.h"

#include <Eigen/Core>
#include <opencv2/core.hpp>

namespace sudokucam::digits {
namespace {

constexpr int kRim = 5; // pixels on each side of a line that count as the line's
constexpr int kInner = kCellPixels - 2 * kRim;

using Square = Eigen::Array<float, kInner, kInner, Eigen::RowMajor>;
using Colour = Eigen::Array3f;

float lengthOf(const Colour& colour) {
    return std::hypot(colour[0], colour[1], colour[2]);
}

Square channelOf(const cv::Mat4f& inner, int channel) {
    using Stride = Eigen::Stride<Eigen::Dynamic, 4>;
    return Eigen::Map<const Square, 0, Stride>(inner.ptr<float>() + channel,
                                               Stride(static_cast<Eigen::Index>(inner.step1()), 4));
}

Colour backgroundOf(const cv::Mat4f& inner) {
    Colour background;
    for (int channel = 0; channel < background.size(); ++channel) {
        const auto third = Eigen::seq(0, kInner - 1, 3);
        const Eigen::ArrayXXf sample = channelOf(inner, channel)(third, third);
        background[channel] = mesh::median(std::vector(sample.data(), sample.data() + sample.size()));
    }
    return background;
}

Eigen::Array<float, 11, 1> inkOf(const cv::Mat4f& inner, const Colour& background) {
    const std::array<Square, 3> offsets{channelOf(inner, 0) - background[0],
                                        channelOf(inner, 1) - background[1],
                                        channelOf(inner, 2) - background[2]};
    const Square squares = offsets[0].square() + offsets[1].square() + offsets[2].square();
    const Square weights = squares.square() + 1e-6F;
    const Colour ink =
        Colour((offsets[0] * weights).sum(), (offsets[1] * weights).sum(), (offsets[2] * weights).sum()) /
        weights.sum();
    const float depth = lengthOf(ink) + 0.05F;
    const Square cover = (squares.sqrt() / depth).min(1);
    const float outline = (cover.topRows<kInner - 1>() - cover.bottomRows<kInner - 1>()).abs().sum() +
                          (cover.leftCols<kInner - 1>() - cover.rightCols<kInner - 1>()).abs().sum();
    Square mass = cover.square() + 1e-4F;
    mass /= mass.sum();
    const Square across =
        Eigen::Array<float, 1, kInner>::LinSpaced(-0.5F, 0.5F - 1.F / kInner).replicate<kInner, 1>();
    const Square down = across.transpose() - (mass * across.transpose()).sum();
    const float spread = (mass * down.square()).sum() + 1e-3F;
    Eigen::Array<float, 11, 1> features;
    for (int channel = 0; channel < ink.size(); ++channel) {
        features[channel] = (background[channel] + ink[channel]) / 2;
        features[ink.size() + channel] = 2 * ink[channel] / depth;
    }
    features.tail<5>() << std::log(depth), 2 * cover.mean(), std::log((cover.sum() + 1) / (outline + 1)),
        std::log(spread) / 2 + 2, (mass * across * down).sum() / spread / 2;
    return features;
}

Eigen::Array2f edgeOf(const cv::Mat4f& line, const Colour& background, const Colour& beyond) {
    const cv::Scalar mean = cv::mean(line);
    return {2 * static_cast<float>(mean[0] + mean[1] + mean[2]) / 3 - (background.mean() + beyond.mean()),
            lengthOf(beyond - background)};
}

} // namespace

std::vector<CellFeatures> featuresOf(const Planes& planes) {
    const int side = planes.pixels.cols / kCellPixels - 1;
    const auto part = [&](int cell, cv::Point offset, cv::Size size) {
        const cv::Point corner = cv::Point(cell % side, cell / side) * kCellPixels +
                                 cv::Point(1, 1) * (kPageSampling.margin + kRim);
        return planes.pixels(cv::Rect(corner + offset, size));
    };
    std::vector<Colour> backgrounds(static_cast<std::size_t>(side) * side);
    for (int cell = 0; cell < side * side; ++cell) {
        backgrounds[cell] = backgroundOf(part(cell, {}, {kInner, kInner}));
    }
    std::vector<CellFeatures> all(backgrounds.size());
    for (int cell = 0; cell < side * side; ++cell) {
        const Colour& background = backgrounds[cell];
        Eigen::Map<Eigen::ArrayXf>(all[cell].data(), std::ssize(all[cell])) << background[0], background[1],
            background[2], inkOf(part(cell, {}, {kInner, kInner}), background),
            edgeOf(part(cell, {kInner, 0}, {2 * kRim, kInner}), background,
                   backgrounds[cell % side + 1 < side ? cell + 1 : cell]),
            edgeOf(part(cell, {0, kInner}, {kInner, 2 * kRim}), background,
                   backgrounds[cell / side + 1 < side ? cell + side : cell]);
    }
    return all;
}

} // namespace sudokucam::digits
