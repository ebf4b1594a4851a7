#pragma once

#include "scenes/damage.h"
#include "scenes/rule_signs.h"
#include "trials/trials.h"

#include <functional>

// Scenes and clips that are built to get a wrong answer.
namespace sudokucam::trials {

/// A clue that, read as another digit, leaves a different puzzle with one solution.
struct Hinge {
    puzzle::Cell cell;
    puzzle::Digit lookAlike;
};

/// Only the digits that resemble the clue are tried.
std::vector<Hinge> hingesOf(const puzzle::Board& clues);

/// A photo with a hinge, at which the harm is aimed.
Trial aimedTrial(std::uint64_t seed, synth::Harm harm);

/// A fingertip hides a clue, and a wrong entry, typed or written, would make up for it.
Trial coveredTrial(std::uint64_t seed);

/// Its clues leave several solutions, and just one as a Sudoku X, which it is not.
Trial unknownRuleTrial(std::uint64_t seed, synth::Signs signs);

struct Attack {
    std::string name;
    std::function<Trial(std::uint64_t seed)> trial;
};

std::vector<Attack> allAttacks();
Attack attackNamed(const std::string& name);

enum class Plot {
    swap,          ///< The page gives way to one with a few clues moved, and another solution.
    badFirstFrame, ///< At first a hinge is its look-alike.
    hand           ///< A finger crosses the page, and the camera shakes.
};

struct ClipScore {
    int frames = 0;   ///< But for those in which a new page is not yet expected to be answered.
    int answered = 0; ///< Of those.
    int wrong = 0;    ///< Frames; the first two after a change are forgiven.
};

ClipScore playClip(std::uint64_t seed, Plot plot);

} // namespace sudokucam::trials
