#pragma once

#include "train/labelled_pages.h"

namespace sudokucam::train {

/// Mostly imitates one of the real writers. `materials` must outlive the result.
synth::Hand randomHand(const Materials& materials, synth::WritingTool tool, synth::RandomSource& random);
synth::Hand randomHand(const Materials& materials, synth::RandomSource& random);

} // namespace sudokucam::train
