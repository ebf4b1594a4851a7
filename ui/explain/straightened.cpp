#include "explain/straightened.h"

#include <opencv2/imgproc.hpp>

namespace sudokucam::explain {

cv::Mat3b straighten(const cv::Mat3b& frame, const mesh::Mesh& mesh, const cv::Rect2f& part, int pitch) {
    cv::Mat2f sources(cvRound(part.height * pitch), cvRound(part.width * pitch));
    for (int y = 0; y < sources.rows; ++y) {
        for (int x = 0; x < sources.cols; ++x) {
            sources(y, x) = mesh.toPicture(part.tl() + cv::Point2f(x + 0.5F, y + 0.5F) / pitch);
        }
    }
    cv::Mat3b front;
    cv::remap(frame, front, sources, {}, cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    return front;
}

QImage renderStraightened(const cv::Mat3b& frame, const scan::Result& result,
                          const overlay::Presentation& presentation) {
    constexpr float kMargin = 0.25F; // cells
    constexpr int kLeastSide = 900;  // pixels
    constexpr int kMostSide = 3000;  // pixels
    scan::Result alone;
    scan::Puzzle& main = alone.puzzles.emplace_back(result.puzzles.at(0));
    const int cells = main.mesh.cells();
    const int pitch = std::clamp(cvRound(main.mesh.cellSize()), kLeastSide / cells, kMostSide / cells);
    const cv::Mat3b front =
        straighten(frame, main.mesh, {-kMargin, -kMargin, cells + 2 * kMargin, cells + 2 * kMargin}, pitch);
    const double shift = kMargin * pitch - 0.5;
    main.mesh = mesh::Mesh::fromHomography({1. * pitch, 0, shift, 0, 1. * pitch, shift, 0, 0, 1}, cells);

    overlay::Presentation flat = presentation;
    flat.flipped = false;
    for (const overlay::Layer inset : overlay::kInsetLayers) {
        flat.layers.set(inset, false);
    }
    return overlay::renderScan(front, alone, flat);
}

} // namespace sudokucam::explain
