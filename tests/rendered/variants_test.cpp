#include "puzzle/layout_edits.h"
#include "scan/scanner.h"
#include "scenes/app_screen.h"
#include "solve/solver.h"
#include "synth/demo_scene.h"
#include "synth/variant_puzzles.h"
#include "synth/variant_style.h"
#include "trials/trials.h"

#include <gtest/gtest.h>

namespace sudokucam::scan {
namespace {

using puzzle::Rules;

struct PageKind {
    const char* name;
    Rules rules;
    int side;

    [[nodiscard]] trials::Trial trial(std::uint64_t seed) const {
        return trials::variantTrial(seed, rules, side, 0.3F);
    }
    friend std::ostream& operator<<(std::ostream& stream, const PageKind& kind) {
        return stream << kind.name;
    }
};

/// The first trial of this kind that scanPicture answers.
trials::Trial legibleTrial(const PageKind& kind, std::uint64_t firstSeed = 0) {
    for (std::uint64_t seed = firstSeed; seed < firstSeed + 6; ++seed) {
        if (trials::Trial trial = kind.trial(seed);
            trials::grade(trials::scanTrial(trial), trial.truth) == trials::Grade::read) {
            return trial;
        }
    }
    throw std::runtime_error("none of the pages was read");
}

constexpr PageKind kKillerPage{"killer", Rules::killer, 9};
constexpr PageKind kSamuraiPage{"samurai", Rules::samurai, puzzle::kLargestSide};

class VariantPages : public testing::TestWithParam<PageKind> {};

TEST_P(VariantPages, AreReadWithTheirLayoutAnyWayUp) {
    int read = 0;
    // About a quarter of the killers are missed, so a few trials would say little.
    const int count = GetParam().rules == Rules::killer ? 30 : 6;
    for (int seed = 0; seed < count; ++seed) {
        const trials::Trial trial = GetParam().trial(seed);
        const Result result = trials::scanTrial(trial);
        const trials::Grade grade = trials::grade(result, trial.truth);
        ASSERT_NE(grade, trials::Grade::wrong) << seed;
        read += static_cast<int>(grade == trials::Grade::read &&
                                 result.puzzles.front().layout == trial.scene.style.layout);
    }
    EXPECT_GE(read, 2 * count / 3);
}

TEST_P(VariantPages, KeepTheirAnswerInVideoUntilThePageChanges) {
    Scanner scanner;
    trials::Trial first = legibleTrial(GetParam());
    const auto film = [&](trials::Trial& trial) {
        ++trial.scene.seed;
        return trials::grade(scanner.scan(synth::photograph(trial.scene), {}), trial.truth);
    };
    for (int frame = 0; film(first) == trials::Grade::missed; ++frame) {
        ASSERT_LT(frame, 10);
    }
    for (int frame = 0; frame < 6; ++frame) {
        EXPECT_LE(film(first), trials::Grade::answered) << frame;
    }
    trials::Trial second = GetParam().trial(50);
    second.scene.pose = first.scene.pose;
    film(second);
    EXPECT_NE(film(second), trials::Grade::wrong);
}

INSTANTIATE_TEST_SUITE_P(
    Kinds, VariantPages,
    testing::Values(PageKind{"four", Rules::classic, 4}, PageKind{"six", Rules::classic, 6},
                    PageKind{"twelve", Rules::classic, 12}, PageKind{"sixteen", Rules::classic, 16},
                    PageKind{"five", Rules::jigsaw, 5}, PageKind{"seven", Rules::jigsaw, 7},
                    PageKind{"jigsaw", Rules::jigsaw, 9}, PageKind{"windoku", Rules::windoku, 9}, kKillerPage,
                    kSamuraiPage),
    testing::PrintToStringParamName());

/// As a program prints it, with outlined cages and sums that are easy to read.
Puzzle scanPrinted(const puzzle::Layout& layout, const puzzle::Board& clues,
                   const std::function<void(synth::PageStyle&)>& add) {
    synth::RandomSource random(3);
    synth::PageStyle style;
    for (synth::VariantStyle variantStyle;
         variantStyle.smallestPrint < 0.22 || variantStyle.outlinesCages == layout.cages().empty();) {
        style = {};
        style.article = false;
        style.paper = Qt::white;
        variantStyle = synth::applyVariantStyle(style, layout, random);
    }
    add(style);
    const float cellPixels = 64.F * static_cast<float>(layout.side()) / synth::kPageSide;
    return scanPicture(synth::photograph(synth::screenshot(clues, style, cellPixels)), {}).puzzles.at(0);
}

TEST(VariantScan, DiagonalsRegionsAndCagesCombine) {
    for (const int side : {6, 9}) {
        synth::RandomSource random(side);
        puzzle::LayoutPlan plan{.side = side, .hasDiagonals = true};
        solve::SolveResult any;
        while (any.outcome != solve::Outcome::multiple) {
            plan.regions = synth::randomPieces(side, random);
            any = solve::solve(puzzle::Board(side), puzzle::makeLayout(plan), solve::Effort::live);
        }
        plan.cages = synth::randomCages(any.solution, random);
        puzzle::Board clues(side);
        const puzzle::Layout layout = puzzle::makeLayout(plan);
        while (3 * puzzle::countDigits(clues) < side * side ||
               solve::solve(clues, layout).outcome != solve::Outcome::unique) {
            const puzzle::Cell cell = clues.cells()[random.below(clues.size())];
            clues[cell] = any.solution[cell];
        }
        const Puzzle found = scanPrinted(layout, clues, [&](synth::PageStyle& style) {
            style.thinLine = 0.02;
            style.thickLine = style.border = 0.07;
            for (const puzzle::Cell cell : clues.cells()) {
                style.highlights[cell] = cell.isOnDiagonal(side) ? QColor(215, 215, 215) : QColor();
            }
        });
        EXPECT_EQ(found.layout, layout) << side;
        EXPECT_EQ(found.solution, any.solution) << side;
    }
}

TEST(VariantScan, TypedEntriesAreToldFromCluesOnKillersAndLargeGrids) {
    for (const PageKind& kind : {kKillerPage, PageKind{"twelve", Rules::classic, 12}}) {
        synth::RandomSource random(1);
        synth::VariantPuzzle variant = synth::randomVariant(kind.rules, kind.side, random);
        // Most killers have no clue in any cell.
        while (kind.rules == Rules::killer && !variant.made.clues.isBlank()) {
            variant = synth::randomVariant(kind.rules, kind.side, random);
        }
        const solve::GeneratedPuzzle& made = variant.made;
        std::vector<puzzle::Cell> typed;
        std::ranges::copy_if(made.clues.cells(), std::back_inserter(typed), [&](puzzle::Cell cell) {
            return made.clues[cell].isBlank() && random.chance(0.25F);
        });
        puzzle::Board shown = made.clues;
        for (const puzzle::Cell cell : typed) {
            shown[cell] = made.solution[cell];
        }
        shown[typed.front()] = puzzle::Digit(shown[typed.front()].value() % puzzle::kClassicSide + 1);
        const Puzzle found = scanPrinted(variant.layout, shown, [&](synth::PageStyle& style) {
            for (const puzzle::Cell cell : typed) {
                style.cellInks[cell] = QColor(30, 90, 210);
            }
        });
        EXPECT_EQ(found.solution, made.solution) << kind;
        for (const puzzle::Cell cell : typed) {
            EXPECT_EQ(found.cells[cell].attempt.grade,
                      cell == typed.front() ? verdict::Grade::wrong : verdict::Grade::right)
                << kind;
        }
    }
}

TEST(VariantScan, AnAppsKillerWithoutCluesShowsOnlyEntries) {
    int entries = 0;
    int takenAsClues = 0;
    const std::vector<synth::Typeface> typefaces = synth::loadTypefaces(synth::FontSet::unseen);
    for (int seed = 0; seed < 24; ++seed) {
        synth::RandomSource random(seed);
        const synth::VariantPuzzle variant = synth::randomVariant(Rules::killer, 9, random);
        synth::Progress progress;
        for (const puzzle::Cell cell : progress.entries.cells()) {
            progress.entries[cell] = random.chance(0.35F) ? variant.made.solution[cell] : puzzle::Digit();
        }
        const synth::PageStyle style =
            synth::appStyle({}, progress, {.colour = true}, typefaces, random, variant.layout);
        for (const Puzzle& found :
             scanPicture(synth::photograph(synth::screenshot({}, style, 64)), {}).puzzles) {
            if (!found.layout.cages().empty()) {
                entries += puzzle::countDigits(progress.entries);
                takenAsClues += puzzle::countDigits(cluesOf(found));
            }
        }
    }
    EXPECT_GE(entries, 600);
    EXPECT_LE(takenAsClues, entries / 25);
}

TEST(VariantScan, AnOrangeCageWithASumInItsCornerIsNoFingertip) {
    const synth::DemoScene demo({1920, 1080}, puzzle::Rules::killer, 9);
    Scanner scanner;
    Result result;
    for (int frame = 0; frame < 6; ++frame) {
        result = scanner.scan(demo.frame(frame), {});
    }
    EXPECT_EQ(countSolved(result), 1);
}

TEST(VariantScan, PartOfASamuraiIsNotAnswered) {
    int found = 0;
    // With seed 15 little of the middle grid shows, and with seed 37 the picture ends at a grid's border.
    for (const std::uint64_t seed : {0, 15, 37}) {
        const cv::Mat3b whole =
            synth::photograph(trials::variantTrial(seed, Rules::samurai, puzzle::kLargestSide, 0.4F).scene);
        for (const int rows : {whole.rows, whole.rows / 2}) {
            for (const Puzzle& part :
                 scanPicture(whole(cv::Rect(0, 0, whole.cols / 2, rows)).clone(), {}).puzzles) {
                EXPECT_EQ(part.obstacle, Obstacle::partlyHidden) << seed;
                found += static_cast<int>(part.isPartOfSamurai || part.layout.side() == puzzle::kLargestSide);
            }
        }
    }
    EXPECT_GE(found, 5);
}

TEST(VariantScan, ASamuraiThatTouchesOtherPrintIsTracedFromACorner) {
    trials::Trial trial = legibleTrial(kSamuraiPage);
    QPainterPath rule;
    rule.addRect(-3, 0, 6, 0.03);
    trial.scene.style.scribbles.push_back({rule, trial.scene.style.lineInk});
    Request request;
    request.options.finder = Finder::hough;
    EXPECT_EQ(trials::grade(trials::scanTrial(trial, request), trial.truth), trials::Grade::read);
}

TEST(VariantScan, ASumThatTheUserStatesOverrulesThePage) {
    const trials::Trial trial = legibleTrial(kKillerPage);
    const puzzle::Layout& layout = trial.scene.style.layout;
    const puzzle::Cage& cage = *std::ranges::find_if(
        layout.cages(), [](const puzzle::Cage& other) { return other.cells.size() == 2; });
    Request request;
    request.edits[PuzzleId{1}].layout =
        puzzle::makeLayout(puzzle::withCage(layout, cage.cells, cage.sum == 10 ? 11 : 10));
    const Puzzle found = trials::scanTrial(trial, request).puzzles.at(0);
    EXPECT_EQ(found.layout, request.edits[PuzzleId{1}].layout);
    EXPECT_EQ(found.solution, std::nullopt);
}

} // namespace
} // namespace sudokucam::scan
