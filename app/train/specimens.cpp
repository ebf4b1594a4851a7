#include "specimens.h"

#include "scenes/random_scene.h"

namespace sudokucam::train {
namespace {

constexpr float kFilledShare = 0.72F;
constexpr float kMeshError = 0.025F; // cells

synth::SceneRange rangeFor(synth::Draws& draws) {
    synth::SceneRange range;
    const int side = draws.chance(0.3F) ? 300 : 440;
    range.size = {side, side};
    range.smallestGrid = 170;
    range.maxTilt = 40;
    range.harshness = draws.between(0.4F, 1.25F);
    range.anyWayUp = draws.chance(0.3F);
    return range;
}

synth::Scene trainingScene(std::uint64_t seed, const puzzle::Board& clues,
                           std::span<const synth::Typeface> typefaces, synth::Draws& draws) {
    synth::Scene scene = synth::randomScene(seed, clues, typefaces, rangeFor(draws));
    scene.style.article = false;
    return scene;
}

/// Extracts the glyphs with the scanner's own code, along a mesh with small random errors.
page::PageInk marksOf(const synth::Scene& scene, synth::Draws& draws) {
    mesh::LocatedGrid located;
    located.mesh = synth::Projection(scene.pose).mesh();
    const float error = kMeshError * located.mesh.cellSize();
    for (cv::Point2f& crossing : located.mesh.crossings()) {
        crossing += draws.pointWithin(error);
    }
    return page::findMarks(page::viewFromFront(mesh::Pyramid(synth::photograph(scene)), located),
                           scene.clues.cells());
}

void collectPage(std::span<const synth::Typeface> typefaces, std::uint64_t seed,
                 std::vector<Specimen>& specimens) {
    synth::Draws draws(~seed);
    puzzle::Board board;
    for (puzzle::Digit& digit : board) {
        digit = puzzle::Digit(draws.chance(kFilledShare) ? 1 + draws.below(puzzle::kClassicSide) : 0);
    }
    const synth::Scene scene = trainingScene(seed, board, typefaces, draws);
    const page::PageInk marks = marksOf(scene, draws);
    for (const puzzle::Cell cell : board.cells()) {
        if (const std::optional<digits::Glyph>& glyph = marks.glyphs[cell]; glyph && !board[cell].isBlank()) {
            specimens.push_back({*glyph, board[cell]});
        }
    }
}

} // namespace

std::vector<Specimen> collectSpecimens(std::span<const synth::Typeface> typefaces, std::uint64_t firstSeed,
                                       int pages) {
    std::vector<Specimen> specimens;
    for (int page = 0; page < pages; ++page) {
        collectPage(typefaces, firstSeed + page, specimens);
    }
    return specimens;
}

} // namespace sudokucam::train
