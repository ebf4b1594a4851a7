#include "synth/scene.h"

#include "synth/stage.h"

#include <algorithm>

namespace sudokucam::synth {

cv::Mat3b photograph(const Scene& scene) {
    const float cellSize = scene.pose.gridSize / grid::kCells;
    const int pixelsPerCell = std::clamp(cvRound(cellSize * 1.3F), 40, 200);
    cv::Mat3b picture = paintBackdrop(scene.size, scene.seed);
    placePage(picture, printPage(scene.clues, scene.style, pixelsPerCell), scene.pose);
    if (scene.finger) {
        const Projection projection(scene.pose);
        placeFinger(picture, projection.toPicture(scene.finger->base),
                    projection.toPicture(scene.finger->tip), scene.finger->width * cellSize);
    }
    applyLighting(picture, scene.lighting);
    applyOptics(picture, scene.optics, scene.seed);
    return picture;
}

} // namespace sudokucam::synth
