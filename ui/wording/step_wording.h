#pragma once

#include "hints/walkthrough.h"

#include <QString>

namespace sudokucam::wording {

/// "row 3, column 5".
QString placeName(puzzle::Cell cell);

/// "Hidden single".
QString techniqueName(hints::Technique technique);

/// One sentence.
QString explain(const hints::Step& step, const puzzle::Layout& layout);

/// "hard". It is the same in every language, for programs.
const char* difficultyName(hints::Technique hardest);

/// "Difficulty: hard (hidden pair)", for a puzzle's hardest technique.
QString describeDifficulty(hints::Technique hardest);

} // namespace sudokucam::wording
