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
    /// The window's default layers.
    static LayerSet defaults() { return {Layer::solution}; }
    /// The command line's default layers.
    static LayerSet gridAndSolution() { return {Layer::grid, Layer::solution}; }

    /// Whether any layer other than the solution is on.
    [[nodiscard]] bool hasDebugLayers() const { return bits_.count() > (has(Layer::solution) ? 1U : 0U); }

    [[nodiscard]] bool has(Layer layer) const { return bits_.test(static_cast<std::size_t>(layer)); }
    void set(Layer layer, bool on) { bits_.set(static_cast<std::size_t>(layer), on); }
    bool operator==(const LayerSet&) const = default;

private:
    std::bitset<kLayerCount> bits_;
};

/// What the scanner must record for these layers.
scan::Tracing tracingFor(const LayerSet& layers);

/// The layers that are panels in a corner of the picture.
inline constexpr std::array kInsetLayers{Layer::rectifiedGrid, Layer::houghSpace, Layer::stageTimings};

} // namespace sudokucam::overlay
