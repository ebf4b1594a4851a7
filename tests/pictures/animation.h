#pragma once

#include <QByteArray>

namespace sudokucam::pictures {

/// The README's picture, as an animated WebP: a puzzle solved, a mistake found, and a killer.
QByteArray renderAnimation();

} // namespace sudokucam::pictures
