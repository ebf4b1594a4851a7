#include "scan/scanner.h"

#include <gtest/gtest.h>
#include <opencv2/imgcodecs.hpp>

#include <fstream>
#include <map>

// Rendered pictures that have misled a scanner. They are stored, so that no change to the renderer can make
// them harmless.
namespace sudokucam::scan {
namespace {

struct Label {
    std::string file;
    std::string expectation;
    std::string clues;
    std::string solution;

    friend std::ostream& operator<<(std::ostream& stream, const Label& label) { return stream << label.file; }
};

std::vector<Label> storedLabels() {
    std::ifstream lines(SUDOKUCAM_PICTURES "labels.tsv");
    std::vector<Label> labels;
    for (Label label; lines >> label.file >> label.expectation >> label.clues >> label.solution;) {
        labels.push_back(label);
    }
    return labels;
}

bool meets(const Puzzle& found, const Label& label) {
    const std::map<std::string, bool> expectations{
        {"not-wrong", true},
        {"misleads", true},
        {"unanswered", !found.solution},
        {"read", found.solution && cluesText(found) == label.clues},
        {"blurred", found.solution || found.obstacle == Obstacle::blurred},
        {"hidden", found.solution || found.obstacle == Obstacle::partlyHidden},
        {"no-unknown-rule", found.obstacle != Obstacle::unknownRule}};
    return expectations.at(label.expectation);
}

class StoredPicture : public testing::TestWithParam<Label> {};

TEST_P(StoredPicture, GetsTheVerdictOfItsLabelStillAndLive) {
    const Label& label = GetParam();
    const cv::Mat3b picture = cv::imread(SUDOKUCAM_PICTURES + label.file);
    const Result still = scanPicture(picture, {});
    std::vector<Puzzle> seen = still.puzzles;
    Scanner scanner;
    for (int frame = 0; frame < 3; ++frame) {
        std::ranges::copy(scanner.scan(picture, {}).puzzles, std::back_inserter(seen));
    }
    // A picture labelled "misleads" must still get a wrong answer, so that a fix forces a new label.
    const auto isWrong = [&](const Puzzle& found) {
        return found.solution && toString(*found.solution, found.layout) != label.solution;
    };
    EXPECT_EQ(std::ranges::any_of(seen, isWrong), label.expectation == "misleads");
    EXPECT_TRUE(meets(still.puzzles.empty() ? Puzzle() : still.puzzles.front(), label)) << label.expectation;
}

INSTANTIATE_TEST_SUITE_P(Pictures, StoredPicture, testing::ValuesIn(storedLabels()));

} // namespace
} // namespace sudokucam::scan
