#include "filled_pages.h"

#include "specimens.h"
#include "synth/handwriting.h"

// The numbers in this file are the shares of pages and cells that get each treatment.
namespace sudokucam::train {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using scan::Sort;
using Sorts = puzzle::PerCell<Sort>;

Digit randomDigit(synth::Dice& dice) {
    return Digit(1 + dice.below(puzzle::kSide));
}

synth::Scribble typeset(const synth::Scene& scene, const synth::Typeface& typeface, Digit digit,
                        QPointF centre, double height, const QColor& ink) {
    QTransform place;
    place.translate(centre.x() + scene.style.digitOffset.x(), centre.y() + scene.style.digitOffset.y());
    place.scale(height * scene.style.digitStretch, height);
    return {place.map(typeface.outline(digit)), ink};
}

void writeIn(synth::Scene& scene, Sorts& sorts, std::span<const synth::Typeface> scripts, synth::Dice& dice) {
    using enum synth::Implement;
    const auto implement = std::array{bluePen, blackPen, blackPen, blackPen, redPen, pencil}[dice.below(6)];
    synth::Hand hand(dice.below(INT_MAX), implement, scripts);
    // The first few digits are the hardest, with no others to compare them with.
    const float written = dice.chance(0.45F) ? dice.between(0.015F, 0.06F)
                                             : (dice.chance(0.45F) ? 1 : dice.between(0.06F, 0.9F));
    const float noted = dice.chance(0.25F) ? dice.between(0.05F, 0.7F) : 0;
    for (const Cell cell : puzzle::kAllCells) {
        if (sorts[cell] == Sort::other && dice.chance(written)) {
            sorts[cell] = Sort::handwriting;
            scene.style.scribbles.push_back(dice.chance(0.04F) ? hand.crossOut(cell)
                                                               : hand.write(randomDigit(dice), cell));
        }
        if (sorts[cell] != Sort::print && dice.chance(sorts[cell] == Sort::other ? noted : noted / 4)) {
            scene.style.scribbles.push_back(hand.jotNotes(cell));
        }
    }
}

/// Yesterday's answer, or a game on a screen: more print, in another weight or colour, and typeset notes.
void printMore(synth::Scene& scene, Sorts& sorts, std::span<const synth::Typeface> typefaces,
               synth::Dice& dice) {
    const synth::Typeface& second =
        dice.chance(0.5F) ? scene.style.typeface : typefaces[dice.below(typefaces.size())];
    const int grey = dice.below(150);
    const QColor ink = dice.chance(0.3F) ? QColor{dice.below(200), dice.below(130), dice.below(230)}
                                         : QColor(grey, grey, grey);
    const double height = scene.style.digitHeight * (dice.chance(0.7F) ? 1 : dice.between(0.8F, 1));
    const float noteHeight = dice.between(0.17F, 0.27F);
    const float filled = dice.chance(0.55F) ? 1 : dice.upTo(0.5F);
    const float noted = dice.chance(0.8F) ? dice.between(0.1F, 1) : 0;
    const float notesInCell = dice.between(0.15F, 0.45F);
    for (const Cell cell : puzzle::kAllCells) {
        const QPointF centre(cell.column() + 0.5, cell.row() + 0.5);
        if (sorts[cell] == Sort::other && dice.chance(filled)) {
            sorts[cell] = Sort::print;
            scene.style.scribbles.push_back(typeset(scene, second, randomDigit(dice), centre, height, ink));
        }
        const bool hasNotes = sorts[cell] == Sort::other && dice.chance(noted);
        for (int slot = 0; hasNotes && slot < puzzle::kSide; ++slot) {
            if (const QPoint onKeypad(slot % 3 - 1, slot / 3 - 1); dice.chance(notesInCell)) {
                scene.style.scribbles.push_back(typeset(scene, second, Digit(slot + 1),
                                                        centre + QPointF(onKeypad) * 0.29, noteHeight, ink));
            }
        }
    }
}

/// Real print is less even than rendered: pale clues, and specks, scratches and smudges on any cell.
void wear(synth::Scene& scene, synth::Dice& dice) {
    const float paling = dice.chance(0.5F) ? dice.between(0.1F, 0.5F) : 0;
    const float fading = dice.chance(0.3F) ? dice.between(0.4F, 1) : 1;
    for (QColor& ink : scene.style.cellInks) {
        ink = scene.style.digitInk;
        ink.setAlphaF(fading * (1 - dice.upTo(paling)));
    }
    for (int count = dice.chance(0.4F) ? dice.below(8) : 0; count > 0; --count) {
        const QPointF place{dice.between(0, 9), dice.between(0, 9)};
        const bool isScratch = dice.chance(0.5F);
        QPainterPath stain;
        stain.addEllipse({}, isScratch ? dice.between(0.3F, 2.5F) : dice.between(0.02F, 0.1F),
                         dice.between(0.015F, 0.06F));
        stain = QTransform::fromTranslate(place.x(), place.y()).rotate(dice.within(90)).map(stain);
        scene.style.scribbles.push_back({stain, QColor(30, 30, 30, dice.below(isScratch ? 90 : 200))});
    }
    for (int count = dice.chance(0.25F) ? 1 + dice.below(4) : 0; count > 0; --count) {
        const QPointF place{dice.between(0, 9), dice.between(0, 9)};
        for (int dab = 0; dab < 25; ++dab) {
            QPainterPath smudge;
            smudge.addEllipse(place + QPointF{dice.within(0.4F), dice.within(0.4F)},
                              dice.between(0.03F, 0.16F), dice.between(0.03F, 0.16F));
            scene.style.scribbles.push_back({smudge, QColor(30, 30, 40, dice.below(70))});
        }
    }
}

/// Rough or crumpled paper in a low light: many short shadows that run much the same way.
void roughen(synth::Scene& scene, synth::Dice& dice) {
    const float angle = dice.within(90);
    const float disorder = dice.between(10, 90);
    const int depth = 25 + dice.below(70);
    const float length = dice.between(0.1F, 0.5F);
    for (int count = 150 + dice.below(1200); count > 0; --count) {
        QPainterPath shadow;
        shadow.addEllipse({}, 0.03 + dice.upTo(length), 0.015 + dice.upTo(0.07F));
        const QPointF place{dice.between(0, 9), dice.between(0, 9)};
        shadow =
            QTransform::fromTranslate(place.x(), place.y()).rotate(angle + dice.within(disorder)).map(shadow);
        scene.style.scribbles.push_back({shadow, QColor(20, 20, 20, dice.below(depth))});
    }
}

} // namespace

