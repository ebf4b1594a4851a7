#include "overlay/layers.h"

#include <QCoreApplication>

namespace sudokucam::overlay {
namespace {

/// The part of scan::Tracing that a layer is drawn from.
enum class Need { nothing, hough, cellComponents, glyphs };

struct LayerFacts {
    const char* name;
    const char* title;
    Need need;
};

/// In the order of Layer.
constexpr std::array<LayerFacts, kLayerCount> kLayerFacts{{
    {"black-pixels", QT_TRANSLATE_NOOP("Layer", "Black Pixels"), Need::hough},
    {"white-pixels", QT_TRANSLATE_NOOP("Layer", "White Pixels"), Need::hough},
    {"rotation", QT_TRANSLATE_NOOP("Layer", "Rotation"), Need::hough},
    {"hough-space", QT_TRANSLATE_NOOP("Layer", "Hough Space"), Need::hough},
    {"white-border", QT_TRANSLATE_NOOP("Layer", "White Border"), Need::hough},
    {"detected-lines", QT_TRANSLATE_NOOP("Layer", "Detected Lines"), Need::hough},
    {"cell-components", QT_TRANSLATE_NOOP("Layer", "Cell Components"), Need::cellComponents},
    {"grid", QT_TRANSLATE_NOOP("Layer", "Grid"), Need::nothing},
    {"rectified-grid", QT_TRANSLATE_NOOP("Layer", "Rectified Grid"), Need::glyphs},
    {"digit-blobs", QT_TRANSLATE_NOOP("Layer", "Digit Blobs"), Need::glyphs},
    {"ocr-digits", QT_TRANSLATE_NOOP("Layer", "OCR Digits"), Need::glyphs},
    {"zone-densities", QT_TRANSLATE_NOOP("Layer", "Zone Densities"), Need::glyphs},
    {"cell-kinds", QT_TRANSLATE_NOOP("Layer", "Cell Kinds"), Need::glyphs},
    {"walls", QT_TRANSLATE_NOOP("Layer", "Walls"), Need::glyphs},
    {"cages", QT_TRANSLATE_NOOP("Layer", "Cages"), Need::nothing},
    {"solution", QT_TRANSLATE_NOOP("Layer", "Solution"), Need::nothing},
    {"candidates", QT_TRANSLATE_NOOP("Layer", "Candidates"), Need::nothing},
    {"stage-timings", QT_TRANSLATE_NOOP("Layer", "Stage Timings"), Need::nothing},
}};

const LayerFacts& factsOf(Layer layer) {
    return kLayerFacts[static_cast<std::size_t>(layer)];
}

} // namespace

std::array<Layer, kLayerCount> allLayers() {
    std::array<Layer, kLayerCount> layers{};
    for (int index = 0; index < kLayerCount; ++index) {
        layers[index] = static_cast<Layer>(index);
    }
    return layers;
}

QString layerName(Layer layer) {
    return QString::fromLatin1(factsOf(layer).name);
}

std::optional<Layer> layerFromName(const QString& name) {
    for (const Layer layer : allLayers()) {
        if (layerName(layer) == name) {
            return layer;
        }
    }
    return std::nullopt;
}

QString layerTitle(Layer layer) {
    return QCoreApplication::translate("Layer", factsOf(layer).title);
}

scan::Tracing tracingFor(const LayerSet& layers) {
    scan::Tracing tracing;
    for (const Layer layer : allLayers()) {
        tracing.hough |= layers.has(layer) && factsOf(layer).need == Need::hough;
        tracing.cellComponents |= layers.has(layer) && factsOf(layer).need == Need::cellComponents;
        tracing.glyphs |= layers.has(layer) && factsOf(layer).need == Need::glyphs;
    }
    return tracing;
}

} // namespace sudokucam::overlay
