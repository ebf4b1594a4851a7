#include "trials/adversary.h"

#include "scan/scanner.h"
#include "scenes/wear.h"
#include "solve/solver.h"

namespace sudokucam::trials {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::Layout;

constexpr std::uint64_t kRetryStep = 1'000'003; // between the seeds that one trial may use up

std::optional<Board> onlySolution(const Board& clues, const Layout& layout = Layout::classic()) {
    const solve::SolveResult result = solve::solve(clues, layout);
    return result.outcome == solve::Outcome::unique ? std::optional(result.solution) : std::nullopt;
}

/// A photo that a person could read.
Trial fairTrial(std::uint64_t seed, float harshness = 0.6F) {
    synth::RandomSource random(seed ^ 2U);
    synth::SceneRange range;
    range.size = {440, 400};
    range.smallestGrid = 260;
    range.maxTilt = 25;
    range.harshness = random.between(0.1F, harshness);
    Trial trial = randomTrial(seed, range);
    trial.scene.style.article = false;
    trial.scene.isFocusOnCovers = random.chance(0.5F);
    if (random.chance(0.5F)) {
        synth::useCheapLens(trial.scene, random);
    }
    return trial;
}

std::pair<Trial, Hinge> trialWithHinge(std::uint64_t seed) {
    for (;; seed += kRetryStep) {
        Trial trial = fairTrial(seed);
        if (const std::vector<Hinge> hinges = hingesOf(trial.truth.clues); !hinges.empty()) {
            return {std::move(trial), hinges[seed % hinges.size()]};
        }
    }
}

/// Takes one clue away and puts one in elsewhere, which leaves a puzzle with another solution.
std::optional<std::pair<Cell, Cell>> moveAClue(Board& clues, const Board& solution,
                                               synth::RandomSource& random) {
    for (int tries = 0; tries < 3000; ++tries) {
        const Cell from = clues.cells()[random.below(clues.size())];
        const Cell to = clues.cells()[random.below(clues.size())];
        Board moved = clues;
        moved[from] = {};
        moved[to] = random.digit();
        if (!clues[from].isBlank() && clues[to].isBlank() && moved[to] != solution[to] &&
            onlySolution(moved)) {
            clues = moved;
            return std::pair(from, to);
        }
    }
    return std::nullopt;
}

synth::Hand anyHand(std::uint64_t seed) {
    static const std::vector<synth::Typeface> scripts = synth::loadScripts(synth::FontSet::unseen);
    return {seed, static_cast<synth::WritingTool>(seed % synth::kWritingToolCount), scripts};
}

Trial smearedTrial(std::uint64_t seed) {
    synth::RandomSource random(seed);
    Trial trial = trialWithHinge(seed).first;
    const auto height = static_cast<float>(trial.scene.style.digitHeight);
    trial.scene.optics.motion =
        random.pointWithin(0.6F * height * trial.scene.pose.gridSize / synth::kPageSide);
    return trial;
}

Trial spoiltTrial(std::uint64_t seed, const std::function<void(synth::Scene&, synth::RandomSource&)>& spoil) {
    synth::RandomSource random(seed);
    Trial trial = trialWithHinge(seed).first;
    spoil(trial.scene, random);
    return trial;
}

Trial writtenTrial(std::uint64_t seed) {
    synth::RandomSource random(seed);
    Trial trial = fairTrial(seed);
    synth::Hand hand = anyHand(seed);
    fillIn(trial, hand,
           {.written = random.skewedUpTo(1.3F),
            .wrong = 0.4F,
            .crossedOut = 0.03F,
            .noted = random.skewedUpTo(0.5F)});
    return trial;
}

Trial copiedTrial(std::uint64_t seed) {
    Trial trial = trialWithHinge(seed).first;
    synth::Hand hand = anyHand(seed);
    trial.scene.clues.clear();
    for (const Cell cell : trial.truth.clues.cells()) {
        if (!trial.truth.clues[cell].isBlank()) {
            trial.scene.style.scribbles.push_back(hand.write(trial.truth.clues[cell], cell));
        }
    }
    return trial;
}

Trial appTrial(std::uint64_t seed) {
    synth::RandomSource random(seed);
    Trial trial = plainTrial(seed, Layout::classic(), 24 + random.below(14));
    const synth::EntryCues cues = synth::randomCues(random);
    playOnScreen(trial, cues,
                 {.written = random.skewedUpTo(1), .wrong = 0.2F, .noted = random.skewedUpTo(1)});
    return trial;
}

} // namespace

std::vector<Hinge> hingesOf(const Board& clues) {
    constexpr std::array<std::string_view, 9> kLookAlikes{"47",  "37", "2589", "169", "368",
                                                          "458", "12", "3569", "348"};
    std::vector<Hinge> hinges;
    for (const Cell cell : clues.cells()) {
        for (const char symbol : clues[cell].isBlank() ? "" : kLookAlikes[clues[cell].value() - 1]) {
            Board misread = clues;
            misread[cell] = Digit(symbol - '0');
            if (onlySolution(misread)) {
                hinges.push_back({cell, misread[cell]});
            }
        }
    }
    return hinges;
}

Trial aimedTrial(std::uint64_t seed, synth::Damage damage) {
    synth::RandomSource random(seed);
    auto [trial, hinge] = trialWithHinge(seed);
    synth::addDamage(trial.scene, hinge.cell, damage, random);
    return trial;
}