std::vector<FilledPage> collectFilledPages(synth::FontSet fonts, std::uint64_t firstSeed, int count) {
    const std::vector<synth::Typeface> typefaces = synth::loadTypefaces(fonts);
    const std::vector<synth::Typeface> scripts = synth::loadScripts(fonts);
    std::vector<FilledPage> pages;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        synth::Dice dice(~seed);
        const float clueShare = dice.between(0.24F, 0.46F);
        puzzle::Board clues;
        Sorts sorts;
        for (const Cell cell : puzzle::kAllCells) {
            clues[cell] = dice.chance(clueShare) ? randomDigit(dice) : Digit();
            sorts[cell] = clues[cell].isBlank() ? Sort::other : Sort::print;
        }
        synth::Scene scene = trainingScene(seed, clues, typefaces, dice);
        if (dice.chance(0.72F)) {
            writeIn(scene, sorts, scripts, dice);
        } else if (dice.chance(0.45F)) {
            printMore(scene, sorts, typefaces, dice);
        }
        wear(scene, dice);
        if (dice.chance(0.08F)) {
            roughen(scene, dice);
        }
        FilledPage& page = pages.emplace_back(FilledPage{marksOf(scene, dice), {}});
        for (const scan::Mark& mark : page.marks.marks) {
            page.sorts.push_back(sorts[mark.cell]);
        }
    }
    return pages;
}

} // namespace sudokucam::train
