#include "synth/optics.h"

#include <QBuffer>
#include <QImage>
#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace sudokucam::synth {
namespace {

constexpr int kLightStep = 4;            // pixels between exact samples of the light
constexpr float kShadowSoftness = 0.02F; // of the picture
constexpr double kSharpeningRadius = 1.5;

/// A disc of confusion swept along the motion.
cv::Mat1f smearKernel(const Optics& optics) {
    const auto length = static_cast<float>(cv::norm(optics.motion));
    const int reach = cvCeil(optics.defocus + length / 2) + 1;
    cv::Mat1f kernel(2 * reach + 1, 2 * reach + 1, 0.F);
    const int steps = cvCeil(2 * length) + 1;
    for (int step = 0; step < steps; ++step) {
        const cv::Point2f centre = optics.motion * ((step + 0.5F) / steps - 0.5F);
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const float distance = std::hypot(x - centre.x, y - centre.y);
                kernel(y + reach, x + reach) += std::clamp(optics.defocus + 1 - distance, 0.F, 1.F);
            }
        }
    }
    return kernel / cv::sum(kernel)[0];
}

void addNoise(cv::Mat3b& picture, float sigma, std::uint64_t seed) {
    cv::Mat1s noise(picture.size());
    cv::RNG(seed + 1).fill(noise, cv::RNG::NORMAL, 0, sigma);
    for (int y = 0; y < picture.rows; ++y) {
        for (int x = 0; x < picture.cols; ++x) {
            for (uchar& value : picture(y, x).val) {
                value = cv::saturate_cast<uchar>(value + noise(y, x));
            }
        }
    }
}

void passThroughJpeg(cv::Mat3b& picture, int quality) {
    QBuffer jpeg;
    QImage(picture.data, picture.cols, picture.rows, static_cast<qsizetype>(picture.step),
           QImage::Format_BGR888)
        .save(&jpeg, "JPEG", quality);
    QImage decoded = QImage::fromData(jpeg.data(), "JPEG").convertToFormat(QImage::Format_BGR888);
    cv::Mat(picture.size(), CV_8UC3, decoded.bits(), decoded.bytesPerLine()).copyTo(picture);
}

} // namespace

void applyLighting(cv::Mat3b& picture, const Lighting& lighting) {
    // Each pixel becomes pixel * gain + veil.
    cv::Mat2f light(picture.rows / kLightStep + 1, picture.cols / kLightStep + 1);
    const cv::Point2f intoShadow(std::cos(lighting.shadowAngle), std::sin(lighting.shadowAngle));
    for (int y = 0; y < light.rows; ++y) {
        for (int x = 0; x < light.cols; ++x) {
            const cv::Point2f place((x + 0.5F) / light.cols, (y + 0.5F) / light.rows);
            const float shade =
                std::clamp(intoShadow.dot(place - lighting.shadowEdge) / kShadowSoftness, 0.F, 1.F);
            const float level = lighting.exposure *
                                (1 + lighting.gradient.dot(place - cv::Point2f(0.5F, 0.5F))) *
                                (1 - lighting.shadowDepth * shade);
            const cv::Point2f fromGlare = (place - lighting.glareCentre) / lighting.glareRadius;
            const float glare = std::min(1.F, lighting.glare * std::exp(-fromGlare.dot(fromGlare)));
            light(y, x) = {level * (1 - lighting.haze) * (1 - glare),
                           220 * level * lighting.haze * (1 - glare) + 255 * glare};
        }
    }
    cv::resize(light, light, picture.size());
    for (int y = 0; y < picture.rows; ++y) {
        for (int x = 0; x < picture.cols; ++x) {
            for (uchar& value : picture(y, x).val) {
                value = cv::saturate_cast<uchar>(value * light(y, x)[0] + light(y, x)[1]);
            }
        }
    }
}

void applyOptics(cv::Mat3b& picture, const Optics& optics, std::uint64_t seed) {
    if (optics.defocus > 0 || optics.motion != cv::Point2f()) {
        cv::filter2D(picture, picture, -1, smearKernel(optics));
    }
    if (optics.blur > 0) {
        cv::GaussianBlur(picture, picture, {}, optics.blur);
    }
    if (optics.noise > 0) {
        addNoise(picture, optics.noise, seed);
    }
    if (optics.sharpening > 0) {
        cv::Mat3b soft;
        cv::GaussianBlur(picture, soft, {}, kSharpeningRadius);
        cv::addWeighted(picture, 1 + optics.sharpening, soft, -optics.sharpening, 0, picture);
    }
    if (optics.jpegQuality > 0) {
        passThroughJpeg(picture, optics.jpegQuality);
    }
}

} // namespace sudokucam::synth
