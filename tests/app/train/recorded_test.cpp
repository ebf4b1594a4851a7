#include "digits/fine_print.h"
#include "digits/model_file.h"
#include "digits/page_network.h"
#include "train/model_inputs.h"

#include <gtest/gtest.h>
#include <opencv2/imgcodecs.hpp>

#include <fstream>

// `./dev train` writes what these compare with.
namespace sudokucam::train {
namespace {

constexpr float kRounding = 0.01F; // nats

cv::Mat recordedPicture(const std::string& name) {
    return cv::imread(SUDOKUCAM_RECORDED + name, cv::IMREAD_UNCHANGED);
}

cv::Mat1f recordedOutputs(const std::string& name) {
    std::ifstream file(SUDOKUCAM_RECORDED + name, std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    std::string_view rest = bytes;
    return digits::takeMatrix(rest);
}

double meanDifference(const cv::Mat& a, const cv::Mat& b) {
    return cv::norm(a, b, cv::NORM_L1) / static_cast<double>(a.total() * a.channels());
}

TEST(Models, ThePageNetworkGivesWhatPyTorchGave) {
    std::vector<digits::CellScores> scores =
        digits::scorePage(digits::planesOf(recordedPicture("front.png")));
    const cv::Mat outputs(static_cast<int>(scores.size()), sizeof scores[0] / sizeof(float), CV_32F,
                          scores.data());
    EXPECT_LT(cv::norm(outputs, recordedOutputs("page_outputs.bin"), cv::NORM_INF), kRounding);
}

TEST(Models, TheFinePrintNetworkGivesWhatPyTorchGave) {
    const cv::Mat1b closeUps = recordedPicture("close_ups.png");
    const cv::Mat1f outputs = recordedOutputs("fine_print_outputs.bin");
    const auto closeUp = [&](int index) {
        return closeUps.rowRange(index * closeUps.cols, (index + 1) * closeUps.cols);
    };
    const digits::SumCosts sums = digits::readSum(closeUp(0));
    const digits::NoteOdds notes = digits::readNotes(closeUp(1));
    const digits::DigitCosts entry = digits::readEntry(closeUp(2));
    for (int sum = 1; sum <= digits::kLargestSum; ++sum) {
        EXPECT_NEAR(sums[sum] - sums[0], outputs(0, 0) - outputs(0, sum), kRounding) << sum;
    }
    constexpr int kFirstNote = digits::kLargestSum + 1;
    constexpr int kFirstEntry = kFirstNote + digits::kDigitCount;
    for (int digit = 0; digit < digits::kDigitCount; ++digit) {
        EXPECT_NEAR(notes[digit], outputs(1, kFirstNote + digit), kRounding) << digit;
        EXPECT_NEAR(entry[digit] - entry[0], outputs(2, kFirstEntry) - outputs(2, kFirstEntry + digit),
                    kRounding)
            << digit;
    }
}

TEST(Models, GetTheInputsThatTheyWereFittedOn) {
    const ModelInputs now = modelInputsOf(recordedPicture("photo.jpg"));
    const cv::Mat glyphs =
        cv::FileStorage(SUDOKUCAM_RECORDED "glyphs.yml", cv::FileStorage::READ)["glyphs"].mat();
    // Processors round differently. A shift of a quarter of a pixel gives several times as much.
    EXPECT_LT(meanDifference(now.front, recordedPicture("front.png")), 0.3) << "run ./dev train";
    EXPECT_LT(meanDifference(now.closeUps, recordedPicture("close_ups.png")), 0.3) << "run ./dev train";
    EXPECT_LT(cv::norm(now.glyphs, glyphs, cv::NORM_INF), 0.02) << "run ./dev train";
}

} // namespace
} // namespace sudokucam::train
