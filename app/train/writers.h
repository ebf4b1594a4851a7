#pragma once

#include "synth/handwriting.h"

#include <QDir>

namespace sudokucam::train {

/// The writers in `numbers/writer-NN.png` and `pendigits.txt`; docs/training.md says where those come from.
/// One in eight is held out for the unseen set. Throws std::runtime_error if a file is missing.
std::vector<synth::Writer> loadWriters(const QDir& folder, synth::FontSet set);

} // namespace sudokucam::train
