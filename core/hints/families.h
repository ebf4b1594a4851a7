#pragma once

// Each function adds the steps of one technique to `findings`. Related techniques share a source file.

#include "hints/combinations.h"
#include "hints/findings.h"

namespace sudokucam::hints {

// singles.cpp
void findNakedSingles(const CandidateGrid& grid, Findings& findings);
void findHiddenSingles(const CandidateGrid& grid, Findings& findings);

// intersections.cpp
void findLockedCandidates(const CandidateGrid& grid, Findings& findings);
void findSueDeCoq(const CandidateGrid& grid, Findings& findings);

// subsets.cpp
void findNakedSets(const CandidateGrid& grid, Findings& findings, int size);
void findHiddenSets(const CandidateGrid& grid, Findings& findings, int size);

// fish.cpp
void findFish(const CandidateGrid& grid, Findings& findings, int size);
void findFinnedFish(const CandidateGrid& grid, Findings& findings, int size);

// single_digit.cpp
void findSkyscrapers(const CandidateGrid& grid, Findings& findings);
void findTwoStringKites(const CandidateGrid& grid, Findings& findings);
void findEmptyRectangles(const CandidateGrid& grid, Findings& findings);
void findSimpleColourings(const CandidateGrid& grid, Findings& findings);

// wings.cpp
void findXyWings(const CandidateGrid& grid, Findings& findings);
void findXyzWings(const CandidateGrid& grid, Findings& findings);
void findWWings(const CandidateGrid& grid, Findings& findings);

// uniqueness.cpp
void findUniqueRectangles(const CandidateGrid& grid, Findings& findings);
void findBug(const CandidateGrid& grid, Findings& findings);

// almost_locked_sets.cpp
void findAlsXz(const CandidateGrid& grid, Findings& findings);

// chains.cpp
void findXChains(const CandidateGrid& grid, Findings& findings);
void findXyChains(const CandidateGrid& grid, Findings& findings);
void findAlternatingChains(const CandidateGrid& grid, Findings& findings);

// cage_sums.cpp
void findCageSums(const CandidateGrid& grid, Findings& findings);
void findRulesOf45(const CandidateGrid& grid, Findings& findings);

// forcing_nets.cpp
void findForcingNets(const CandidateGrid& grid, Findings& findings);

} // namespace sudokucam::hints
