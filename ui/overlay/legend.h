#pragma once

#include "overlay/layers.h"

#include <QColor>
#include <vector>

namespace sudokucam::overlay {

struct LegendEntry {
    QColor colour;
    QString meaning;
};

/// What the colours of these layers stand for, in the order of the layers.
std::vector<LegendEntry> legendOf(const LayerSet& layers);

} // namespace sudokucam::overlay
