#include "overlay/ink/free_space.h"

#include "overlay/canvas.h"

namespace sudokucam::overlay {

namespace {

constexpr int kProbesAcross = 7;
using Probes = std::array<cv::Vec3b, std::size_t{kProbesAcross} * kProbesAcross>;

Probes probe(const cv::Mat3b& frame, const mesh::Mesh& mesh, cv::Point2f centre, cv::Point2f halfSize) {
    const auto spread = [](int step) { return 2.F * step / (kProbesAcross - 1) - 1; };
    Probes probes;
    for (int index = 0; cv::Vec3b & colour : probes) {
        const cv::Point pixel =
            mesh.toPicture(centre + cv::Point2f(halfSize.x * spread(index % kProbesAcross),
                                                halfSize.y * spread(index / kProbesAcross)));
        colour = frame(std::clamp(pixel.y, 0, frame.rows - 1), std::clamp(pixel.x, 0, frame.cols - 1));
        ++index;
    }
    return probes;
}

/// (red - green) / (red + green). It is higher for skin of any shade than for paper.
float redness(const cv::Vec3b& colour) {
    return static_cast<float>(colour[2] - colour[1]) / (colour[2] + colour[1] + 1);
}

/// The distance between two colours, relative to the brighter one.
float colourDistance(const cv::Vec3f& a, const cv::Vec3f& b) {
    constexpr float kBlack = 5000; // a squared length, which keeps dark colours from seeming far apart
    return std::sqrt((a - b).dot(a - b) / (std::max(a.dot(a), b.dot(b)) + kBlack));
}

} // namespace

bool isUnderAFinger(const cv::Mat3b& frame, const scan::Puzzle& found, puzzle::Cell cell,
                    const cv::Vec3b& pagePaper) {
    constexpr float kSkinRedness = 0.06F; // above the paper's
    constexpr int kFewest = 6;            // probes
    const verdict::CellReading& reading = found.cells[cell];
    if (reading.visibility == page::Visibility::clear) {
        return false; // a finger would also hide part of a grid line
    }
    std::vector<float> levels;
    std::ranges::transform(probe(frame, found.mesh, centreOf(cell), {0.28F, 0.32F}),
                           std::back_inserter(levels), redness);
    std::ranges::sort(levels);
    // A pink tint is uniform and only fades the lines, so there the cell's own redness is the baseline.
    const float bare = reading.visibility == page::Visibility::faded
                           ? std::max(levels[kFewest], redness(pagePaper))
                           : redness(pagePaper);
    return levels[levels.size() - kFewest] > bare + kSkinRedness;
}

cv::Point2f placeAmongNotes(const cv::Mat3b& frame, const scan::Puzzle& found, puzzle::Cell cell,
                            cv::Point2f halfSize) {
    constexpr float kInk = 0.16F; // least colourDistance from the paper
    const cv::Point2f aside = cv::Point2f(0.45F, 0.45F) - halfSize;
    const std::array<cv::Point, 9> places{
        {{0, 0}, {1, 1}, {0, 1}, {-1, 1}, {1, 0}, {-1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
    const auto centreAt = [&](cv::Point place) {
        return centreOf(cell) + cv::Point2f(aside.x * place.x, aside.y * place.y);
    };
    return centreAt(std::ranges::min(places, {}, [&](cv::Point place) {
        return std::ranges::count_if(
            probe(frame, found.mesh, centreAt(place), 0.9F * halfSize),
            [&](const cv::Vec3b& colour) { return colourDistance(colour, found.cells[cell].paper) > kInk; });
    }));
}

} // namespace sudokucam::overlay
