#pragma once

#include "overlay/layers.h"

#include <QKeySequence>

namespace sudokucam::menus {

/// A layer's shortcut and description in the menus.
struct LayerKey {
    QKeySequence shortcut; ///< A letter, since digits are for typing on the board.
    QString description;
};

LayerKey keyOf(overlay::Layer layer);

} // namespace sudokucam::menus
