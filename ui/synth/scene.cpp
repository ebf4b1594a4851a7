#include "synth/scene.h"

#include "synth/backdrop.h"

#include <algorithm>

namespace sudokucam::synth {

cv::Mat3b photograph(const Scene& scene) {
    const float cellSize = scene.pose.gridSize / mesh::kCells;
    const int pixelsPerCell = std::clamp(cvRound(cellSize * 1.3F), 40, 200);
    cv::Mat3b picture = paintBackdrop(scene.size, scene.seed);
    Page page = printPage(scene.clues, scene.style, pixelsPerCell);
    if (scene.slip) {
        const cv::Rect pixels((scene.slip->tl() - page.extent.tl()) * pixelsPerCell,
                              (scene.slip->br() - page.extent.tl()) * pixelsPerCell);
        const QColor paper = scene.style.paper;
        page.pixels(pixels & cv::Rect({}, page.pixels.size())) =
            cv::Vec3b(paper.blue(), paper.green(), paper.red());
    }
    placePage(picture, page, scene.pose);
    if (scene.finger) {
        const Projection projection(scene.pose);
        placeFinger(picture, projection.toPicture(scene.finger->base),
                    projection.toPicture(scene.finger->tip), scene.finger->width * cellSize,
                    scene.finger->skin);
    }
    applyLighting(picture, scene.lighting);
    applyOptics(picture, scene.optics, scene.seed);
    return picture;
}

} // namespace sudokucam::synth
