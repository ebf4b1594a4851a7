#pragma once

#include "overlay/layers.h"

#include <QKeySequence>

namespace sudokucam::menus {

/// How the window presents a layer.
struct LayerKey {
    QKeySequence shortcut; ///< A letter: digits are better spent on a sudoku.
    QString description;
};

LayerKey keyOf(overlay::Layer layer);

} // namespace sudokucam::menus
