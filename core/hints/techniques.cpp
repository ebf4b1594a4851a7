#include "hints/techniques.h"

#include "hints/families.h"

namespace sudokucam::hints {
namespace {

struct TechniqueRow {
    std::string_view name;
    Difficulty difficulty = Difficulty::easy;
    std::optional<Step> (*find)(const Situation&) = nullptr;
};

/// In the order of Technique.
constexpr std::array<TechniqueRow, static_cast<std::size_t>(Technique::reveal) + 1> kTechniques{{
    {"naked-single", Difficulty::easy, findNakedSingle},
    {"hidden-single", Difficulty::easy, findHiddenSingle},
    {"locked-candidates", Difficulty::medium, findLockedCandidates},
    {"naked-pair", Difficulty::hard, findNakedPair},
    {"hidden-pair", Difficulty::hard, findHiddenPair},
    {"naked-triple", Difficulty::hard, findNakedTriple},
    {"hidden-triple", Difficulty::hard, findHiddenTriple},
    {"x-wing", Difficulty::expert, findXWing},
    {"xy-wing", Difficulty::expert, findXyWing},
    {"reveal", Difficulty::extreme, nullptr},
}};

} // namespace

std::string_view nameOf(Technique technique) {
    return kTechniques[static_cast<std::size_t>(technique)].name;
}

Difficulty difficultyOf(Technique technique) {
    return kTechniques[static_cast<std::size_t>(technique)].difficulty;
}

std::optional<Step> findDeduction(const puzzle::Candidates& candidates, const puzzle::Layout& layout) {
    for (const TechniqueRow& row : kTechniques) {
        if (auto step = row.find != nullptr ? row.find({layout, candidates}) : std::nullopt) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace sudokucam::hints
