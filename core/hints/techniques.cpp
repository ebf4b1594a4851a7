#include "hints/techniques.h"

#include "hints/families.h"
#include "hints/reasons.h"

namespace sudokucam::hints {
namespace {

using Find = void (*)(const CandidateGrid&, Findings&);

template <void (*FindOfSize)(const CandidateGrid&, Findings&, int), int Size>
void sized(const CandidateGrid& grid, Findings& findings) {
    FindOfSize(grid, findings, Size);
}

struct TechniqueRow {
    std::string_view name;
    int tenths = 0;
    Find find = nullptr;
    Uniqueness needs = Uniqueness::unknown;
};

/// In the order of Technique. The ratings are Sudoku Explainer's, with Sukaku Explainer's additions.
/// Techniques that neither has (finned fish, W-wing, colouring, Sue de Coq, killer sums) are rated like the
/// most similar one that they do have.
constexpr std::array<TechniqueRow, kTechniqueCount> kTechniques{{
    {"naked-single", 23, findNakedSingles},
    {"hidden-single", 10, findHiddenSingles},
    {"locked-candidates", 26, findLockedCandidates},
    {"naked-pair", 30, sized<findNakedSets, 2>},
    {"hidden-pair", 34, sized<findHiddenSets, 2>},
    {"naked-triple", 36, sized<findNakedSets, 3>},
    {"hidden-triple", 40, sized<findHiddenSets, 3>},
    {"x-wing", 32, sized<findFish, 2>},
    {"xy-wing", 42, findXyWings},
    {"swordfish", 38, sized<findFish, 3>},
    {"skyscraper", 40, findSkyscrapers},
    {"two-string-kite", 41, findTwoStringKites},
    {"finned-x-wing", 43, sized<findFinnedFish, 2>},
    {"empty-rectangle", 43, findEmptyRectangles},
    {"xyz-wing", 44, findXyzWings},
    {"w-wing", 44, findWWings},
    {"unique-rectangle", 45, findUniqueRectangles, Uniqueness::proved},
    {"simple-colouring", 50, findSimpleColourings},
    {"naked-quad", 50, sized<findNakedSets, 4>},
    {"jellyfish", 52, sized<findFish, 4>},
    {"hidden-quad", 54, sized<findHiddenSets, 4>},
    {"finned-swordfish", 55, sized<findFinnedFish, 3>},
    {"bug", 56, findBug, Uniqueness::proved},
    {"als-xz", 55, findAlsXz},
    {"finned-jellyfish", 60, sized<findFinnedFish, 4>},
    {"x-chain", 66, findXChains},
    {"xy-chain", 69, findXyChains},
    {"sue-de-coq", 70, findSueDeCoq},
    {"aic", 70, findAlternatingChains},
    {"forcing-net", 82, findForcingNets},
    {"cage-sum", 25, findCageSums},
    {"rule-of-45", 35, findRulesOf45},
    {"reveal", 100},
}};

const TechniqueRow& rowOf(Technique technique) {
    return kTechniques[static_cast<std::size_t>(technique)];
}

} // namespace

std::string_view nameOf(Technique technique) {
    return rowOf(technique).name;
}

std::optional<Technique> techniqueNamed(std::string_view name) {
    const auto row = std::ranges::find(kTechniques, name, &TechniqueRow::name);
    return row == kTechniques.end() ? std::nullopt
                                    : std::optional(static_cast<Technique>(row - kTechniques.begin()));
}

Difficulty difficultyOf(Rating rating) {
    // Where medium, hard, expert and extreme begin: after singles, locked candidates, triples and XY-wings.
    constexpr std::array kLeast{Rating{25}, Rating{30}, Rating{40}, Rating{43}};
    return static_cast<Difficulty>(std::ranges::upper_bound(kLeast, rating) - kLeast.begin());
}

Rating ratingOf(Technique technique) {
    return Rating{rowOf(technique).tenths};
}

const std::array<Technique, kTechniqueCount>& techniquesByRating() {
    static const auto sorted = [] {
        std::array<Technique, kTechniqueCount> all{};
        std::ranges::generate(all, [next = 0]() mutable { return static_cast<Technique>(next++); });
        std::stable_sort(all.begin(), all.end(),
                         [](Technique a, Technique b) { return ratingOf(a) < ratingOf(b); });
        return all;
    }();
    return sorted;
}

std::vector<Step> findSteps(const CandidateGrid& grid, Technique technique, Uniqueness uniqueness,
                            Findings::Wanted wanted) {
    const TechniqueRow& row = rowOf(technique);
    Findings findings(grid, technique, ratingOf(technique), wanted);
    if (row.find != nullptr && uniqueness >= row.needs) {
        row.find(grid, findings);
    }
    std::vector<Step> steps = findings.take();
    for (Step& step : steps) {
        addReasons(grid, step);
    }
    return steps;
}

std::optional<Step> findDeduction(const CandidateGrid& grid, Uniqueness uniqueness,
                                  const std::stop_token& stop) {
    std::optional<Step> best;
    for (const Technique technique : techniquesByRating()) {
        // A forcing net is the last resort: any named pattern is preferred, however high its rating.
        if (stop.stop_requested() ||
            (best && (best->rating <= ratingOf(technique) || technique == Technique::forcingNet))) {
            break;
        }
        std::vector<Step> steps = findSteps(grid, technique, uniqueness, Findings::Wanted::easiest);
        if (!steps.empty() && (!best || steps.front().rating < best->rating)) {
            best = std::move(steps.front());
        }
    }
    return best;
}

} // namespace sudokucam::hints
