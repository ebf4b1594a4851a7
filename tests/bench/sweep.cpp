#include "trials/adversary.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <opencv2/core.hpp>
#include <opencv2/imgcodecs.hpp>

#include <iomanip>
#include <iostream>
#include <numeric>

namespace sudokucam::trials {
namespace {

constexpr std::array kReaders{
    std::pair{digits::Reader::automatic, "auto"}, std::pair{digits::Reader::zones, "zones"},
    std::pair{digits::Reader::network, "network"}, std::pair{digits::Reader::shapes, "shapes"}};
constexpr std::array kPlots{std::pair{Plot::swap, "clip-swap"},
                            std::pair{Plot::badFirstFrame, "clip-bad-frame"},
                            std::pair{Plot::hand, "clip-hand"}};

void printRow(const std::string& name, const auto& total, const auto& answered, const auto& wrong) {
    std::cout << std::left << std::setw(24) << name << std::right << std::setw(8) << total << std::setw(10)
              << answered << std::setw(7) << wrong << std::endl;
}

/// Returns the number of wrong answers. With no frames, a scene is a still picture.
int sweepScenes(const Attack& attack, std::uint64_t firstSeed, int count, std::size_t readerCount,
                int frames) {
    std::array<int, kReaders.size()> answered{};
    std::array<int, kReaders.size()> wrong{};
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        const Trial trial = attack.trial(seed);
        for (std::size_t reader = 0; reader < readerCount; ++reader) {
            scan::Request request;
            request.options.reader = kReaders[reader].first;
            const Grade outcome = frames > 0 ? gradeLive(trial, frames, request)
                                             : grade(scanTrial(trial, request), trial.truth);
            answered[reader] += static_cast<int>(outcome <= Grade::answered);
            if (outcome == Grade::wrong) {
                ++wrong[reader];
                const std::string path = "wrong-" + attack.name + '-' + std::to_string(seed) + ".png";
                cv::imwrite(path, synth::photograph(trial.scene));
                std::cerr << path << ", " << kReaders[reader].second << ": the clues are "
                          << puzzle::toString(trial.truth.clues) << '\n';
            }
        }
    }
    for (std::size_t reader = 0; reader < readerCount; ++reader) {
        printRow(attack.name + (reader == 0 ? "" : std::string(", ") + kReaders[reader].second), count,
                 answered[reader], wrong[reader]);
    }
    return std::accumulate(wrong.begin(), wrong.end(), 0);
}

/// The row that it prints counts frames, not clips.
int sweepClips(Plot plot, const char* name, std::uint64_t firstSeed, int count) {
    ClipScore total;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        const ClipScore score = playClip(seed, plot);
        total = {total.frames + score.frames, total.answered + score.answered, total.wrong + score.wrong};
        if (score.wrong > 0) {
            std::cerr << name << ' ' << seed << ": " << score.wrong << " wrong frames\n";
        }
    }
    printRow(name, total.frames, total.answered, total.wrong);
    return total.wrong;
}

int sweep(const QCommandLineParser& options) {
    const std::uint64_t first = options.value("first").toULongLong();
    const auto isChosen = [&](const std::string& name) {
        return !options.isSet("kind") || options.values("kind").contains(name.c_str());
    };
    printRow("kind", "tried", "answered", "wrong");
    int wrong = 0;
    const std::vector<Attack> attacks = allAttacks();
    const int count = options.value("count").toInt() / static_cast<int>(attacks.size());
    const int clips = options.value("clips").toInt() / static_cast<int>(kPlots.size());
    for (std::size_t index = 0; index < attacks.size(); ++index) {
        if (isChosen(attacks[index].name)) {
            wrong += sweepScenes(attacks[index], first + index * count, count,
                                 options.isSet("all-readers") ? kReaders.size() : 1,
                                 options.value("frames").toInt());
        }
    }
    for (const auto& [plot, name] : kPlots) {
        wrong += isChosen(name) ? sweepClips(plot, name, first, clips) : 0;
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
        "Scans rendered scenes and clips that are built to mislead, and fails on any wrong answer.");
    parser.addHelpOption();
    parser.addOptions(
        {{"count", "How many scenes, shared evenly among the kinds.", "N", "4500"},
         {"clips", "How many clips.", "N", "45"},
         {"frames", "Show each scene as that many frames of a webcam, not as a still picture.", "N"},
         {"first", "The first seed.", "SEED", "100000"},
         {"kind", "Only that row of the table. It may be given several times.", "NAME"},
         {"all-readers", "Scan each scene with every reader."}});
    parser.process(application);
    return sudokucam::trials::sweep(parser) == 0 ? 0 : 1;
}
