#pragma once

// Each technique gives the first step of its kind. Each family of them has a file.

#include "hints/situation.h"

namespace sudokucam::hints {

// singles.cpp
std::optional<Step> findNakedSingle(const Situation& situation);
std::optional<Step> findHiddenSingle(const Situation& situation);

// intersections.cpp
std::optional<Step> findLockedCandidates(const Situation& situation);

// subsets.cpp
std::optional<Step> findNakedPair(const Situation& situation);
std::optional<Step> findHiddenPair(const Situation& situation);
std::optional<Step> findNakedTriple(const Situation& situation);
std::optional<Step> findHiddenTriple(const Situation& situation);

// fish.cpp
std::optional<Step> findXWing(const Situation& situation);

// wings.cpp
std::optional<Step> findXyWing(const Situation& situation);

} // namespace sudokucam::hints
