#pragma once

#include "model/settings.h"

namespace sudokucam::window {

/// Qt 6.4 follows a dark desktop only under KDE, so the choice is offered.
void applyTheme(model::Theme theme);

} // namespace sudokucam::window
