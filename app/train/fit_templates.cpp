#include "fit_templates.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sudokucam::train {
namespace {

using digits::kDigitCount;

constexpr int kKMeansRounds = 40;
constexpr double kOutlierShare = 0.01;

cv::Mat1f clusterCentres(const cv::Mat1f& rows, int count) {
    cv::setRNGSeed(1);
    cv::Mat assignments;
    cv::Mat1f centres;
    cv::kmeans(rows, count, assignments, {cv::TermCriteria::COUNT, kKMeansRounds, 0}, 1,
               cv::KMEANS_PP_CENTERS, centres);
    return centres;
}

/// Sets the outlier distance, and grid-searches softness and steepness for the maximum likelihood.
void calibrate(digits::Templates& templates, const Examples& examples) {
    std::vector<digits::Distances> distances;
    std::vector<float> toOwn;
    for (int index = 0; index < examples.count(); ++index) {
        distances.push_back(templates.distancesTo(examples[index]));
        toOwn.push_back(distances.back()[examples.labels[index]]);
    }
    std::sort(toOwn.begin(), toOwn.end());
    templates.strangeDistance = toOwn[static_cast<std::size_t>((1 - kOutlierShare) * examples.count())];

    digits::Templates trial = templates;
    double leastLoss = std::numeric_limits<double>::max();
    for (const float softness : {0.01F, 0.1F, 0.25F, 0.5F, 1.F, 2.F}) {
        for (int step = 0; step < 24; ++step) {
            trial.softness = softness * toOwn[toOwn.size() / 2];
            trial.steepness = 2 * std::pow(1.12F, static_cast<float>(step));
            double loss = 0;
            for (int index = 0; index < examples.count(); ++index) {
                loss += trial.costsOf(distances[index])[examples.labels[index]];
            }
            if (loss < leastLoss) {
                leastLoss = loss;
                templates = trial;
            }
        }
    }
}

cv::Mat1f columnMeans(const cv::Mat1f& rows) {
    cv::Mat1f means;
    cv::reduce(rows, means, 0, cv::REDUCE_AVG);
    return means;
}

Examples weightedBy(const Examples& examples, const cv::Mat1f& weights) {
    return {examples.features.mul(cv::repeat(weights, examples.count(), 1)), examples.labels};
}

} // namespace

digits::Templates fitTemplates(const Examples& training, const Examples& calibration, int perDigit) {
    CV_Assert(perDigit % digits::Templates::kBlock == 0);
    cv::Mat1f rows;
    for (int digit = 0; digit < kDigitCount; ++digit) {
        rows.push_back(clusterCentres(training.ofClass(digit), perDigit));
    }
    digits::Templates templates;
    templates.columns = rows.t();
    calibrate(templates, calibration);
    return templates;
}

digits::ShapeModel fitShapeModel(const Examples& training, const Examples& calibration, int perDigit) {
    cv::Mat1f variances = cv::Mat1f::zeros(1, training.features.cols);
    for (int digit = 0; digit < kDigitCount; ++digit) {
        const cv::Mat1f rows = training.ofClass(digit);
        const cv::Mat1f deviations = rows - cv::repeat(columnMeans(rows), rows.rows, 1);
        variances += columnMeans(deviations.mul(deviations)) / kDigitCount;
    }
    digits::ShapeModel model;
    cv::sqrt(1 / variances, model.weights);
    const Examples weighted = weightedBy(training, model.weights);
    for (const int digit : {6, 9}) {
        const cv::Mat1f means = columnMeans(weighted.ofClass(digit - 1));
        model.sixAndNine.push_back(
            means.colRange(digits::kThirdMomentAcross, digits::kThirdMomentAcross + 2));
    }
    model.templates = fitTemplates(weighted, weightedBy(calibration, model.weights), perDigit);
    return model;
}

} // namespace sudokucam::train
