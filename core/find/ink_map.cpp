#include "find/ink_map.h"

#include "find/thresholds.h"
#include "mesh/filters.h"
#include "mesh/lanes.h"
#include "mesh/statistics.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace sudokucam::find {
namespace {

cv::Mat1b reduce(const mesh::Pyramid& pyramid, int pixelCount) {
    int level = 0;
    while (level + 1 < pyramid.levelCount() &&
           static_cast<double>(pyramid.level(level + 1).total()) * kThresholds.ink.sizeTolerance >=
               pixelCount) {
        ++level;
    }
    const cv::Mat1b& nearest = pyramid.level(level);
    const double areaRatio = pixelCount / static_cast<double>(nearest.total());
    if (areaRatio <= kThresholds.ink.sizeTolerance && areaRatio * kThresholds.ink.sizeTolerance >= 1) {
        return nearest;
    }
    const double scale = std::min(std::sqrt(areaRatio), kThresholds.ink.mostEnlargement);
    cv::Mat1b resized;
    cv::resize(nearest, resized, {cvCeil(nearest.cols * scale), cvCeil(nearest.rows * scale)});
    return resized;
}

/// The smallest darkening, in grey levels, that noise does not explain.
int noiseFloor(const cv::Mat1b& raw, const cv::Mat1b& smooth) {
    std::vector<int> roughness;
    for (int y = 0; y < raw.rows; y += kThresholds.ink.noiseSampleStep) {
        for (int x = 0; x < raw.cols; x += kThresholds.ink.noiseSampleStep) {
            roughness.push_back(std::abs(raw(y, x) - smooth(y, x)));
        }
    }
    return std::max(kThresholds.ink.leastNoise,
                    cvRound(kThresholds.ink.noiseMargin * mesh::median(std::move(roughness))));
}

/// Replaces each local mean with 255 if the pixel is clearly darker than the mean, and otherwise with 0.
void thresholdRow(const uchar* grey, uchar* meanThenInk, int width, int floor) {
    constexpr int kLanes = 8;
    int x = 0;
    for (; x + kLanes <= width; x += kLanes) {
        const cv::v_uint16x8 mean = cv::v_load_expand(meanThenInk + x);
        const cv::v_uint16x8 cut =
            cv::v_max(cv::v_shr<8>(cv::v_mul_wrap(mean, cv::v_setall_u16(kThresholds.ink.faintest))),
                      cv::v_setall_u16(floor));
        cv::v_pack_store(meanThenInk + x, cv::v_load_expand(grey + x) + cut <= mean);
    }
    for (; x < width; ++x) {
        const int mean = meanThenInk[x];
        meanThenInk[x] = grey[x] + std::max(mean * kThresholds.ink.faintest / 256, floor) <= mean ? 255 : 0;
    }
}

} // namespace

void mapInk(const mesh::Pyramid& pyramid, int pixelCount, mesh::Polarity polarity, InkMap& map) {
    const cv::Mat1b reduced = reduce(pyramid, pixelCount);
    const cv::Mat1b raw = polarity == mesh::Polarity::edges ? mesh::edgesAsLines(reduced) : reduced;
    map.scale = {static_cast<float>(pyramid.size().width) / raw.cols,
                 static_cast<float>(pyramid.size().height) / raw.rows};
    cv::GaussianBlur(raw, map.grey, {3, 3}, 0);
    const int floor = noiseFloor(raw, map.grey);
    if (polarity == mesh::Polarity::lightOnDark) {
        cv::bitwise_not(map.grey, map.grey);
    }
    // The second mean excludes ink. The first is too dark beside a thick line, and would lose thin lines
    // there.
    mesh::boxMean(map.grey, map.ink);
    map.withoutInk = cv::max(map.grey, map.ink);
    mesh::boxMean(map.withoutInk, map.ink);
    for (int y = 0; y < raw.rows; ++y) {
        thresholdRow(map.grey.ptr(y), map.ink.ptr(y), raw.cols, floor);
    }
}

} // namespace sudokucam::find
