#pragma once

#include "wording/message.h"

#include <QPixmap>

namespace sudokucam::widgets {

/// Draws a disc whose colour and sign both give the tone, so that it needs no colour vision.
QPixmap toneBadge(wording::Tone tone, int side, qreal devicePixelRatio);

} // namespace sudokucam::widgets
