#include "train/written_pages.h"

#include "scenes/damage.h"
#include "scenes/random_scene.h"
#include "scenes/wear.h"
#include "train/random_hand.h"

// The numbers in this file are the shares of pages and cells that get each treatment.

namespace sudokucam::train {
namespace {

using puzzle::Cell;
using puzzle::Digit;

synth::Scene wornScene(std::uint64_t seed, const puzzle::Board& clues, const Materials& materials,
                       synth::RandomSource& random) {
    const float side = random.between(300, 560);
    synth::SceneRange range;
    range.size = cv::Size2f(side, side);
    range.smallestGrid = 0.65F * side;
    range.maxTilt = 35;
    range.harshness = random.between(0.05F, 0.8F);
    range.anyWayUp = false;
    synth::Scene scene = synth::randomScene(seed, clues, materials.typefaces, range);
    scene.style.article = false;
    scene.style.mottle /= 2;
    synth::wear(scene.style, random);
    if (random.chance(0.4F)) {
        synth::useCheapLens(scene, random);
    }
    if (random.chance(0.05F)) {
        synth::printOverleaf(scene.style, random);
    }
    if (random.chance(0.15F)) {
        synth::addDamage(scene, clues.cells()[random.below(clues.size())], synth::Damage::crease, random);
    }
    return scene;
}

/// The real writers are tidy, so the invented ones get a larger share here than on other pages.
synth::Hand anyHand(const Materials& materials, synth::RandomSource& random) {
    if (random.chance(0.8F)) {
        return randomHand(materials, random);
    }
    const int seed = random.below(INT_MAX);
    synth::Hand hand(seed, synth::WritingTool::pencil, materials.scripts);
    hand.setPen({random.colour(20, 130, 5), 0.02F + random.skewedUpTo(0.06F), random.between(0.45F, 1)});
    return hand;
}

/// Turns and scales a mark about the middle of its cell, and then shifts it.
synth::Scribble moved(synth::Scribble mark, Cell cell, float degrees, float scale, QPointF shift) {
    const QPointF middle = synth::middleOf(cell);
    mark.outline = QTransform::fromTranslate(middle.x() + shift.x(), middle.y() + shift.y())
                       .rotate(degrees)
                       .scale(scale, scale)
                       .translate(-middle.x(), -middle.y())
                       .map(mark.outline);
    return mark;
}

/// A digit scribbled over until it is a blot. Unless `replacement` is blank, that is squeezed in beside it.
void blotOut(synth::Hand& hand, Digit replacement, Cell cell, std::vector<synth::Scribble>& marks,
             synth::RandomSource& random) {
    const QPointF aside = QTransform().rotate(random.within(180)).map(QPointF(0.25, 0));
    const QPointF shift = replacement.isBlank() ? QPointF() : -aside * random.between(0.3F, 0.8F);
    const float reach = random.between(0.13F, replacement.isBlank() ? 0.36F : 0.26F);
    const QPointF centre = synth::middleOf(cell) + shift;
    QPainterPath strokes(centre);
    for (int count = 6 + random.below(25); count > 0; --count) {
        strokes.lineTo(centre + QPointF{random.within(0.8F * reach), random.within(reach)});
    }
    marks.push_back(moved(hand.overwrite(random.digit(), cell), cell, 0, 2.8F * reach, shift));
    marks.push_back({synth::stroked(strokes, random.between(0.03F, 0.09F)), marks.back().ink});
    if (!replacement.isBlank()) {
        marks.push_back(moved(hand.write(replacement, cell), cell, 0, random.between(0.55F, 0.85F), aside));
    }
}

/// A blank `digit` is struck out with no replacement.
void fillCell(synth::Hand& hand, Digit digit, Cell cell, std::vector<synth::Scribble>& marks,
              synth::RandomSource& random) {
    if (digit.isBlank() || random.chance(0.025F)) {
        if (random.chance(0.4F)) {
            marks.push_back(hand.crossOut(cell, digit));
        } else {
            blotOut(hand, digit, cell, marks, random);
        }
        return;
    }
    const bool isGoneOver = random.chance(0.08F);
    if (isGoneOver && random.chance(0.3F)) {
        marks.push_back(hand.write(random.digit(), cell));
    } else if (random.chance(0.06F)) {
        marks.push_back(hand.rubOut(cell));
    }
    const float degrees = random.within(10);
    const float reach = random.skewedUpTo(0.2F);
    const QPointF shift{random.within(reach), random.within(reach)};
    marks.push_back(
        moved(isGoneOver ? hand.overwrite(digit, cell) : hand.write(digit, cell), cell, degrees, 1, shift));
    if (random.chance(0.015F)) {
        marks.push_back(hand.encircle(cell));
    } else if (random.chance(0.03F)) {
        marks.push_back(hand.jotNotes(random.digits(3), cell));
    }
}

} // namespace

LabelledPage drawWrittenPage(std::uint64_t seed, const Materials& materials) {
    constexpr int kCellsForAHand = 6;
    synth::RandomSource random(~seed);
    puzzle::Board clues(puzzle::kClassicSide);
    for (Digit& clue : clues) {
        clue = random.chance(0.12F) ? random.digit() : Digit();
    }
    LabelledPage page{
        wornScene(seed, clues, materials, random), puzzle::PerCell<CellLabel>(clues.side()), {}};
    synth::Hand hand = anyHand(materials, random);
    for (const Cell cell : clues.cells()) {
        Digit digit = clues[cell];
        if (digit.isBlank()) {
            digit = random.chance(0.015F) ? Digit() : random.digit();
            fillCell(hand, digit, cell, page.scene.style.scribbles, random);
        }
        page.labels[cell].symbol =
            static_cast<std::int8_t>(digit.isBlank() ? CellLabel::kNoLabel : digit.value());
        if (random.below(kCellsForAHand) == 0) {
            hand = anyHand(materials, random);
        }
    }
    return page;
}

} // namespace sudokucam::train
