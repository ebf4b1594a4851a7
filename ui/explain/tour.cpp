#include "explain/tour.h"

#include <algorithm>

namespace sudokucam::explain {

using overlay::Layer;

std::vector<Layer> tourStops(const scan::Result& result) {
    const puzzle::Layout layout = result.puzzles.empty() ? puzzle::Layout() : result.puzzles.front().layout;
    using enum Layer;
    std::vector<Layer> stops{blackPixels,   whiteBorder, houghSpace,    rotation,  detectedLines, grid,
                             rectifiedGrid, digitBlobs,  zoneDensities, cellKinds, ocrDigits};
    if (layout.has(puzzle::House::Kind::piece)) {
        stops.push_back(walls);
    }
    if (!layout.cages().empty()) {
        stops.push_back(cages);
    }
    stops.insert(stops.end(), {candidates, solution});
    return stops;
}

overlay::LayerSet layersAt(Layer stop) {
    return stop == Layer::blackPixels ? overlay::LayerSet{stop, Layer::whitePixels} : overlay::LayerSet{stop};
}

std::vector<overlay::Layer> inTourOrder(const scan::Result& result) {
    std::vector<overlay::Layer> layers = tourStops(result);
    for (const overlay::Layer layer : overlay::allLayers()) {
        if (std::ranges::count(layers, layer) == 0) {
            layers.push_back(layer);
        }
    }
    return layers;
}

} // namespace sudokucam::explain
