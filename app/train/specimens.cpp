#include "specimens.h"

#include "synth/random_scene.h"

namespace sudokucam::train {
namespace {

constexpr float kFilledShare = 0.72F;
constexpr float kStruckShare = 0.1F; // of pages, with drawn diagonals
constexpr float kMeshError = 0.025F; // cells

synth::SceneRange rangeFor(synth::Dice& dice) {
    synth::SceneRange range;
    const int side = dice.chance(0.3F) ? 300 : 440;
    range.size = {side, side};
    range.smallestGrid = 170;
    range.maxTilt = 40;
    range.harshness = dice.between(0.4F, 1.25F);
    range.anyWayUp = dice.chance(0.3F);
    return range;
}

void collectPage(std::span<const synth::Typeface> typefaces, std::uint64_t seed,
                 std::vector<Specimen>& specimens) {
    synth::Dice dice(~seed);
    puzzle::Board board;
    for (puzzle::Digit& digit : board) {
        digit = puzzle::Digit(dice.chance(kFilledShare) ? 1 + dice.below(puzzle::kSide) : 0);
    }
    const synth::Scene scene = trainingScene(seed, board, typefaces, dice);
    for (const scan::Mark& mark : marksOf(scene, dice).marks) {
        if (!board[mark.cell].isBlank()) {
            specimens.push_back({mark.glyph, board[mark.cell]});
        }
    }
}

} // namespace

synth::Scene trainingScene(std::uint64_t seed, const puzzle::Board& clues,
                           std::span<const synth::Typeface> typefaces, synth::Dice& dice) {
    synth::Scene scene = synth::randomScene(seed, clues, typefaces, rangeFor(dice));
    scene.style.article = false;
    scene.style.drawnDiagonals = dice.chance(kStruckShare);
    return scene;
}

scan::Marks marksOf(const synth::Scene& scene, synth::Dice& dice) {
    grid::LocatedGrid located;
    located.mesh = synth::Projection(scene.pose).mesh();
    const float error = kMeshError * located.mesh.cellSize();
    for (cv::Point2f& crossing : located.mesh.crossings()) {
        crossing += dice.pointWithin(error);
    }
    return scan::findMarks(scan::viewSheet(grid::Pyramid(synth::photograph(scene)), located));
}

std::vector<Specimen> collectSpecimens(std::span<const synth::Typeface> typefaces, std::uint64_t firstSeed,
                                       int pages) {
    std::vector<Specimen> specimens;
    for (int page = 0; page < pages; ++page) {
        collectPage(typefaces, firstSeed + page, specimens);
    }
    return specimens;
}

} // namespace sudokucam::train
