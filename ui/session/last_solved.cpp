#include "session/last_solved.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sudokucam::session {
namespace {

constexpr float kQualityWhenCovered = 0.9F; // factor per covered cell
constexpr float kAboutAsGood = 0.93F;
constexpr int kSettlingFrames = 8;
constexpr int kLongestSettling = 60; // frames

float qualityOf(const scan::Puzzle& found) {
    const auto covered =
        std::count_if(found.cells.begin(), found.cells.end(), [](const auto& cell) { return cell.covered; });
    return found.sharpness * std::pow(kQualityWhenCovered, static_cast<float>(covered));
}

} // namespace

bool LastSolved::offer(const Snapshot& snapshot) {
    const std::vector<scan::Puzzle>& puzzles = snapshot.scanned->result.puzzles;
    if (puzzles.empty() || !puzzles.front().solution) {
        return false;
    }
    const scan::Puzzle* best = kept_ ? &kept_->scanned->result.puzzles.front() : nullptr;
    const bool isAnother = best == nullptr || !verdict::isSameAnswer(*best, puzzles.front()) ||
                           kept_->scanned->frame.source != snapshot.scanned->frame.source;
    const float quality = qualityOf(puzzles.front());
    const float bestQuality = isAnother ? 0 : qualityOf(*best);
    frames_ = isAnother ? 0 : frames_ + 1;
    hasSettled_ = hasSettled_ && !isAnother;
    lastImprovedFrame_ = isAnother || kAboutAsGood * quality > bestQuality ? frames_ : lastImprovedFrame_;
    if (quality >= bestQuality) {
        kept_ = snapshot;
    }
    const bool settles = frames_ >= kLongestSettling || (frames_ - lastImprovedFrame_ >= kSettlingFrames &&
                                                         quality >= kAboutAsGood * bestQuality);
    return settles && !std::exchange(hasSettled_, true);
}

} // namespace sudokucam::session
