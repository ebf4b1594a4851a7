#pragma once

#include "scan/request.h"

#include <QString>

#include <array>
#include <bitset>
#include <initializer_list>
#include <optional>

namespace sudokucam::overlay {

/// In the View menu's order.
enum class Layer {
    blackPixels,
    whitePixels,
    rotation,
    houghSpace,
    whiteBorder,
    detectedLines,
    cellComponents,
    grid,
    rectifiedGrid,
    digitBlobs,
    ocrDigits,
    zoneDensities,
    cellKinds,
    walls,
    cages,
    solution,
    candidates,
    stageTimings
};
inline constexpr int kLayerCount = static_cast<int>(Layer::stageTimings) + 1;

std::array<Layer, kLayerCount> allLayers();

/// As on the command line and in the settings: "black-pixels".
QString layerName(Layer layer);
std::optional<Layer> layerFromName(const QString& name);

/// As in the View menu, translated: "Black Pixels".
QString layerTitle(Layer layer);

class LayerSet {
public:
    LayerSet() = default;
    LayerSet(std::initializer_list<Layer> layers) {
        for (const Layer layer : layers) {
            set(layer, true);
        }
    }
    static LayerSet defaults() { return {Layer::grid, Layer::solution}; }

    [[nodiscard]] bool has(Layer layer) const { return bits_.test(static_cast<std::size_t>(layer)); }
    void set(Layer layer, bool on) { bits_.set(static_cast<std::size_t>(layer), on); }
    bool operator==(const LayerSet&) const = default;

private:
    std::bitset<kLayerCount> bits_;
};

/// What the scanner must record for these layers.
scan::Tracing tracingFor(const LayerSet& layers);

} // namespace sudokucam::overlay
