#pragma once

#include "find/ink_map.h"
#include "find/outlines.h"

#include <span>
#include <vector>

namespace sudokucam::find {

inline constexpr int kVoterBlock = 4; ///< Map pixels a side that share one voter.

/// A short piece of line-like ink.
struct Voter {
    cv::Point2f position;
    int normal = 0; ///< Whole degrees, 0..179, of the direction across the line.
};

/// One voter for each block of the map whose ink runs mainly one way, within a hull and outside some others.
/// An empty hull stands for the whole map.
std::vector<Voter> findVoters(const InkMap& map, const Outline& hull = {},
                              std::span<const Outline> except = {});

} // namespace sudokucam::find
