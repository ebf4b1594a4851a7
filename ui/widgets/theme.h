#pragma once

#include "session/settings.h"

namespace sudokucam::widgets {

/// Qt 6.4 follows a dark desktop only under KDE, so the choice is offered.
void applyTheme(session::Theme theme);

} // namespace sudokucam::widgets
