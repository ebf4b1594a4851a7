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

/// A photo of a puzzle that has a Hinge, with the damage aimed at that clue.
Trial aimedTrial(std::uint64_t seed, synth::Damage damage);

/// A fingertip hides a clue, and a wrong entry, typed or written, would make up for it.
Trial coveredTrial(std::uint64_t seed);

/// A puzzle with the signs of an unknown rule. Its clues have several solutions, but only one if it is
/// mistaken for a Sudoku X.
Trial unknownRuleTrial(std::uint64_t seed, synth::Signs signs);

struct Attack {
    std::string name;
    std::function<Trial(std::uint64_t seed)> trial;
};

std::vector<Attack> allAttacks();
Attack attackNamed(const std::string& name);

enum class Plot {
    swap,          ///< The page gives way to one with a few clues moved, and another solution.
    badFirstFrame, ///< The first frame shows a Hinge clue as its look-alike.
    hand           ///< A finger crosses the page, and the camera shakes.
};

struct ClipScore {
    int frames = 0;   ///< Frames scored, which excludes the time allowed for settling on a page.
    int answered = 0; ///< Scored frames that had the right answer.
    int wrong = 0;    ///< Frames with a wrong answer, except the first two after a change.
};

ClipScore playClip(std::uint64_t seed, Plot plot);

} // namespace sudokucam::trials
