#include "find/hough.h"
#include "scan/scanner.h"
#include "synth/backdrop.h"
#include "synth/demo_scene.h"
#include "synth/optics.h"

#include "mesh/statistics.h"

#include <QGuiApplication>
#include <benchmark/benchmark.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <chrono>
#include <functional>
#include <map>

/// Every figure is in decodes: the time of one cv::imdecode of the same frame as a quality-85 JPEG, taken
/// beside it in the same run, so that the figures carry over between machines.
namespace sudokucam::bench {
namespace {

constexpr int kClipFrames = 60;
constexpr int kJpegQuality = 85;
constexpr float kSensorNoise = 2; // grey levels

using Jpeg = std::vector<uchar>;
using Clip = std::vector<Jpeg>;
using Work = std::function<void(const cv::Mat3b&)>;

cv::Size frameSize(const benchmark::State& state) {
    const auto height = static_cast<int>(state.range(0));
    return {height * 16 / 9, height};
}

Jpeg filmed(cv::Mat3b frame, int index) {
    const synth::Optics optics{.blur = 0.5F, .motion = {}, .noise = kSensorNoise};
    synth::applyLens(frame, optics);
    synth::applySensor(frame, optics, index);
    Jpeg jpeg;
    cv::imencode(".jpg", frame, jpeg, {cv::IMWRITE_JPEG_QUALITY, kJpegQuality});
    return jpeg;
}

Clip clipOf(const synth::DemoScene& demo) {
    Clip clip;
    for (int index = 0; index < kClipFrames; ++index) {
        clip.push_back(filmed(demo.frame(index), index));
    }
    return clip;
}

Clip handHeldPage(cv::Size size, synth::DemoScene::Work work = {}) {
    return clipOf(synth::DemoScene(size, work));
}

/// Cluttered rooms, with the text beside a puzzle in view but not the puzzle.
Clip noPuzzle(cv::Size size) {
    const synth::Page page = synth::printPage({}, {});
    const auto side = static_cast<float>(size.height);
    Clip clip;
    for (int index = 0; index < kClipFrames; ++index) {
        cv::Mat3b frame = synth::paintBackdrop(size, index);
        synth::placePage(frame, page,
                         {.centre = {-0.37F * side, side / 2}, .gridSize = 0.7F * side, .bow = {}});
        clip.push_back(filmed(frame, index));
    }
    return clip;
}

double secondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Plays the clip to and fro, so that its motion never jumps.
void measure(benchmark::State& state, const Clip& clip, const Work& work) {
    std::vector<double> decodes;
    std::vector<double> works;
    for ([[maybe_unused]] const auto iteration : state) {
        const std::size_t step = works.size() % (2 * clip.size());
        cv::Mat3b frame;
        decodes.push_back(secondsFor([&] {
            frame = cv::imdecode(clip[std::min(step, 2 * clip.size() - 1 - step)], cv::IMREAD_COLOR);
        }));
        works.push_back(secondsFor([&] { work(frame); }));
        state.SetIterationTime(works.back());
    }
    const double decode = mesh::median(decodes);
    state.counters["decode_ms"] = decode * 1000;
    state.counters["median"] = mesh::median(works) / decode;
    state.counters["p99"] = mesh::quantile(works, 0.99) / decode;
    state.counters["slowest"] = std::ranges::max(works) / decode;
}

void scanClip(benchmark::State& state, const Clip& clip, bool track) {
    scan::Scanner scanner;
    scan::Request request;
    request.options.track = track;
    double solved = 0;
    measure(state, clip, [&](const cv::Mat3b& frame) {
        const scan::Result result = scanner.scan(frame, request);
        solved += !result.puzzles.empty() && result.puzzles.front().solution ? 1 : 0;
    });
    state.counters["solved"] = {solved, benchmark::Counter::kAvgIterations};
}

void tracked(benchmark::State& state) {
    scanClip(state, handHeldPage(frameSize(state)), true);
}

void trackedWithPen(benchmark::State& state) {
    scanClip(state, handHeldPage(frameSize(state), synth::DemoScene::Work::finished), true);
}

void cold(benchmark::State& state) {
    scanClip(state, handHeldPage(frameSize(state)), false);
}

void coldWithPen(benchmark::State& state) {
    scanClip(state, handHeldPage(frameSize(state), synth::DemoScene::Work::finished), false);
}

void empty(benchmark::State& state) {
    scanClip(state, noPuzzle(frameSize(state)), true);
}

/// Pages come and go: each change costs a lost track, a search and a first reading.
void comingAndGoing(benchmark::State& state) {
    Clip clip = handHeldPage(frameSize(state));
    const Clip rooms = noPuzzle(frameSize(state));
    for (const int start : {10, 40}) {
        std::copy_n(rooms.begin() + start, 10, clip.begin() + start);
    }
    scanClip(state, clip, true);
}

/// Both transforms get the same ink map, ready made, at the frame's full size or at the scanner's.
void hough(benchmark::State& state, bool isOpenCv) {
    const Clip clip{handHeldPage({1280, 720}).front()};
    find::InkMap map;
    find::mapInk(mesh::Pyramid(cv::imdecode(clip.front(), cv::IMREAD_COLOR)), frameSize(state).area(),
                 mesh::Polarity::darkOnLight, map);
    std::vector<cv::Vec2f> lines;
    measure(state, clip, [&](const cv::Mat3b&) {
        if (isOpenCv) {
            cv::HoughLines(map.ink, lines, 1, CV_PI / 180, map.ink.rows / 3);
        } else {
            benchmark::DoNotOptimize(find::houghTransform(find::findLinePoints(map)));
        }
    });
}

void add(const char* name, const std::function<void(benchmark::State&)>& run, const std::vector<int>& heights,
         int frames) {
    for (const int height : heights) {
        benchmark::RegisterBenchmark(name, run)->Arg(height)->Iterations(frames)->UseManualTime()->Unit(
            benchmark::kMillisecond);
    }
}

void addVariants() {
    using enum puzzle::Rules;
    const std::map<std::string, std::pair<puzzle::Rules, int>> kinds{
        {"six", {classic, 6}},     {"sixteen", {classic, 16}}, {"jigsaw", {jigsaw, 9}},
        {"windoku", {windoku, 9}}, {"killer", {killer, 9}},    {"samurai", {samurai, 21}}};
    for (const auto& [name, kind] : kinds) {
        for (const bool track : {true, false}) {
            const auto run = [kind = kind, track](benchmark::State& state) {
                scanClip(state, clipOf(synth::DemoScene(frameSize(state), kind.first, kind.second)), track);
            };
            add(("kind-" + name + (track ? "-tracked" : "-cold")).c_str(), run, {1080}, track ? 240 : 60);
        }
    }
}

} // namespace
} // namespace sudokucam::bench

int main(int argc, char** argv) {
    namespace bench = sudokucam::bench;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QGuiApplication application(argc, argv);
    cv::setNumThreads(1);
    bench::add("tracked", bench::tracked, {720, 1080, 2160}, 480);
    bench::addVariants();
    bench::add("tracked-pen", bench::trackedWithPen, {720}, 480);
    bench::add("cold", bench::cold, {720, 1080, 2160}, 240);
    bench::add("cold-pen", bench::coldWithPen, {720}, 240);
    bench::add("no-puzzle", bench::empty, {720, 1080, 2160}, 240);
    bench::add("coming-and-going", bench::comingAndGoing, {720}, 960);
    bench::add(
        "hough/oriented", [](benchmark::State& state) { bench::hough(state, false); }, {360, 720}, 40);
    bench::add(
        "hough/opencv", [](benchmark::State& state) { bench::hough(state, true); }, {360, 720}, 40);
    benchmark::RunSpecifiedBenchmarks();
}
