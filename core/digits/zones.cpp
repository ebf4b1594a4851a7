#include "digits/zones.h"

#include "digits/vectors.h"

namespace sudokucam::digits {

Zones zoneDensities(const Patch& patch) {
    constexpr int kZonePixels = kPatchSide / kZoneSide;
    const auto pixels = Eigen::Matrix<float, kPatchSide, kPatchSide, Eigen::RowMajor>::Map(patch.data());
    Zones zones{};
    for (int zone = 0; zone < kZoneCount; ++zone) {
        const int top = zone / kZoneSide * kZonePixels;
        zones[zone] = pixels.block<kZonePixels, kZonePixels>(top, zone % kZoneSide * kZonePixels).mean();
    }
    return zones;
}

Zones zoneFeatures(const Patch& patch) {
    return standardised(zoneDensities(patch));
}

} // namespace sudokucam::digits
