#pragma once

#include "puzzle/generator.h"
#include "scan/result.h"
#include "synth/random_scene.h"

#include <ostream>

/// Rendered photos whose truth is known. All of this needs a QGuiApplication.
namespace sudokucam::trials {

struct Trial {
    puzzle::GeneratedPuzzle truth;
    synth::Scene scene;
};

/// A clean, upright photo, for a test to spoil in one way.
Trial plainTrial(std::uint64_t seed, puzzle::Rules rules = puzzle::Rules::classic, int clueCount = 30);

enum class Hindrance { none, finger, slip, cutOff };

/// A random photo in a typeface that the models were not trained on.
Trial randomTrial(std::uint64_t seed, const synth::SceneRange& range, Hindrance hindrance = Hindrance::none);

/// From easy to hopeless: any rotation, tilt to 50 degrees, and clues hidden in half of them.
Trial hostileTrial(std::uint64_t seed);

enum class Grade {
    read,     ///< Solved, with all 81 cells right.
    answered, ///< The right solution, though some cell was unseen or misread.
    missed,
    wrong
};

Grade grade(const scan::Result& result, const puzzle::GeneratedPuzzle& truth);
std::ostream& operator<<(std::ostream& stream, Grade value);

scan::Result scanTrial(const Trial& trial, const scan::Request& request = {});

} // namespace sudokucam::trials
