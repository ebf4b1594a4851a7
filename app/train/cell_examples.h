#pragma once

#include "train/labelled_pages.h"

#include <QDir>

namespace sudokucam::train {

/// Photographs `count` pages, cuts them up with the scanner's own code, and writes the marks to NAME.marks
/// and the cells with notes to NAME.notes, as the records that cells/examples.py reads. It uses every core.
void writeCellExamples(const Materials& materials, std::uint64_t firstSeed, int count, const QDir& folder,
                       const QString& name);

} // namespace sudokucam::train
