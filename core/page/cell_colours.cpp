#include "page/cell_colours.h"

#include "mesh/rectify.h"
#include "mesh/statistics.h"

#include <algorithm>

namespace sudokucam::page {

CellColours paperColours(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh) {
    constexpr int kSamplesPerCell = 6;
    const cv::Mat3b samples = mesh::rectifyColour(pyramid, mesh, kSamplesPerCell);
    CellColours papers(mesh.cells());
    for (const puzzle::Cell cell : papers.cells()) {
        // The ring between the digit and the lines.
        std::array<cv::Vec3b, 8> ring;
        const cv::Point corner = cv::Point(cell.column(), cell.row()) * kSamplesPerCell;
        for (int step = 0; step < 4; ++step) {
            ring[2 * step] = samples(corner + cv::Point(1, 1 + step));
            ring[2 * step + 1] = samples(corner + cv::Point(4, 1 + step));
        }
        std::ranges::sort(ring, {}, [](const cv::Vec3b& colour) { return colour[1]; });
        papers[cell] = ring[4];
    }
    return papers;
}

cv::Vec3b usualColour(const CellColours& colours) {
    cv::Vec3b usual;
    for (int channel = 0; channel < 3; ++channel) {
        std::vector<uchar> values(colours.size());
        std::ranges::transform(colours, values.begin(),
                               [&](const cv::Vec3b& colour) { return colour[channel]; });
        usual[channel] = mesh::median(std::move(values));
    }
    return usual;
}

} // namespace sudokucam::page
