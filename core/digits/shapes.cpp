#include "digits/shapes.h"

#include "digits/thresholds.h"
#include "mesh/opencv_geometry.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::digits {
namespace {

/// 1 for black, 0 for white, cropped to the black.
cv::Mat1b binarise(const Patch& patch) {
    Patch sorted = patch;
    const auto cut = sorted.begin() + static_cast<int>((1 - kThresholds.shapes.blackShare) * kPatchSize);
    std::nth_element(sorted.begin(), cut, sorted.end());
    const float level = std::max(kThresholds.shapes.lowestCut, kThresholds.shapes.cutShare * *cut);
    cv::Mat1b black(kPatchSide, kPatchSide);
    std::transform(patch.begin(), patch.end(), black.data, [level](float ink) { return ink > level; });
    const cv::Rect bounds = cv::boundingRect(black);
    return bounds.empty() ? black : black(bounds).clone();
}

struct RowFigures {
    float fullest = 0;     ///< Share of black in the blackest row.
    float alternating = 0; ///< Share of rows with more than one run of black.
    float symmetry = 0;    ///< Share of pixels that equal their mirror image in the row.
};

RowFigures measureRows(const cv::Mat1b& black) {
    RowFigures figures;
    for (int y = 0; y < black.rows; ++y) {
        int count = 0;
        int runs = 0;
        int mirrored = 0;
        for (int x = 0; x < black.cols; ++x) {
            count += black(y, x);
            runs += static_cast<int>(black(y, x) == 1 && (x == 0 || black(y, x - 1) == 0));
            mirrored += static_cast<int>(black(y, x) == black(y, black.cols - 1 - x));
        }
        figures.fullest = std::max(figures.fullest, static_cast<float>(count) / black.cols);
        figures.alternating += runs > 1 ? 1.F / black.rows : 0;
        figures.symmetry += static_cast<float>(mirrored) / static_cast<float>(black.total());
    }
    return figures;
}

float countHoles(const cv::Mat1b& black) {
    cv::Mat1b padded;
    cv::copyMakeBorder(black, padded, 1, 1, 1, 1, cv::BORDER_CONSTANT, 0);
    cv::floodFill(padded, {0, 0}, 1);
    int holes = 0;
    for (int y = 0; y < padded.rows; ++y) {
        for (int x = 0; x < padded.cols; ++x) {
            holes += static_cast<int>(padded(y, x) == 0 &&
                                      cv::floodFill(padded, {x, y}, 1) >= kThresholds.shapes.smallestHole);
        }
    }
    return static_cast<float>(holes);
}

} // namespace

ShapeFeatures shapeFeatures(const Patch& patch) {
    const cv::Mat1b black = binarise(patch);
    const RowFigures rows = measureRows(black);
    const RowFigures columns = measureRows(black.t());
    const cv::Moments moments = cv::moments(black, true);
    const auto moment = [&](double value, int across, int down) {
        return static_cast<float>(value / std::max(moments.m00, 1.) / std::pow(black.cols / 2., across) /
                                  std::pow(black.rows / 2., down));
    };
    return {static_cast<float>(moments.m00 / static_cast<double>(black.total())),
            rows.fullest,
            columns.fullest,
            rows.alternating,
            columns.alternating,
            countHoles(black),
            moment(moments.mu20, 2, 0),
            moment(moments.mu02, 0, 2),
            moment(moments.mu11, 1, 1),
            moment(moments.mu30, 3, 0),
            moment(moments.mu03, 0, 3),
            rows.symmetry,
            columns.symmetry};
}

ShapeFeatures ShapeModel::weighted(ShapeFeatures features) const {
    for (int index = 0; index < kShapeFeatureCount; ++index) {
        features[index] *= weights(index);
    }
    return features;
}

Distances ShapeModel::distancesTo(const Patch& patch) const {
    const ShapeFeatures features = weighted(shapeFeatures(patch));
    Distances distances = templates.distancesTo(features);
    const int nearest = likeliestDigit(distances);
    if (nearest == 6 || nearest == 9) {
        const auto apart = [&](int row) {
            return std::hypot(features[kThirdMomentAcross] - sixAndNine(row, 0),
                              features[kThirdMomentAcross + 1] - sixAndNine(row, 1));
        };
        if ((apart(0) < apart(1)) != (nearest == 6)) {
            // The templates and the moments disagree, so the moments' choice wins only narrowly.
            distances[6 + 9 - nearest - 1] = 0.99F * distances[nearest - 1];
        }
    }
    return distances;
}

} // namespace sudokucam::digits
