#pragma once

#include "model/message.h"
#include "model/settings.h"

#include <QColor>
#include <QIcon>

class QLabel;
class QWidget;

namespace sudokucam::window {

/// Around the video. It is dark in any theme, as in a video player.
inline constexpr QColor kStageColour(0x15, 0x19, 0x21);
inline constexpr QColor kStageTextColour(0xf2, 0xf4, 0xf8);

QIcon applicationIcon();

/// Qt 6.4 follows a dark desktop only under KDE, so the choice is offered.
void applyTheme(model::Theme theme);

/// Draws a disc whose colour and sign both give the tone, so that it needs no colour vision.
QPixmap toneBadge(model::Tone tone, int side, qreal devicePixelRatio);

/// A label that never takes its text for markup, as it might a file name.
QLabel* makePlainLabel(QWidget* parent);

/// A frame's place within a widget: as large as fits, and centred.
QRect fitInside(QSize frame, QRect area);

} // namespace sudokucam::window