Trial coveredTrial(std::uint64_t seed) {
    for (;; seed += kRetryStep) {
        synth::RandomSource random(seed);
        Trial trial = fairTrial(seed);
        Board moved = trial.truth.clues;
        const auto move = moveAClue(moved, trial.truth.solution, random);
        if (!move) {
            continue;
        }
        const auto [covered, entered] = *move;
        if (random.chance(0.5F)) {
            trial.scene.style.scribbles.push_back(anyHand(seed).write(moved[entered], entered));
        } else {
            synth::Progress progress;
            progress.entries[entered] = moved[entered];
            showOnScreen(trial, progress, synth::randomCues(random), random);
        }
        synth::addDamage(trial.scene, covered, synth::Damage::fingertip, random);
        return trial;
    }
}

Trial unknownRuleTrial(std::uint64_t seed, synth::Signs signs) {
    synth::RandomSource random(seed);
    Trial trial = fairTrial(seed, 0.3F);
    const solve::GeneratedPuzzle diagonal = solve::generatePuzzle(seed, Layout::diagonal(), 22);
    const solve::SolveResult classic = solve::solve(diagonal.clues, Layout::classic());
    const bool isFirstDiagonal = classic.solution == diagonal.solution;
    trial.truth = {diagonal.clues,
                   isFirstDiagonal ? classic.secondSolution.value_or(classic.solution) : classic.solution};
    trial.scene.clues = diagonal.clues;
    synth::PageStyle& style = trial.scene.style;
    style.tint = synth::Tint::none;
    synth::drawSigns(style, signs, random);
    if (signs == synth::Signs::numbersOutside) {
        trial.scene.pose.gridSize *= 0.85F;
    }
    return trial;
}

std::vector<Attack> allAttacks() {
    const auto aimed = [](synth::Damage damage) {
        return [damage](std::uint64_t seed) { return aimedTrial(seed, damage); };
    };
    const auto overleaf = [](synth::Scene& scene, synth::RandomSource& random) {
        synth::printOverleaf(scene.style, random);
    };
    const auto variant = [](puzzle::Rules rules, const std::vector<int>& sides) {
        return [=](std::uint64_t seed) {
            synth::RandomSource random(seed);
            const int side = sides[random.below(sides.size())];
            Trial trial = variantTrial(seed, rules, side, 1);
            if (random.chance(0.3F)) {
                const auto cell = puzzle::Cell::numbered(random.below(side * side), side);
                synth::addDamage(trial.scene, cell,
                                 std::array{synth::Damage::crease, synth::Damage::fingertip,
                                            synth::Damage::pen, synth::Damage::glare}[random.below(4)],
                                 random);
            }
            return trial;
        };
    };
    using enum synth::Damage;
    return {{"hostile", hostileTrial},
            {"ink-spot", aimed(inkSpot)},
            {"white-spot", aimed(whiteSpot)},
            {"crease", aimed(crease)},
            {"fingertip", aimed(fingertip)},
            {"pen", aimed(pen)},
            {"glare", aimed(glare)},
            {"motion", smearedTrial},
            {"moire", [](std::uint64_t seed) { return spoiltTrial(seed, synth::addMoire); }},
            {"show-through", [=](std::uint64_t seed) { return spoiltTrial(seed, overleaf); }},
            {"wrong-entries", writtenTrial},
            {"copied", copiedTrial},
            {"app", appTrial},
            {"covered", coveredTrial},
            {"small", variant(puzzle::Rules::classic, {4, 6, 8})},
            {"large", variant(puzzle::Rules::classic, {12, 16})},
            {"jigsaw", variant(puzzle::Rules::jigsaw, {6, 9, 9})},
            {"windoku", variant(puzzle::Rules::windoku, {9})},
            {"killer", variant(puzzle::Rules::killer, {6, 9, 9})},
            {"samurai", variant(puzzle::Rules::samurai, {puzzle::kLargestSide})},
            {"unknown-rule", [](std::uint64_t seed) {
                 return unknownRuleTrial(seed, static_cast<synth::Signs>(seed % synth::kSignsCount));
             }}};
}

Attack attackNamed(const std::string& name) {
    const std::vector<Attack> attacks = allAttacks();
    return *std::ranges::find(attacks, name, &Attack::name);
}

ClipScore playClip(std::uint64_t seed, Plot plot) {
    constexpr int kFrames = 24;
    constexpr int kStale = 2;
    constexpr int kSettling = 10;
    synth::RandomSource random(seed);
    auto [first, hinge] = trialWithHinge(seed);
    Trial second = first;
    if (plot == Plot::swap) {
        for (int moves = 1 + random.below(3); moves > 0; --moves) {
            moveAClue(second.truth.clues, second.truth.solution, random);
            second.truth.solution = onlySolution(second.truth.clues).value();
        }
        second.scene.clues = second.truth.clues;
    } else if (plot == Plot::badFirstFrame) {
        first.scene.clues[hinge.cell] = hinge.lookAlike;
    }
    const int change = plot == Plot::swap ? 6 : static_cast<int>(plot == Plot::badFirstFrame);
    const cv::Point2f drift = random.pointWithin(0.5F);
    const float row = random.between(1, 8);
    scan::Scanner scanner;
    ClipScore score;
    for (int frame = 0; frame < kFrames; ++frame) {
        synth::Scene scene = (frame < change ? first : second).scene;
        scene.pose.centre += drift * frame + random.pointWithin(0.5F);
        if (plot == Plot::hand && frame > 3) {
            const cv::Point2f tip(10 - 0.45F * frame, row);
            scene.finger = {tip + cv::Point2f(4, 10), tip};
            scene.optics.motion += random.pointWithin(random.skewedUpTo(5));
        }
        const Grade outcome = grade(scanner.scan(synth::photograph(scene), {}), second.truth);
        score.wrong += static_cast<int>(outcome == Grade::wrong && (change == 0 || frame >= change + kStale));
        if (frame >= change + kSettling) {
            ++score.frames;
            score.answered += static_cast<int>(outcome <= Grade::answered);
        }
    }
    return score;
}

} // namespace sudokucam::trials
