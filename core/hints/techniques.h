#pragma once

#include "hints/step.h"

namespace sudokucam::hints {

/// Singles; locked candidates; pairs and triples; wings; more than those.
enum class Difficulty { easy, medium, hard, expert, extreme };

/// As in JSON: "hidden-single".
std::string_view nameOf(Technique technique);
Difficulty difficultyOf(Technique technique);

/// The easiest step that the candidates allow, short of a reveal.
std::optional<Step> findDeduction(const puzzle::Candidates& candidates, const puzzle::Layout& layout);

} // namespace sudokucam::hints
