#pragma once

#include "digits/glyph.h"

#include <array>

namespace sudokucam::digits {

inline constexpr int kZoneSide = 5;
inline constexpr int kZoneCount = kZoneSide * kZoneSide;

/// Row by row.
using Zones = std::array<float, kZoneCount>;

/// The mean ink of each zone, 0..1.
Zones zoneDensities(const Patch& patch);

/// The standardised densities, which the templates are made of.
Zones zoneFeatures(const Patch& patch);

} // namespace sudokucam::digits
