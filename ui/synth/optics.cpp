#include "synth/optics.h"

#include "mesh/opencv_geometry.h"
#include <QBuffer>
#include <QImage>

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

/// The squared distance from `centre`, scaled to be 1 at half the picture's size.
float scaledSquaredDistance(cv::Point2f place, cv::Point2f centre) {
    return 4 * (place - centre).dot(place - centre);
}

void blurTowardsSides(cv::Mat3b& picture, const Optics& optics) {
    cv::Mat1f share(16, 16);
    for (int y = 0; y < share.rows; ++y) {
        for (int x = 0; x < share.cols; ++x) {
            const cv::Point2f place((x + 0.5F) / share.cols, (y + 0.5F) / share.rows);
            share(y, x) = std::min(1.F, scaledSquaredDistance(place, optics.sharpestAt));
        }
    }
    cv::resize(share, share, picture.size());
    cv::Mat3b soft;
    cv::GaussianBlur(picture, soft, {}, optics.sideBlur);
    cv::blendLinear(soft, picture, share, 1 - share, picture);
}

void addFringes(cv::Mat3b& picture, float fringe) {
    std::array<cv::Mat, 3> channels;
    cv::split(picture, channels.data());
    const cv::Point2f centre = cv::Point2f(picture.cols, picture.rows) / 2;
    for (const int channel : {0, 2}) {
        cv::warpAffine(channels[channel].clone(), channels[channel],
                       cv::getRotationMatrix2D(centre, 0, 1 + (channel - 1) * fringe), picture.size(),
                       cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    }
    cv::merge(channels.data(), channels.size(), picture);
}

} // namespace

float Lighting::glareAt(cv::Point2f place) const {
    const cv::Point2f fromGlare = (place - glareCentre) / glareRadius;
    return std::min(1.F, glare * std::exp(-fromGlare.dot(fromGlare)));
}

void applyLighting(cv::Mat3b& picture, const Lighting& lighting) {
    // Each pixel becomes pixel * gain + veil.
    cv::Mat3f gain(picture.rows / kLightStep + 1, picture.cols / kLightStep + 1);
    cv::Mat3f veil(gain.size());
    const cv::Point2f intoShadow(std::cos(lighting.shadowAngle), std::sin(lighting.shadowAngle));
    for (int y = 0; y < gain.rows; ++y) {
        for (int x = 0; x < gain.cols; ++x) {
            const cv::Point2f place((x + 0.5F) / gain.cols, (y + 0.5F) / gain.rows);
            const float shade =
                std::clamp(intoShadow.dot(place - lighting.shadowEdge) / kShadowSoftness, 0.F, 1.F);
            const float level = lighting.exposure *
                                (1 + lighting.gradient.dot(place - cv::Point2f(0.5F, 0.5F))) *
                                (1 - lighting.shadowDepth * shade);
            const float reach = std::min(1.5F, scaledSquaredDistance(place, lighting.middle));
            const cv::Vec3f colour = (cv::Vec3f::all(1) + lighting.tint + reach * lighting.rimTint) * level *
                                     (1 - reach * lighting.vignette);
            const float glare = lighting.glareAt(place);
            gain(y, x) = colour * (1 - lighting.haze) * (1 - glare);
            veil(y, x) = 220 * colour * lighting.haze * (1 - glare) + cv::Vec3f::all(255 * glare);
        }
    }
    cv::resize(gain, gain, picture.size());
    cv::resize(veil, veil, picture.size());
    cv::multiply(picture, gain, gain, 1, CV_32F);
    cv::add(gain, veil, picture, cv::noArray(), CV_8U);
}

void applyLens(cv::Mat3b& picture, const Optics& optics) {
    if (optics.defocus > 0 || optics.motion != cv::Point2f()) {
        cv::filter2D(picture, picture, -1, smearKernel(optics));
    }
    if (optics.blur > 0) {
        cv::GaussianBlur(picture, picture, {}, optics.blur);
    }
    if (optics.sideBlur > 0) {
        blurTowardsSides(picture, optics);
    }
    if (optics.fringe != 0) {
        addFringes(picture, optics.fringe);
    }
}

void applySensor(cv::Mat3b& picture, const Optics& optics, std::uint64_t seed) {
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
