#include "page/cell_colours.h"

#include "mesh/rectify.h"
#include "mesh/statistics.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace sudokucam::page {
namespace {

using puzzle::Cell;

constexpr int kSamplesPerCell = 6;

} // namespace

CellColours::CellColours(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh)
    : samples_(mesh::rectifyColour(pyramid, mesh, kSamplesPerCell)), paper_(mesh.cells()) {
    for (const Cell cell : paper_.cells()) {
        // The ring between the digit and the lines.
        std::array<cv::Vec3b, 8> ring;
        const cv::Point corner = cv::Point(cell.column(), cell.row()) * kSamplesPerCell;
        for (int step = 0; step < 4; ++step) {
            ring[2 * step] = samples_(corner + cv::Point(1, 1 + step));
            ring[2 * step + 1] = samples_(corner + cv::Point(4, 1 + step));
        }
        std::sort(ring.begin(), ring.end(),
                  [](const cv::Vec3b& a, const cv::Vec3b& b) { return a[1] < b[1]; });
        paper_[cell] = ring[4];
    }
}

cv::Vec3b CellColours::middle(Cell cell) const {
    return samples_(cell.row() * kSamplesPerCell + kSamplesPerCell / 2,
                    cell.column() * kSamplesPerCell + kSamplesPerCell / 2);
}

cv::Vec3b CellColours::usualPaper() const {
    cv::Vec3b usual;
    for (int channel = 0; channel < 3; ++channel) {
        std::vector<uchar> values;
        values.reserve(paper_.size());
        for (const Cell cell : paper_.cells()) {
            values.push_back(paper_[cell][channel]);
        }
        usual[channel] = mesh::median(std::move(values));
    }
    return usual;
}

float CellColours::shareNear(Cell cell, const cv::Vec3b& colour, double reach, cv::Point side) const {
    const auto span = [](int place, int towards) {
        const int first = place * kSamplesPerCell + 1;
        const int last = first + kSamplesPerCell - 3;
        return cv::Range(towards > 0 ? last : first, (towards < 0 ? first : last) + 1);
    };
    const cv::Range rows = span(cell.row(), side.y);
    const cv::Range columns = span(cell.column(), side.x);
    int near = 0;
    for (int y = rows.start; y < rows.end; ++y) {
        for (int x = columns.start; x < columns.end; ++x) {
            const cv::Vec3i apart = cv::Vec3i(samples_(y, x)) - cv::Vec3i(colour);
            near += static_cast<int>(apart.dot(apart) < reach * reach);
        }
    }
    return static_cast<float>(near) / static_cast<float>(rows.size() * columns.size());
}

} // namespace sudokucam::page
