#pragma once

#include "model/message.h"

#include <QPixmap>

namespace sudokucam::window {

/// Draws a disc whose colour and sign both give the tone, so that it needs no colour vision.
QPixmap toneBadge(model::Tone tone, int side, qreal devicePixelRatio);

} // namespace sudokucam::window
