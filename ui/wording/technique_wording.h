#pragma once

#include "hints/walkthrough.h"

#include <QString>

namespace sudokucam::wording {

/// "Hidden single".
QString techniqueName(hints::Technique technique);
/// A paragraph that explains the technique to a beginner.
QString describeTechnique(hints::Technique technique);

/// "4.2", in every language.
QString toString(hints::Rating rating);
/// "hard". Not translated, as other programs read it.
const char* difficultyName(const hints::Grade& grade);

/// "Difficulty: hard (Hidden pair)".
QString describeDifficulty(const hints::Grade& grade);
/// "Rating: 3.4 (Hidden pair)".
QString describeRating(const hints::Grade& grade);

} // namespace sudokucam::wording
