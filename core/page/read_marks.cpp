#include "page/read_marks.h"

#include "digits/readers.h"
#include "page/likeness.h"
#include "page/symmetry.h"
#include "page/thresholds.h"
#include "page/weighing.h"

#include <algorithm>

namespace sudokucam::page {
namespace {

using digits::Opinion;
using digits::Reader;
using puzzle::Cell;

Opinion consult(Reader reader, const digits::Glyph& glyph) {
    const digits::Models& models = digits::builtInModels();
    switch (reader) {
    case Reader::zones:
        return digits::readZones(glyph, models);
    case Reader::network:
        return digits::readNetwork(glyph, models);
    case Reader::shapes:
        return digits::readShapes(glyph, models);
    case Reader::automatic:
        break;
    }
    return digits::readZonesThenNetwork(glyph, models);
}

void compareLikelyClues(const PageInk& marks, const PrintStyle& style, const std::vector<InkOdds>& sortings,
                        std::vector<Opinion>& opinions) {
    std::vector<std::size_t> indices;
    std::vector<const digits::Glyph*> glyphs;
    std::vector<Opinion> chosen;
    for (std::size_t index = 0; index < opinions.size(); ++index) {
        if (plainOddsOf(marks.marks[index].glyph, style) > 0 &&
            sortings[index].oddsOf(InkKind::handwriting) < 0) {
            indices.push_back(index);
            glyphs.push_back(&marks.marks[index].glyph);
            chosen.push_back(opinions[index]);
        }
    }
    compareGlyphs(glyphs, chosen);
    for (std::size_t index = 0; index < indices.size(); ++index) {
        opinions[indices[index]] = chosen[index];
    }
}

bool showsEveryClue(const FrontView& view, const Reading& reading) {
    return std::ranges::all_of(view.visibility.cells(), [&](Cell cell) {
        return view.visibility[cell] == Visibility::clear &&
               (reading.evidence[cell].value().likeliest() != digits::Evidence::kEmpty ||
                (view.isPlain[cell] && !reading.inked[cell]));
    });
}

} // namespace

Reading readMarks(const FrontView& view, const PageInk& marks, Reader reader) {
    std::vector<Opinion> opinions;
    opinions.reserve(marks.marks.size());
    for (const Mark& mark : marks.marks) {
        opinions.push_back(consult(reader, mark.glyph));
    }
    const digits::Models& models = digits::builtInModels();
    std::vector<InkOdds> sortings = InkSorter(marks, opinions, models.strokes).sort(models.sorter);
    Reading reading;
    for (std::size_t index = 0; index < sortings.size(); ++index) {
        reading.mayBeWritten[marks.marks[index].cell] =
            sortings[index][InkKind::print] - sortings[index][InkKind::handwriting] <
            kThresholds.ink.surelyPrint;
    }
    weighSymmetry(view, marks, sortings);
    const PrintStyle style = printStyleOf(marks, opinions, sortings);
    compareLikelyClues(marks, style, sortings, opinions);
    reading.diagonalsMarked = marks.diagonalsMarked;
    reading.legibleDigits = style.count;
    reading.digitHeight = style.height;
    reading.sharpness = style.sharpness;
    std::fill(reading.handwriting.begin(), reading.handwriting.end(), -kLongestOdds);
    for (const Cell cell : reading.isClear.cells()) {
        reading.isClear[cell] = view.visibility[cell] == Visibility::clear;
        if (view.visibility[cell] <= Visibility::faded) {
            reading.evidence[cell] = weighBareCell(marks.contrast[cell], style);
        }
    }
    for (std::size_t index = 0; index < opinions.size(); ++index) {
        const Mark& mark = marks.marks[index];
        const bool isClear = view.visibility[mark.cell] <= Visibility::faded;
        const digits::Evidence evidence =
            weighMark(mark.glyph, opinions[index], style, view.visibility[mark.cell], sortings[index]);
        if (isClear || evidence.likeliest() != digits::Evidence::kEmpty) {
            reading.evidence[mark.cell] = evidence;
        }
        reading.handwriting[mark.cell] = sortings[index].oddsOf(InkKind::handwriting);
        // Where every cell is printed, the lighter weight passes for the noise: only its shape tells.
        const bool isTall = isTallEnough(mark.glyph, style);
        reading.wellFormed[mark.cell] = isTall && opinions[index].strangeness < 1;
        reading.inked[mark.cell] =
            reading.wellFormed[mark.cell] ||
            (isTall &&
             mark.glyph.contrast > kThresholds.ink.inkedShare * style.contrast + marks.noiseContrast / 2);
    }
    reading.isUnobscured = showsEveryClue(view, reading);
    return reading;
}

} // namespace sudokucam::page
