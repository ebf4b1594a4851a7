#include "synth/backdrop.h"

#include <opencv2/imgproc.hpp>

namespace sudokucam::synth {
namespace {

constexpr int kMapStep = 8; // pixels between exact samples of the projection
constexpr int kBackdropThings = 26;

/// A map for cv::remap: each picture pixel's position in the page's texture.
cv::Mat2f textureMap(cv::Size size, const Projection& projection, const cv::Rect2f& extent,
                     cv::Size texture) {
    // One sample beyond each side, since resizing does not extrapolate.
    cv::Mat2f coarse(size.height / kMapStep + 3, size.width / kMapStep + 3);
    for (int y = 0; y < coarse.rows; ++y) {
        for (int x = 0; x < coarse.cols; ++x) {
            const cv::Point2f pixel((x - 0.5F) * kMapStep - 0.5F, (y - 0.5F) * kMapStep - 0.5F);
            const cv::Point2f onPage = projection.toPage(pixel) - extent.tl();
            coarse(y, x) = {onPage.x * texture.width / extent.width - 0.5F,
                            onPage.y * texture.height / extent.height - 0.5F};
        }
    }
    cv::Mat2f fine;
    cv::resize(coarse, fine, {}, kMapStep, kMapStep, cv::INTER_LINEAR);
    return fine(cv::Rect({kMapStep, kMapStep}, size));
}

} // namespace

cv::Mat3b paintBackdrop(cv::Size size, std::uint64_t seed) {
    cv::RNG random(seed + 1);
    const auto shadeOf = [&random](const cv::Scalar& colour, double spread) {
        const double light = random.gaussian(spread);
        cv::Scalar shade;
        for (int channel = 0; channel < 3; ++channel) {
            shade[channel] = colour[channel] + light + random.gaussian(spread / 3);
        }
        return shade;
    };
    const cv::Scalar wall = shadeOf({112, 104, 98}, 22);
    cv::Mat3b backdrop(size);
    backdrop.setTo(wall);
    for (int thing = 0; thing < kBackdropThings; ++thing) {
        cv::Rect place;
        place.x = random.uniform(-size.width / 10, size.width);
        place.y = random.uniform(-size.height / 10, size.height);
        place.width = random.uniform(4, size.width / 4 + 5);
        place.height = random.uniform(4, size.height / 3 + 5);
        const int thickness = thing % 4 == 0 ? random.uniform(2, 7) : cv::FILLED;
        cv::rectangle(backdrop, place, shadeOf(wall, 30), thickness);
    }
    return backdrop;
}

void placePage(cv::Mat3b& picture, const Page& page, const Pose& pose) {
    // Bilinear sampling would skip thin lines in a texture much finer than the picture.
    const double scale = pose.gridSize / kPageSide * page.extent.width / page.pixels.cols;
    cv::Mat3b texture;
    if (scale < 0.7) {
        cv::resize(page.pixels, texture, {}, scale * 1.2, scale * 1.2, cv::INTER_AREA);
    } else {
        texture = page.pixels;
    }
    const cv::Mat2f map = textureMap(picture.size(), Projection(pose), page.extent, texture.size());
    cv::remap(texture, picture, map, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
}

void placeFinger(cv::Mat3b& picture, cv::Point2f base, cv::Point2f tip, float width, const cv::Vec3b& skin) {
    constexpr int kShades = 6;
    for (int shade = 0; shade < kShades; ++shade) {
        const float inward = static_cast<float>(shade) / kShades;
        cv::line(picture, base, tip, cv::Scalar(skin) * (0.8 + 0.22 * inward),
                 std::max(1, cvRound(width * (1 - inward * inward * 0.9F - inward * 0.1F))), cv::LINE_AA);
    }
}

} // namespace sudokucam::synth
