#include "digits/page_network.h"

#include "digits/cell_features.h"
#include "digits/context.h"
#include "digits/onnx_network.h"
#include "embedded_models.h"

#include <opencv2/core.hpp>
#include <opencv2/core/utils/tls.hpp>

#include <cstring>
#include <map>

namespace sudokucam::digits {
namespace {

constexpr int kOutputs = sizeof(CellScores) / sizeof(float);

Columns scoresAlone(const cv::Mat4f& pixels) {
    // One network for each input size, since OpenCV reallocates a network when the size changes.
    static cv::TLSData<std::map<int, OnnxNetwork>> bodies;
    const std::span<const float> scores =
        bodies.getRef().try_emplace(pixels.cols, embedded::page()).first->second.run(pixels);
    return Eigen::Map<const RowMajor>(scores.data(), kOutputs, std::ssize(scores) / kOutputs);
}

/// Square tiles of at most 9x9 cells that together cover a grid.
std::vector<cv::Rect> tilesOf(int side) {
    if (side <= mesh::kUsualCells) {
        return {{0, 0, side, side}};
    }
    const int span = side == mesh::kSamuraiCells ? mesh::kUsualCells : side / 2;
    const int far = side - span;
    std::vector<cv::Rect> tiles{
        {0, 0, span, span}, {far, 0, span, span}, {0, far, span, span}, {far, far, span, span}};
    if (side == mesh::kSamuraiCells) {
        tiles.emplace_back(far / 2, far / 2, span, span);
    }
    return tiles;
}

CellScores asScores(const Eigen::VectorXf& outputs) {
    CellScores scores{};
    std::memcpy(&scores, outputs.data(), sizeof scores);
    return scores;
}

} // namespace

bool isInWindow(cv::Point cell, int side) {
    return side == mesh::kUsualCells && cell.x % 4 != 0 && cell.y % 4 != 0;
}

std::vector<CellScores> scorePage(const Planes& planes) {
    const int side = planes.pixels.cols / kCellPixels - 1;
    Columns alone(kOutputs, side * side);
    for (const cv::Rect& tile : tilesOf(side)) {
        const Columns scores = scoresAlone(
            planes.pixels({tile.tl() * kCellPixels, (tile.br() + cv::Point(1, 1)) * kCellPixels}));
        for (int row = 0; row < tile.height; ++row) {
            alone.middleCols((tile.y + row) * side + tile.x, tile.width) =
                scores.middleCols(row * tile.width, tile.width);
        }
    }
    std::vector<int> cells;
    Columns places(2, side * side);
    for (int number = 0; number < side * side; ++number) {
        const cv::Point cell(number % side, number / side);
        const bool isOnDiagonal =
            side != mesh::kSamuraiCells && (cell.x == cell.y || cell.x + cell.y == side - 1);
        places.col(number) << static_cast<float>(isOnDiagonal), static_cast<float>(isInWindow(cell, side));
        if (!mesh::isGap(cell.y, cell.x, side)) {
            cells.push_back(number);
        }
    }
    const std::vector<CellFeatures> all = featuresOf(planes);
    const Eigen::Map<const Columns> features(all.front().data(), std::ssize(all.front()), std::ssize(all));
    const Columns outputs =
        scoresInContext(alone(Eigen::indexing::all, cells), features(Eigen::indexing::all, cells),
                        places(Eigen::indexing::all, cells));
    std::vector<CellScores> scores(all.size());
    for (int index = 0; const int cell : cells) {
        scores[cell] = asScores(outputs.col(index++));
    }
    return scores;
}

CellScores scoreCell(const Planes& planes) {
    return asScores(scoresAlone(planes.pixels));
}

} // namespace sudokucam::digits
