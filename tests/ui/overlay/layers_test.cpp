#include "overlay/layers.h"

#include <gtest/gtest.h>

namespace sudokucam::overlay {
namespace {

TEST(Layers, AreNamedAfterTheirTitles) {
    for (const Layer layer : allLayers()) {
        EXPECT_EQ(layerName(layer), layerTitle(layer).toLower().replace(' ', '-'));
        EXPECT_EQ(layerFromName(layerName(layer)), layer);
    }
    EXPECT_EQ(layerName(Layer::ocrDigits), "ocr-digits");
    EXPECT_FALSE(layerFromName("pixels"));
}

TEST(Layers, TheDefaultsCostTheScannerNothing) {
    EXPECT_EQ(tracingFor(LayerSet::defaults()), scan::Tracing());
}

} // namespace
} // namespace sudokucam::overlay
