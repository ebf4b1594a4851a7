#pragma once

#include "hints/situation.h"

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
/// That of its easiest steps.
Rating ratingOf(Technique technique);
/// Every one, by that rating.
const std::array<Technique, kTechniqueCount>& techniquesByRating();

/// Those of one technique, easiest first. A reveal has none.
std::vector<Step> findSteps(const Situation& situation, Technique technique, Uniqueness uniqueness,
                            Findings::Wanted wanted);

/// The step with the lowest rating, short of a reveal. Once `stop` is requested, the result means nothing.
std::optional<Step> findDeduction(const Situation& situation, Uniqueness uniqueness,
                                  const std::stop_token& stop = {});

} // namespace sudokucam::hints
