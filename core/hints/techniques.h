#pragma once

#include "hints/findings.h"

#include <stop_token>

namespace sudokucam::hints {

/// Bands of the rating.
enum class Difficulty { easy, medium, hard, expert, extreme };

/// Some techniques hold only if the clues have one solution.
enum class Uniqueness { unknown, proved };

/// As in JSON: "hidden-single".
std::string_view nameOf(Technique technique);
std::optional<Technique> techniqueNamed(std::string_view name);
Difficulty difficultyOf(Rating rating);
/// The technique's base rating, which is that of its easiest steps.
Rating ratingOf(Technique technique);
/// All techniques, by ascending base rating.
const std::array<Technique, kTechniqueCount>& techniquesByRating();

/// The steps of one technique, easiest first. Empty for Technique::reveal.
std::vector<Step> findSteps(const CandidateGrid& grid, Technique technique, Uniqueness uniqueness,
                            Findings::Wanted wanted);

/// The step with the lowest rating, but never a reveal. If `stop` is requested, the result is meaningless.
std::optional<Step> findDeduction(const CandidateGrid& grid, Uniqueness uniqueness,
                                  const std::stop_token& stop = {});

} // namespace sudokucam::hints
