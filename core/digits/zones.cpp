#include "digits/zones.h"

#include "digits/vectors.h"
#include "mesh/lanes.h"

namespace sudokucam::digits {

Zones zoneDensities(const Patch& patch) {
    constexpr int kZonePixels = kPatchSide / kZoneSide;
    static_assert(kZonePixels * sizeof(float) == sizeof(cv::v_float32x4));
    Zones zones{};
    for (int zone = 0; zone < kZoneCount; ++zone) {
        const float* corner = &patch[(zone / kZoneSide * kPatchSide + zone % kZoneSide) * kZonePixels];
        cv::v_float32x4 sum = cv::v_setzero_f32();
        for (int y = 0; y < kZonePixels; ++y) {
            sum += cv::v_load(corner + y * kPatchSide);
        }
        zones[zone] = cv::v_reduce_sum(sum) / (kZonePixels * kZonePixels);
    }
    return zones;
}

Zones zoneFeatures(const Patch& patch) {
    return standardised(zoneDensities(patch));
}

} // namespace sudokucam::digits
