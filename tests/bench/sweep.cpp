#include "scan/scanner.h"
#include "trials/trials.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <opencv2/core.hpp>
#include <opencv2/imgcodecs.hpp>

#include <iostream>

namespace sudokucam::trials {
namespace {

constexpr std::array kReaders{
    std::pair{digits::Reader::automatic, "auto"}, std::pair{digits::Reader::zones, "zones"},
    std::pair{digits::Reader::network, "network"}, std::pair{digits::Reader::shapes, "shapes"}};

/// Returns the number of wrong answers.
int sweep(std::uint64_t firstSeed, int count, std::size_t readerCount) {
    std::array<std::array<int, 4>, kReaders.size()> tallies{};
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        const Trial trial = hostileTrial(seed);
        const cv::Mat3b picture = synth::photograph(trial.scene);
        for (std::size_t reader = 0; reader < readerCount; ++reader) {
            scan::Request request;
            request.options.reader = kReaders[reader].first;
            const Grade outcome = grade(scan::scanPicture(picture, request), trial.truth);
            ++tallies[reader][static_cast<int>(outcome)];
            if (outcome == Grade::wrong) {
                const std::string path = "wrong-" + std::to_string(seed) + ".png";
                cv::imwrite(path, picture);
                std::cout << path << ", " << kReaders[reader].second << ": the clues are "
                          << puzzle::toString(trial.truth.clues) << std::endl;
            }
        }
    }
    int wrong = 0;
    for (std::size_t reader = 0; reader < readerCount; ++reader) {
        std::cout << kReaders[reader].second << ':';
        for (const Grade outcome : {Grade::read, Grade::answered, Grade::missed, Grade::wrong}) {
            std::cout << ' ' << tallies[reader][static_cast<int>(outcome)] << ' ' << outcome;
        }
        std::cout << '\n';
        wrong += tallies[reader][static_cast<int>(Grade::wrong)];
    }
    return wrong;
}

} // namespace
} // namespace sudokucam::trials

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    cv::setNumThreads(1);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Scans rendered scenes, many too poor to read, and fails on any wrong answer.");
    parser.addHelpOption();
    parser.addOptions({{"count", "How many scenes.", "N", "5000"},
                       {"first", "The first scene's seed.", "SEED", "100000"},
                       {"all-readers", "Scan each scene with every reader."}});
    parser.process(application);
    const std::size_t readers = parser.isSet("all-readers") ? sudokucam::trials::kReaders.size() : 1;
    return sudokucam::trials::sweep(parser.value("first").toULongLong(), parser.value("count").toInt(),
                                    readers) == 0
               ? 0
               : 1;
}
