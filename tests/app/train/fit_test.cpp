#include "digits/model_file.h"
#include "train/fit_network.h"
#include "train/fit_templates.h"
#include "train/model_writing.h"

#include <gtest/gtest.h>
#include <opencv2/core.hpp>

#include <cmath>

namespace sudokucam::train {
namespace {

/// Nine classes, each two opposite blobs on a circle, which no straight line separates.
Examples blobs(std::uint64_t seed, int count, double noise) {
    cv::RNG random(seed);
    Examples examples;
    for (int index = 0; index < count; ++index) {
        const double angle = index % 18 * CV_PI / 9;
        const auto blur = [&](double value) { return static_cast<float>(value + random.gaussian(noise)); };
        examples.add(std::array{blur(std::cos(angle)), blur(std::sin(angle)), blur(0)}, index % 9);
    }
    return examples;
}

constexpr NetworkPlan kSmallPlan{.components = 3, .hiddenUnits = 16, .steps = 40};

TEST(FitTemplates, ConfidenceMatchesAccuracyOnOverlappingClasses) {
    const digits::Templates templates = fitTemplates(blobs(1, 3600, 0.1), blobs(2, 900, 0.1), 16);
    const Examples test = blobs(3, 1800, 0.1);
    double right = 0;
    double confidence = 0;
    for (int index = 0; index < test.count(); ++index) {
        const digits::DigitCosts costs = templates.costsOf(templates.distancesTo(test[index]));
        const int best = digits::likeliestDigit(costs) - 1;
        right += best == test.labels[index] ? 1. / test.count() : 0;
        confidence += std::exp(-costs[best]) / test.count();
    }
    EXPECT_GT(right, 0.8);
    EXPECT_NEAR(confidence, right, 0.04);
}

TEST(FitNetwork, NeverRaisesTheLossAndLearnsWhatNoLineSeparates) {
    std::vector<double> losses;
    const digits::Network network = fitNetwork(blobs(1, 900, 0.04), blobs(2, 180, 0.04), kSmallPlan,
                                               [&](int, double loss) { losses.push_back(loss); });
    EXPECT_TRUE(std::is_sorted(losses.rbegin(), losses.rend()));
    const Examples test = blobs(3, 360, 0.04);
    int right = 0;
    for (int index = 0; index < test.count(); ++index) {
        const std::vector<float> scores = network.scores(test[index]);
        right += static_cast<int>(std::max_element(scores.begin(), scores.end()) - scores.begin() ==
                                  test.labels[index]);
    }
    EXPECT_GE(right, 350);
}

TEST(Fitting, GivesTheSameBytesEachTime) {
    const Examples examples = blobs(1, 360, 0.1);
    const auto fitBoth = [&] {
        return encode(fitTemplates(examples, examples, 16)) +
               encode(fitNetwork(examples, examples, kSmallPlan, [](int, double) {}));
    };
    const std::string first = fitBoth();
    EXPECT_EQ(fitBoth(), first);
}

TEST(ModelFile, ReadsBackWhatItWritesAndRefusesHalfOfIt) {
    const digits::Models& models = digits::builtInModels();
    EXPECT_EQ(encode(digits::decodeTemplates(encode(models.zones))), encode(models.zones));
    EXPECT_EQ(encode(digits::decodeShapeModel(encode(models.shapes))), encode(models.shapes));
    const std::string bytes = encode(models.network);
    EXPECT_EQ(cv::norm(digits::decodeNetwork(bytes).hidden, models.network.hidden), 0);
    EXPECT_THROW(digits::decodeNetwork(bytes.substr(0, bytes.size() / 2)), std::runtime_error);
}

} // namespace
} // namespace sudokucam::train
