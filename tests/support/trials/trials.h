#pragma once

#include "scan/result.h"
#include "scenes/app_screen.h"
#include "scenes/random_scene.h"
#include "solve/generator.h"
#include "synth/handwriting.h"

#include <ostream>

/// Rendered photos whose truth is known. All of this needs a QGuiApplication.
namespace sudokucam::trials {

struct Trial {
    solve::GeneratedPuzzle truth;
    synth::Scene scene;
};

/// A clean, upright photo, for a test to spoil in one way.
Trial plainTrial(std::uint64_t seed, const puzzle::Layout& layout = puzzle::Layout::classic(),
                 int clueCount = 30);

/// A player's work, as shares of the empty cells. `wrong` is a share of the written entries.
struct Attempt {
    float written = 0;
    float wrong = 0;
    float crossedOut = 0;
    float noted = 0;
};

/// Writes on the trial's page by hand, and returns the digits that were written.
puzzle::Board fillIn(Trial& trial, synth::Hand& hand, const Attempt& attempt);

/// Shows the trial on an app's screen, in a random style.
void showOnScreen(Trial& trial, const synth::Progress& progress, synth::EntryCues cues,
                  synth::RandomSource& random);

/// Like showOnScreen, with random entries and notes, which it returns.
synth::Progress playOnScreen(Trial& trial, synth::EntryCues cues, const Attempt& attempt);

/// How a scan's entries compare with those on the page.
struct EntryScore {
    int entries = 0;
    int read = 0;
    int phantoms = 0;
    int mistakes = 0;
    int caught = 0;
    int overlooked = 0;    ///< Mistakes that are graded right.
    int accused = 0;       ///< Cells marked wrong that are not.
    int passedWrongly = 0; ///< Pages called correct that are not.

    void add(const scan::Puzzle& found, const puzzle::Board& written, const puzzle::Board& solution);
};

enum class Hindrance { none, finger, slip, cutOff };

/// A random photo in a typeface that the models were not trained on.
Trial randomTrial(std::uint64_t seed, const synth::SceneRange& range, Hindrance hindrance = Hindrance::none);

/// From easy to hopeless: any rotation, tilt to 50 degrees, clues hidden in half of them, and a fifth written
/// on, in part wrongly.
Trial hostileTrial(std::uint64_t seed);

/// A page of that kind in some publisher's style and an unseen typeface, large enough to be read.
Trial variantTrial(std::uint64_t seed, puzzle::Rules rules, int side, float harshness);

enum class Grade {
    read,     ///< Solved, with all cells right.
    answered, ///< The right solution, though some cell was unseen or misread.
    missed,
    wrong
};

Grade grade(const scan::Result& result, const solve::GeneratedPuzzle& truth);
std::ostream& operator<<(std::ostream& stream, Grade value);

scan::Result scanTrial(const Trial& trial, const scan::Request& request = {});

/// Scans the page as live video. The grade is `wrong` if any frame is wrong, and otherwise the last frame's.
Grade gradeLive(const Trial& trial, int frames, const scan::Request& request = {});

} // namespace sudokucam::trials
