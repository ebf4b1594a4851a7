#include "train/variant_examples.h"

#include "digits/cage_marks.h"
#include "digits/symbols.h"
#include "page/marks.h"
#include "puzzle/edges.h"
#include "synth/app_screen.h"
#include "synth/damage.h"
#include "synth/random_scene.h"
#include "synth/variant_puzzles.h"
#include "synth/wear.h"

// The numbers in this file are the shares of pages and cells that get each treatment.
namespace sudokucam::train {
namespace {

using digits::Form;
using puzzle::Cell;

/// Two labels, and then the pixels.
void appendPatch(QByteArray& bytes, int first, int second, const cv::Mat1b& pixels) {
    append(bytes, std::array{static_cast<std::int8_t>(first), static_cast<std::int8_t>(second)});
    bytes.append(pixels.ptr<char>(), static_cast<qsizetype>(pixels.total()));
}

/// A photo, or a picture that was never printed.
std::pair<synth::Scene, synth::Dress> sceneOf(std::uint64_t seed, const puzzle::Layout& layout,
                                              const puzzle::Board& clues, float cellPixels,
                                              const Materials& materials, synth::Draws& draws) {
    const float grid = cellPixels * layout.side();
    synth::SceneRange range{cv::Size2f(grid, grid) * 1.25F, grid, 25, 0.4F, draws.between(0.1F, 0.9F), false};
    auto [scene, dress] = synth::randomScene(seed, layout, clues, materials.typefaces, range);
    scene.style.article = false;
    if (draws.chance(0.45F)) {
        scene.style.mottle = scene.style.showThrough = 0;
        scene = synth::screenshot(clues, scene.style, grid / synth::kPageSide);
        scene.optics.blur = draws.upTo(0.8F);
        scene.optics.jpegQuality = draws.chance(0.3F) ? 55 + draws.below(40) : 0;
    }
    return {scene, dress};
}

synth::Hand handOf(const Materials& materials, synth::Draws& draws) {
    return {static_cast<std::uint64_t>(draws.below(INT_MAX)),
            static_cast<synth::Implement>(draws.below(synth::kImplementCount)),
            materials.writers[draws.below(materials.writers.size())]};
}

/// Its sums are drawn by lot, as most would be alike in a real one.
puzzle::Layout looseKiller(synth::Draws& draws) {
    constexpr int kSide = 6;
    puzzle::Board latin(kSide);
    for (const Cell cell : latin.cells()) {
        latin[cell] = puzzle::Digit(1 + (cell.column() + 3 * cell.row()) % 9);
    }
    const puzzle::Layout plain = puzzle::makeLayout({kSide});
    puzzle::Layout::Parts parts{puzzle::Rules::killer, kSide, "123456789", plain.houses(), {}};
    const float uncaged = draws.chance(0.2F) ? 0.6F : 0;
    for (const auto& cage : synth::randomCages(latin, draws)) {
        if (cage.cells.size() > 1 || !draws.chance(uncaged)) {
            parts.cages.push_back({1 + draws.below(draws.chance(0.5F) ? 25 : digits::kLargestSum), {}});
            std::ranges::transform(cage.cells, std::back_inserter(parts.cages.back().cells),
                                   [](int number) { return Cell::numbered(number, kSide); });
        }
    }
    return puzzle::Layout(parts);
}

/// Clues, entries and notes may all lie near a killer's marks, and must not be taken for them.
void scribbleOn(synth::Scene& scene, const Materials& materials, synth::Draws& draws) {
    synth::Hand hand = handOf(materials, draws);
    const float printed = draws.chance(0.4F) ? draws.between(0.1F, 0.6F) : 0;
    const float written = draws.chance(0.25F) ? draws.between(0.1F, 1) : 0;
    const QColor highlight = draws.colour(170, 225, 30);
    const int highlighted = draws.chance(0.25F) ? draws.below(scene.clues.side()) : -1;
    for (const Cell cell : scene.clues.cells()) {
        if (draws.chance(printed)) {
            scene.clues[cell] = draws.digit();
        } else if (draws.chance(written)) {
            scene.style.scribbles.push_back(hand.write(draws.digit(), cell));
        }
        if (cell.row() == highlighted || cell.column() == highlighted) {
            scene.style.highlights[cell] = highlight;
        }
    }
}

Records killerExamples(std::uint64_t seed, const Materials& materials, synth::Draws& draws) {
    const puzzle::Layout layout = looseKiller(draws);
    auto [scene, dress] = sceneOf(seed, layout, puzzle::Board(layout.side()),
                                  24 + draws.between(0, 40) + draws.upTo(50), materials, draws);
    // Print that nobody could read teaches only doubt.
    if (dress.smallestPrint * scene.pose.gridSize / layout.side() < 4.5) {
        return {};
    }
    if (draws.chance(0.08F)) {
        scene.style.scribbles.clear();
        dress = {};
    }
    scribbleOn(scene, materials, draws);
    const mesh::Pyramid pyramid(synth::photograph(scene));
    const mesh::Mesh mesh = locate(scene, pyramid, draws).mesh;
    puzzle::PerCell<int> sums(layout.side());
    puzzle::PerCell<const puzzle::Cage*> cages(layout.side());
    for (const puzzle::Cage& cage : layout.cages()) {
        sums[cage.cells.front()] = dress.smallestPrint > 0 ? cage.sum : 0;
        for (const Cell cell : cage.cells) {
            cages[cell] = &cage;
        }
    }
    Records records;
    const mesh::Mesh turned =
        page::upright(mesh, digits::kAllTurns[draws.chance(0.5F) ? 6 : 1 + draws.below(7)]);
    for (const Cell cell : layout.cells()) {
        const cv::Point place(cell.column(), cell.row());
        if (sums[cell] > 0 || draws.chance(0.2F)) {
            appendPatch(records[".sums"], sums[cell], 0, digits::closeUpOfSum(pyramid, mesh, place));
        }
        if (draws.chance(0.07F)) {
            appendPatch(records[".sums"], 0, 0, digits::closeUpOfSum(pyramid, turned, place));
        }
    }
    for (const puzzle::Edge& edge : puzzle::edgesOfSquare(layout.side())) {
        if (draws.chance(0.3F)) {
            appendPatch(records[".borders"],
                        static_cast<int>(dress.outlinesCages && cages[edge.from] != cages[edge.to]), 0,
                        digits::closeUpOfBorder(pyramid, mesh, {edge.from.column(), edge.from.row()},
                                                edge.isUpright() ? mesh::Axis::x : mesh::Axis::y));
        }
    }
    return records;
}

Records symbolExamples(std::uint64_t seed, const Materials& materials, synth::Draws& draws) {
    // A small grid with all the symbols is quicker to render, and its cells look the same.
    const bool isFromZero = draws.chance(0.3F);
    const puzzle::Layout layout({puzzle::Rules::classic,
                                 puzzle::kClassicSide,
                                 isFromZero ? "0123456789ABCDEF" : "123456789ABCDEFG",
                                 puzzle::Layout::classic().houses(),
                                 {}});
    auto [scene, dress] =
        sceneOf(seed, layout, {}, 13 + draws.between(0, 14) + draws.upTo(28), materials, draws);
    scene.style.digitHeight *= draws.chance(0.2F) ? 0.7 : 1;
    synth::PageStyle capitals = scene.style;
    capitals.lettering =
        capitals.lettering == synth::Lettering::lowerCase ? synth::Lettering::capitals : capitals.lettering;
    const auto alphabet = capitals.lettering == synth::Lettering::numbers
                              ? digits::Alphabet::numbers
                              : (isFromZero ? digits::Alphabet::fromZero : digits::Alphabet::fromOne);
    synth::Hand hand = handOf(materials, draws);
    const float written = scene.pose.gridSize > 22 * synth::kPageSide && draws.chance(0.45F) ? 0.8F : 0;
    const float spotted = draws.chance(0.2F) ? 0.15F : 0;
    puzzle::PerCell<std::pair<Form, int>> labels;
    for (const Cell cell : layout.cells()) {
        const puzzle::Digit digit(1 + draws.below(puzzle::kMostDigits));
        labels[cell] = {Form::bare, -1};
        if (draws.chance(0.5F)) {
            scene.clues[cell] = digit;
            labels[cell] = {Form::typeset, digits::symbolFor(digit.value(), alphabet)};
        } else if (draws.chance(written)) {
            scene.style.scribbles.push_back(hand.write(capitals.textOf(digit).toStdString(), cell));
            labels[cell] = {Form::written, digits::symbolFor(digit.value(), alphabet)};
        } else if (draws.chance(written / 2)) {
            scene.style.scribbles.push_back(hand.jotNotes(draws.digits(4), cell));
            labels[cell] = {Form::notes, -1};
        }
        if (draws.chance(spotted)) {
            synth::harm(scene, cell,
                        std::array{synth::Harm::whiteSpot, synth::Harm::whiteSpot, synth::Harm::inkSpot,
                                   synth::Harm::fingertip}[draws.below(4)],
                        draws);
        }
    }
    synth::wear(scene.style, draws);
    const mesh::Pyramid pyramid(synth::photograph(scene));
    const page::FrontView view = page::viewFromFront(pyramid, locate(scene, pyramid, draws));
    Records records;
    for (const page::Mark& mark : page::findMarks(view, page::evenAttention(view.side())).marks) {
        const auto [form, symbol] =
            synth::coveredShare(scene, mark.cell) > 0.6F ? std::pair(Form::damaged, -1) : labels[mark.cell];
        appendPatch(records[".symbols"], static_cast<int>(form), symbol,
                    digits::evenedOut(view.front(page::cellPixels(mark.cell))));
    }
    return records;
}

} // namespace

Records variantExamples(std::uint64_t seed, const Materials& materials) {
    synth::Draws draws(seed ^ 1U);
    return seed % 3 == 0 ? symbolExamples(seed, materials, draws) : killerExamples(seed, materials, draws);
}

} // namespace sudokucam::train
