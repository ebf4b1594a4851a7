#pragma once

#include "puzzle/walkthrough.h"

#include <QString>

namespace sudokucam::model {

/// "row 3, column 5".
QString placeName(puzzle::Cell cell);

/// "Hidden single".
QString techniqueName(puzzle::Technique technique);

/// One sentence.
QString explain(const puzzle::Step& step);

/// "Difficulty: hard (hidden pair)", for a puzzle's hardest technique.
QString describeDifficulty(puzzle::Technique hardest);

} // namespace sudokucam::model
