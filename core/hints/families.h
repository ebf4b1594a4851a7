#pragma once

// Each function adds the steps of one technique to `findings`. Related techniques share a source file.

#include "hints/combinations.h"
#include "hints/findings.h"

namespace sudokucam::hints {

// singles.cpp
void findNakedSingles(const Situation& situation, Findings& findings);
void findHiddenSingles(const Situation& situation, Findings& findings);

// intersections.cpp
void findLockedCandidates(const Situation& situation, Findings& findings);
void findSueDeCoq(const Situation& situation, Findings& findings);

// subsets.cpp
void findNakedSets(const Situation& situation, Findings& findings, int size);
void findHiddenSets(const Situation& situation, Findings& findings, int size);

// fish.cpp
void findFish(const Situation& situation, Findings& findings, int size);
void findFinnedFish(const Situation& situation, Findings& findings, int size);

// single_digit.cpp
void findSkyscrapers(const Situation& situation, Findings& findings);
void findTwoStringKites(const Situation& situation, Findings& findings);
void findEmptyRectangles(const Situation& situation, Findings& findings);
void findSimpleColourings(const Situation& situation, Findings& findings);

// wings.cpp
void findXyWings(const Situation& situation, Findings& findings);
void findXyzWings(const Situation& situation, Findings& findings);
void findWWings(const Situation& situation, Findings& findings);

// uniqueness.cpp
void findUniqueRectangles(const Situation& situation, Findings& findings);
void findBug(const Situation& situation, Findings& findings);

// almost_locked_sets.cpp
void findAlsXz(const Situation& situation, Findings& findings);

// chains.cpp
void findXChains(const Situation& situation, Findings& findings);
void findXyChains(const Situation& situation, Findings& findings);
void findAlternatingChains(const Situation& situation, Findings& findings);

// cage_sums.cpp
void findCageSums(const Situation& situation, Findings& findings);
void findRulesOf45(const Situation& situation, Findings& findings);

// forcing_nets.cpp
void findForcingNets(const Situation& situation, Findings& findings);

} // namespace sudokucam::hints
