#include "filled_pages.h"

#include "specimens.h"
#include "synth/handwriting.h"

// The numbers in this file are the shares of pages and cells that get each treatment.
namespace sudokucam::train {
namespace {

using page::InkKind;
using puzzle::Cell;
using puzzle::Digit;
using Sorts = puzzle::PerCell<InkKind>;

Digit randomDigit(synth::Draws& draws) {
    return Digit(1 + draws.below(puzzle::kClassicSide));
}

synth::Scribble typeset(const synth::Scene& scene, const synth::Typeface& typeface, Digit digit,
                        QPointF centre, double height, const QColor& ink) {
    QTransform place;
    place.translate(centre.x() + scene.style.digitOffset.x(), centre.y() + scene.style.digitOffset.y());
    place.scale(height * scene.style.digitStretch, height);
    return {place.map(typeface.outline(digit)), ink};
}

void writeIn(synth::Scene& scene, Sorts& sorts, std::span<const synth::Typeface> scripts,
             synth::Draws& draws) {
    using enum synth::Implement;
    const auto implement = std::array{bluePen, blackPen, blackPen, blackPen, redPen, pencil}[draws.below(6)];
    synth::Hand hand(draws.below(INT_MAX), implement, scripts);
    // The first few digits are the hardest, with no others to compare them with.
    const float written = draws.chance(0.45F) ? draws.between(0.015F, 0.06F)
                                              : (draws.chance(0.45F) ? 1 : draws.between(0.06F, 0.9F));
    const float noted = draws.chance(0.25F) ? draws.between(0.05F, 0.7F) : 0;
    for (const Cell cell : sorts.cells()) {
        if (sorts[cell] == InkKind::other && draws.chance(written)) {
            sorts[cell] = InkKind::handwriting;
            scene.style.scribbles.push_back(draws.chance(0.04F) ? hand.crossOut(cell)
                                                                : hand.write(randomDigit(draws), cell));
        }
        if (sorts[cell] != InkKind::print &&
            draws.chance(sorts[cell] == InkKind::other ? noted : noted / 4)) {
            scene.style.scribbles.push_back(hand.jotNotes(cell));
        }
    }
}

/// Yesterday's answer, or a game on a screen: more print, in another weight or colour, and typeset notes.
void printMore(synth::Scene& scene, Sorts& sorts, std::span<const synth::Typeface> typefaces,
               synth::Draws& draws) {
    const synth::Typeface& second =
        draws.chance(0.5F) ? scene.style.typeface : typefaces[draws.below(typefaces.size())];
    const int grey = draws.below(150);
    const QColor ink = draws.chance(0.3F) ? QColor{draws.below(200), draws.below(130), draws.below(230)}
                                          : QColor(grey, grey, grey);
    const double height = scene.style.digitHeight * (draws.chance(0.7F) ? 1 : draws.between(0.8F, 1));
    const float noteHeight = draws.between(0.17F, 0.27F);
    const float filled = draws.chance(0.55F) ? 1 : draws.upTo(0.5F);
    const float noted = draws.chance(0.8F) ? draws.between(0.1F, 1) : 0;
    const float notesInCell = draws.between(0.15F, 0.45F);
    for (const Cell cell : sorts.cells()) {
        const QPointF centre(cell.column() + 0.5, cell.row() + 0.5);
        if (sorts[cell] == InkKind::other && draws.chance(filled)) {
            sorts[cell] = InkKind::print;
            scene.style.scribbles.push_back(typeset(scene, second, randomDigit(draws), centre, height, ink));
        }
        const bool hasNotes = sorts[cell] == InkKind::other && draws.chance(noted);
        for (int slot = 0; hasNotes && slot < puzzle::kClassicSide; ++slot) {
            if (const QPoint onKeypad(slot % 3 - 1, slot / 3 - 1); draws.chance(notesInCell)) {
                scene.style.scribbles.push_back(typeset(scene, second, Digit(slot + 1),
                                                        centre + QPointF(onKeypad) * 0.29, noteHeight, ink));
            }
        }
    }
}

/// Real print is less even than rendered: pale clues, and specks, scratches and smudges on any cell.
void wear(synth::Scene& scene, synth::Draws& draws) {
    const float paling = draws.chance(0.5F) ? draws.between(0.1F, 0.5F) : 0;
    const float fading = draws.chance(0.3F) ? draws.between(0.4F, 1) : 1;
    for (QColor& ink : scene.style.cellInks) {
        ink = scene.style.digitInk;
        ink.setAlphaF(fading * (1 - draws.upTo(paling)));
    }
    for (int count = draws.chance(0.4F) ? draws.below(8) : 0; count > 0; --count) {
        const QPointF place{draws.between(0, 9), draws.between(0, 9)};
        const bool isScratch = draws.chance(0.5F);
        QPainterPath stain;
        stain.addEllipse({}, isScratch ? draws.between(0.3F, 2.5F) : draws.between(0.02F, 0.1F),
                         draws.between(0.015F, 0.06F));
        stain = QTransform::fromTranslate(place.x(), place.y()).rotate(draws.within(90)).map(stain);
        scene.style.scribbles.push_back({stain, QColor(30, 30, 30, draws.below(isScratch ? 90 : 200))});
    }
    for (int count = draws.chance(0.25F) ? 1 + draws.below(4) : 0; count > 0; --count) {
        const QPointF place{draws.between(0, 9), draws.between(0, 9)};
        for (int dab = 0; dab < 25; ++dab) {
            QPainterPath smudge;
            smudge.addEllipse(place + QPointF{draws.within(0.4F), draws.within(0.4F)},
                              draws.between(0.03F, 0.16F), draws.between(0.03F, 0.16F));
            scene.style.scribbles.push_back({smudge, QColor(30, 30, 40, draws.below(70))});
        }
    }
}

/// Rough or crumpled paper in a low light: many short shadows that run much the same way.
void roughen(synth::Scene& scene, synth::Draws& draws) {
    const float angle = draws.within(90);
    const float disorder = draws.between(10, 90);
    const int depth = 25 + draws.below(70);
    const float length = draws.between(0.1F, 0.5F);
    for (int count = 150 + draws.below(1200); count > 0; --count) {
        QPainterPath shadow;
        shadow.addEllipse({}, 0.03 + draws.upTo(length), 0.015 + draws.upTo(0.07F));
        const QPointF place{draws.between(0, 9), draws.between(0, 9)};
        shadow = QTransform::fromTranslate(place.x(), place.y())
                     .rotate(angle + draws.within(disorder))
                     .map(shadow);
        scene.style.scribbles.push_back({shadow, QColor(20, 20, 20, draws.below(depth))});
    }
}

} // namespace

std::vector<FilledPage> collectFilledPages(synth::FontSet fonts, std::uint64_t firstSeed, int count) {
    const std::vector<synth::Typeface> typefaces = synth::loadTypefaces(fonts);
    const std::vector<synth::Typeface> scripts = synth::loadScripts(fonts);
    std::vector<FilledPage> pages;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        synth::Draws draws(~seed);
        const float clueShare = draws.between(0.24F, 0.46F);
        puzzle::Board clues;
        Sorts sorts;
        for (const Cell cell : clues.cells()) {
            clues[cell] = draws.chance(clueShare) ? randomDigit(draws) : Digit();
            sorts[cell] = clues[cell].isBlank() ? InkKind::other : InkKind::print;
        }
        synth::Scene scene = trainingScene(seed, clues, typefaces, draws);
        if (draws.chance(0.72F)) {
            writeIn(scene, sorts, scripts, draws);
        } else if (draws.chance(0.45F)) {
            printMore(scene, sorts, typefaces, draws);
        }
        wear(scene, draws);
        if (draws.chance(0.08F)) {
            roughen(scene, draws);
        }
        FilledPage& page = pages.emplace_back(FilledPage{marksOf(scene, draws), {}});
        for (const page::Mark& mark : page.marks.marks) {
            page.sorts.push_back(sorts[mark.cell]);
        }
    }
    return pages;
}

} // namespace sudokucam::train
