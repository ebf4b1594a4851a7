#include "trials/trials.h"

#include "scan/scanner.h"
#include "synth/random_source.h"
#include "synth/variant_puzzles.h"

#include <cmath>

namespace sudokucam::trials {
namespace {

void hinder(synth::Scene& scene, Hindrance hindrance, synth::RandomSource& random) {
    const cv::Point2f middle(4.5F, 4.5F);
    const float angle = random.between(0, 6.28F);
    const cv::Point2f outward(std::cos(angle), std::sin(angle));
    if (hindrance == Hindrance::finger) {
        scene.finger = {middle + outward * 10, middle + outward * random.between(0.5F, 4.5F),
                        random.between(0.8F, 2)};
    } else if (hindrance == Hindrance::slip) {
        scene.slip = {middle + random.pointWithin(4.5F), middle + random.pointWithin(4.5F)};
    } else if (hindrance == Hindrance::cutOff) {
        const float cell = scene.pose.gridSize / 9;
        const float inside = random.between(2, 4.8F) * cell;
        if (random.chance(0.5F)) {
            scene.pose.centre.x = outward.x < 0 ? inside : scene.size.width - inside;
        } else {
            scene.pose.centre.y = outward.y < 0 ? inside : scene.size.height - inside;
        }
    }
}

puzzle::Digit attempted(puzzle::Digit answer, const Attempt& attempt, synth::RandomSource& random) {
    const int slip = random.chance(attempt.wrong) ? 1 + random.below(puzzle::kClassicSide - 1) : 0;
    return puzzle::Digit((answer.value() - 1 + slip) % puzzle::kClassicSide + 1);
}

const std::vector<synth::Typeface>& unseenTypefaces() {
    static const std::vector<synth::Typeface> typefaces = synth::loadTypefaces(synth::FontSet::unseen);
    return typefaces;
}

} // namespace

Trial plainTrial(std::uint64_t seed, const puzzle::Layout& layout, int clueCount) {
    Trial trial{solve::generatePuzzle(seed, layout, clueCount), {}};
    trial.scene.clues = trial.truth.clues;
    trial.scene.seed = seed;
    return trial;
}

puzzle::Board fillIn(Trial& trial, synth::Hand& hand, const Attempt& attempt) {
    synth::RandomSource random(trial.scene.seed);
    puzzle::Board entries;
    std::vector<synth::Scribble>& scribbles = trial.scene.style.scribbles;
    for (const puzzle::Cell cell : trial.truth.clues.cells()) {
        if (!trial.truth.clues[cell].isBlank()) {
            continue;
        }
        if (random.chance(attempt.written)) {
            entries[cell] = attempted(trial.truth.solution[cell], attempt, random);
            scribbles.push_back(hand.write(entries[cell], cell));
        } else if (random.chance(attempt.crossedOut)) {
            scribbles.push_back(hand.crossOut(cell));
        } else if (random.chance(attempt.noted)) {
            scribbles.push_back(hand.jotNotes(random.digits(4), cell));
        }
    }
    return entries;
}

void showOnScreen(Trial& trial, const synth::Progress& progress, synth::EntryCues cues,
                  synth::RandomSource& random) {
    const synth::PageStyle style =
        synth::appStyle(trial.truth.clues, progress, cues, unseenTypefaces(), random);
    trial.scene = synth::screenshot(trial.truth.clues, style, random.between(44, 64));
}

synth::Progress playOnScreen(Trial& trial, synth::EntryCues cues, const Attempt& attempt) {
    synth::RandomSource random(trial.scene.seed);
    const puzzle::Board& clues = trial.truth.clues;
    synth::Progress progress;
    for (const puzzle::Cell cell : clues.cells()) {
        if (clues[cell].isBlank() && random.chance(attempt.written)) {
            progress.entries[cell] = attempted(trial.truth.solution[cell], attempt, random);
        } else if (clues[cell].isBlank() && random.chance(attempt.noted)) {
            progress.notes[cell] = random.digits(5);
        }
    }
    showOnScreen(trial, progress, cues, random);
    return progress;
}

void EntryScore::add(const scan::Puzzle& found, const puzzle::Board& written, const puzzle::Board& solution) {
    const int mistakesBefore = mistakes;
    for (const puzzle::Cell cell : written.cells()) {
        const verdict::Attempt& attempt = found.cells[cell].attempt;
        const bool isEntry = !written[cell].isBlank();
        const bool isMistake = isEntry && written[cell] != solution[cell];
        entries += static_cast<int>(isEntry);
        read += static_cast<int>(isEntry && attempt.digit == written[cell]);
        phantoms += static_cast<int>(!isEntry && attempt.kind == page::Kind::entry);
        mistakes += static_cast<int>(isMistake);
        overlooked += static_cast<int>(isMistake && attempt.grade == verdict::Grade::right);
        (isMistake ? caught : accused) += static_cast<int>(attempt.grade == verdict::Grade::wrong);
    }
    passedWrongly += static_cast<int>(mistakes > mistakesBefore &&
                                      verdict::tallyOf(found.cells).check() == puzzle::Check::correct);
}

Trial randomTrial(std::uint64_t seed, const synth::SceneRange& range, Hindrance hindrance) {
    synth::RandomSource random(~seed);
    Trial trial{solve::generatePuzzle(seed, puzzle::Layout::classic(), 24 + random.below(14)), {}};
    trial.scene = synth::randomScene(seed, trial.truth.clues, unseenTypefaces(), range);
    hinder(trial.scene, hindrance, random);
    return trial;
}

Trial hostileTrial(std::uint64_t seed) {
    synth::SceneRange range;
    range.smallestGrid = 150;
    range.maxTilt = 50;
    range.maxBend = 1;
    range.harshness = 0.5F + 0.3F * static_cast<float>(seed % 7);
    Trial trial =
        randomTrial(seed, range, seed % 2 == 0 ? Hindrance::none : static_cast<Hindrance>(1 + seed % 3));
    if (seed % 5 == 0) {
        static const std::vector<synth::Typeface> scripts = synth::loadScripts(synth::FontSet::unseen);
        synth::RandomSource random(seed);
        synth::Hand hand(seed, static_cast<synth::WritingTool>(random.below(synth::kWritingToolCount)),
                         scripts);
        fillIn(trial, hand,
               {.written = random.skewedUpTo(1.3F),
                .wrong = 0.5F,
                .crossedOut = 0.03F,
                .noted = random.skewedUpTo(0.5F)});
    }
    return trial;
}

Trial variantTrial(std::uint64_t seed, puzzle::Rules rules, int side, float harshness) {
    synth::RandomSource random(~seed);
    const auto [layout, made] = synth::randomVariant(rules, side, random);
    const float cellPixels = rules == puzzle::Rules::killer ? 60 : (side > puzzle::kClassicSide ? 30 : 36);
    const float grid = cellPixels * side;
    const synth::SceneRange range{cv::Size2f(1.6F * grid, 1.4F * grid), grid, 20, 0.3F, harshness};
    return {made, synth::randomScene(seed, layout, made.clues, unseenTypefaces(), range).first};
}

Grade grade(const scan::Result& result, const solve::GeneratedPuzzle& truth) {
    Grade best = Grade::missed;
    for (const scan::Puzzle& found : result.puzzles) {
        if (found.solution && *found.solution != truth.solution) {
            return Grade::wrong;
        }
        if (found.solution) {
            best = std::min(best, scan::cluesText(found) == puzzle::toString(truth.clues, found.layout)
                                      ? Grade::read
                                      : Grade::answered);
        }
    }
    return best;
}

std::ostream& operator<<(std::ostream& stream, Grade value) {
    return stream << std::array{"read", "answered", "missed", "wrong"}[static_cast<int>(value)];
}

scan::Result scanTrial(const Trial& trial, const scan::Request& request) {
    return scan::scanPicture(synth::photograph(trial.scene), request);
}

Grade gradeLive(const Trial& trial, int frames, const scan::Request& request) {
    scan::Scanner scanner;
    synth::Scene scene = trial.scene;
    Grade outcome = Grade::missed;
    for (int frame = 0; frame < frames && outcome != Grade::wrong; ++frame) {
        outcome = grade(scanner.scan(synth::photograph(scene), request), trial.truth);
        scene.pose.centre += cv::Point2f(0.4F, 0.3F);
    }
    return outcome;
}

} // namespace sudokucam::trials
