#pragma once

#include "synth/random_source.h"
#include "synth/scene.h"

#include <span>

namespace sudokucam::synth {

/// What a player has added to the clues.
struct Progress {
    puzzle::Board entries;
    puzzle::Candidates notes;
};

/// How an app's entries differ from its clues.
struct EntryCues {
    bool colour = false;
    bool paleness = false;
    bool weight = false;
    bool typeface = false;
    bool background = false;

    bool operator==(const EntryCues&) const = default;
};

/// Most results have one or two cues, and a few have none.
EntryCues randomCues(RandomSource& random);

/// A random app style: theme, lines or tiles, highlights and marked errors. A layout with cages or more than
/// nine digits needs typefaces that are not invented.
PageStyle appStyle(const puzzle::Board& clues, const Progress& progress, EntryCues cues,
                   std::span<const Typeface> typefaces, RandomSource& random,
                   const puzzle::Layout& layout = {});

/// The page as a screenshot shows it: flat, sharp and filling the picture.
Scene screenshot(const puzzle::Board& clues, PageStyle style, float cellPixels);

} // namespace sudokucam::synth
