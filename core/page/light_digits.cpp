#include "page/light_digits.h"

#include "digits/cell_ink.h"
#include "mesh/statistics.h"
#include "page/front_view.h"
#include "page/thresholds.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace sudokucam::page {
namespace {

using digits::kCellPixels;
using puzzle::Cell;

/// How far the middle of a cell departs from its rim, in grey levels.
struct Relief {
    int rim = 0;
    int darker = 0;
    int lighter = 0;
};

Relief reliefOf(const cv::Mat1b& cell) {
    constexpr int kRim = 6;
    constexpr int kFar = kCellPixels - 1 - kRim;
    constexpr int kMiddle = kCellPixels / 2;
    std::array rim{cell(kRim, kRim),    cell(kRim, kFar),    cell(kFar, kRim),   cell(kFar, kFar),
                   cell(kMiddle, kRim), cell(kMiddle, kFar), cell(kRim, kMiddle)};
    std::nth_element(rim.begin(), rim.begin() + 3, rim.end());
    uchar darkest = 255;
    uchar lightest = 0;
    for (int y = kMiddle - 6; y < kMiddle + 6; ++y) {
        const uchar* row = cell.ptr(y);
        for (int x = kMiddle - 8; x < kMiddle + 8; ++x) {
            darkest = std::min(darkest, row[x]);
            lightest = std::max(lightest, row[x]);
        }
    }
    return {rim[3], rim[3] - darkest, lightest - rim[3]};
}

} // namespace

void makeDigitsDark(cv::Mat1b& front) {
    puzzle::PerCell<Relief> reliefs(front.cols / kCellPixels);
    std::vector<int> darker;
    std::vector<int> lighter;
    std::vector<int> rims;
    for (const Cell cell : reliefs.cells()) {
        reliefs[cell] = reliefOf(front(cellPixels(cell)));
        darker.push_back(reliefs[cell].darker);
        lighter.push_back(reliefs[cell].lighter);
        rims.push_back(reliefs[cell].rim);
    }
    if (mesh::quantile(lighter, kThresholds.lightDigits.digitQuantile) >
        2 * mesh::quantile(darker, kThresholds.lightDigits.digitQuantile) + 4) {
        cv::bitwise_not(front, front);
        return;
    }
    const int usualRim = mesh::median(rims);
    const int usualDepth = mesh::quantile(darker, kThresholds.lightDigits.digitQuantile);
    for (const Cell cell : reliefs.cells()) {
        const Relief& relief = reliefs[cell];
        if (relief.rim < kThresholds.lightDigits.tintedShare * usualRim &&
            relief.lighter > std::max(kThresholds.lightDigits.leastInk, 3 * relief.darker)) {
            // A shadow's edge lightens the middle too, but then the rim is light somewhere.
            cv::Mat1b pixels = front(cellPixels(cell));
            cv::Mat1b ring = pixels(cv::Rect(4, 4, kCellPixels - 8, kCellPixels - 8)).clone();
            ring(cv::Rect(1, 1, ring.cols - 2, ring.rows - 2)) = 0;
            if (cv::norm(ring, cv::NORM_INF) < relief.rim + relief.lighter / 2.) {
                // As dark as the other digits, or it would pass for show-through.
                const double gain = std::max(1., static_cast<double>(usualDepth) / relief.lighter);
                pixels.convertTo(pixels, CV_8U, -gain, usualRim + gain * relief.rim);
            }
        }
    }
}

} // namespace sudokucam::page
