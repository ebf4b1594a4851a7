#include "specimens.h"

#include "scenes/random_scene.h"

namespace sudokucam::train {
namespace {

constexpr float kFilledShare = 0.72F;
constexpr float kMeshError = 0.025F; // cells

synth::SceneRange rangeFor(synth::RandomSource& random) {
    synth::SceneRange range;
    const int side = random.chance(0.3F) ? 300 : 440;
    range.size = {side, side};
    range.smallestGrid = 170;
    range.maxTilt = 40;
    range.harshness = random.between(0.4F, 1.25F);
    range.anyWayUp = random.chance(0.3F);
    return range;
}

synth::Scene trainingScene(std::uint64_t seed, const puzzle::Board& clues,
                           std::span<const synth::Typeface> typefaces, synth::RandomSource& random) {
    synth::Scene scene = synth::randomScene(seed, clues, typefaces, rangeFor(random));
    scene.style.article = false;
    return scene;
}

/// Extracts the glyphs with the scanner's own code, along a mesh with small random errors.
page::PageGlyphs glyphsOf(const synth::Scene& scene, synth::RandomSource& random) {
    mesh::LocatedGrid located;
    located.mesh = synth::Projection(scene.pose).mesh();
    const float error = kMeshError * located.mesh.cellSize();
    for (cv::Point2f& crossing : located.mesh.crossings()) {
        crossing += random.pointWithin(error);
    }
    return page::findGlyphs(page::viewFromFront(mesh::Pyramid(synth::photograph(scene)), located),
                            scene.clues.cells());
}

void collectPage(std::span<const synth::Typeface> typefaces, std::uint64_t seed,
                 std::vector<Specimen>& specimens) {
    synth::RandomSource random(~seed);
    puzzle::Board board;
    for (puzzle::Digit& digit : board) {
        digit = puzzle::Digit(random.chance(kFilledShare) ? 1 + random.below(puzzle::kClassicSide) : 0);
    }
    const synth::Scene scene = trainingScene(seed, board, typefaces, random);
    const page::PageGlyphs glyphs = glyphsOf(scene, random);
    for (const puzzle::Cell cell : board.cells()) {
        if (const std::optional<digits::Glyph>& glyph = glyphs.byCell[cell];
            glyph && !board[cell].isBlank()) {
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
