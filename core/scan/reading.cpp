#include "scan/reading.h"

#include "digits/readers.h"
#include "grid/statistics.h"
#include "scan/likeness.h"
#include "scan/symmetry.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::scan {
namespace {

using digits::Opinion;
using puzzle::Cell;

constexpr float kLegibleStrangeness = 1.5F;
constexpr float kLegibleContrast = 0.5F; // of a well-inked digit's
constexpr float kLeastHeight = 0.25F;    // cells
constexpr float kEvenInk = 0.38F;        // of the clues' contrast: as likely show-through as a faint clue
constexpr float kEvenHeight = 0.58F;     // of the clues' height: between pencil marks and old-style figures
constexpr float kEvenOffset = 0.22F;     // cells from where the clues sit
constexpr float kOddsPerOffset = 130;
constexpr float kInkedShare = 0.2F; // of the clues' contrast
constexpr float kOddsPerLogInk = 20;
constexpr float kOddsPerLogHeight = 45;
constexpr float kOddsPerStrangeness = 5;
constexpr float kLongestOdds = 30;
constexpr float kPerfectStrangeness = 0.55F;
constexpr float kPerfectFit = 0.07F; // cells
constexpr float kPerfectOdds = 7;
constexpr float kUsualStrangeness = 1.2F;
constexpr float kUsualSideways = 0.06F; // cells
constexpr float kStainOdds = 1.3F;

constexpr float kSurelyPrint = 2.5F; // nats against handwriting
constexpr int kCrowded = 70;         // cells with a digit, printed or written
constexpr float kObscuredOdds = 4;
constexpr float kObscuredTrust = 0.4F;

/// What the grid's clues have in common.
struct PrintStyle {
    float contrast = 0;
    float height = 0;
    cv::Point2f centre{0.5F, 0.5F};
    float sharpness = 0;
    int count = 0;
};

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

cv::Point2f centreOf(const digits::Glyph& glyph) {
    return (glyph.bounds.tl() + glyph.bounds.br()) / 2;
}

/// That of a well-inked clue, which pen may far exceed.
float printContrast(const Marks& marks, const std::vector<Sorting>& sortings) {
    std::vector<float> contrasts;
    for (std::size_t index = 0; index < sortings.size(); ++index) {
        if (sortings[index].oddsOf(Sort::print) > 0) {
            contrasts.push_back(marks.marks[index].glyph.contrast);
        }
    }
    return contrasts.empty() ? marks.strongContrast
                             : std::min(marks.strongContrast, grid::quantile(contrasts, 0.8));
}

PrintStyle printStyleOf(const Marks& marks, const std::vector<Opinion>& opinions,
                        const std::vector<Sorting>& sortings) {
    const float strongContrast = printContrast(marks, sortings);
    std::vector<float> contrasts;
    std::vector<float> heights;
    std::vector<float> sharpnesses;
    std::vector<float> xs;
    std::vector<float> ys;
    for (std::size_t index = 0; index < opinions.size(); ++index) {
        const digits::Glyph& glyph = marks.marks[index].glyph;
        if (opinions[index].strangeness < kLegibleStrangeness && glyph.bounds.height > kLeastHeight &&
            glyph.contrast > kLegibleContrast * strongContrast &&
            sortings[index].oddsOf(Sort::handwriting) < 0) {
            contrasts.push_back(glyph.contrast);
            heights.push_back(glyph.bounds.height);
            sharpnesses.push_back(glyph.sharpness);
            xs.push_back(centreOf(glyph).x);
            ys.push_back(centreOf(glyph).y);
        }
    }
    if (contrasts.empty()) {
        return {std::max(strongContrast, 0.2F), 0.55F};
    }
    return {grid::median(contrasts),
            grid::median(heights),
            {grid::median(xs), grid::median(ys)},
            grid::median(sharpnesses),
            static_cast<int>(heights.size())};
}

float logOdds(float measure, float even, float steepness) {
    return std::clamp(steepness * std::log(std::max(measure, 1e-3F) / even), -kLongestOdds, kLongestOdds);
}

/// The odds that a cell holds a clue, from the darkness of its ink alone.
float inkOdds(float contrast, const PrintStyle& style, float noise) {
    noise = std::min(noise, style.contrast / 3);
    return logOdds((contrast - noise) / (style.contrast - noise), kEvenInk, kOddsPerLogInk);
}

/// The same from the mark's darkness, size and place, whatever its shape.
float plainOddsOf(const digits::Glyph& glyph, const PrintStyle& style, float noise) {
    // Hairlines break in a poor picture, but a cluster of pencil marks has no large piece at all.
    const float height = std::min(glyph.bounds.height, 1.15F * glyph.body.height);
    const auto offset = static_cast<float>(cv::norm(centreOf(glyph) - style.centre));
    return std::min({inkOdds(glyph.contrast, style, noise),
                     logOdds(height / style.height, kEvenHeight, kOddsPerLogHeight),
                     (kEvenOffset - offset) * kOddsPerOffset});
}

/// Of just the right shape, size and place.
bool isPerfect(const digits::Glyph& glyph, const Opinion& opinion, const PrintStyle& style) {
    return opinion.strangeness < kPerfectStrangeness &&
           std::abs(glyph.body.height - style.height) < kPerfectFit &&
           cv::norm(centreOf(glyph) - style.centre) < kPerfectFit;
}

digits::Evidence weigh(const digits::Glyph& glyph, Opinion opinion, const PrintStyle& style, float noise,
                       Visibility visibility, const Sorting& sorting) {
    // A perfect mark is a clue even if faint. Show-through is mirrored, which only a 1 or an 8 survives.
    const int digit = digits::likeliestDigit(opinion.costs);
    const bool isFlawless = isPerfect(glyph, opinion, style);
    const float plainOdds =
        plainOddsOf(glyph, style, noise) + (isFlawless && digit != 1 && digit != 8 ? kPerfectOdds : 0);
    // A strange glyph may be a stain or a damaged digit: it proves neither an empty cell nor any one clue.
    const float excess = std::max(0.F, opinion.strangeness - kUsualStrangeness);
    float odds =
        std::max(plainOdds - kOddsPerStrangeness * excess * excess, std::min(plainOdds - 2, kStainOdds));
    odds = std::min(odds, sorting.oddsOf(Sort::print));
    // Type is centred across its cell, so a glyph that is not has lost a side or gained a blot.
    const float lopsided = std::max(0.F, std::abs(centreOf(glyph).x - style.centre.x) / kUsualSideways - 1);
    float trust = 1 / (1 + excess + lopsided);
    // What is left of a half-covered digit can pass for another, so no answer may rest on one.
    if (visibility != Visibility::clear && !(isFlawless && visibility == Visibility::faded)) {
        odds = std::min(odds, kObscuredOdds);
        trust *= kObscuredTrust;
    }
    for (float& cost : opinion.costs) {
        cost *= trust;
    }
    return {odds, digits::normalised(opinion.costs)};
}

void compareLikelyClues(const Marks& marks, const PrintStyle& style, float noise,
                        const std::vector<Sorting>& sortings, std::vector<Opinion>& opinions) {
    std::vector<std::size_t> indices;
    std::vector<const digits::Glyph*> glyphs;
    std::vector<Opinion> chosen;
    for (std::size_t index = 0; index < opinions.size(); ++index) {
        if (plainOddsOf(marks.marks[index].glyph, style, noise) > 0 &&
            sortings[index].oddsOf(Sort::handwriting) < 0) {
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

/// A grid that is written in full has no bare cell to measure it in.
float noiseOf(const Marks& marks, const std::vector<Sorting>& sortings) {
    const auto count = [&](Sort sort) {
        return std::count_if(sortings.begin(), sortings.end(),
                             [sort](const Sorting& sorting) { return sorting.oddsOf(sort) > 0; });
    };
    const auto written = count(Sort::handwriting);
    return written > puzzle::kSide && written + count(Sort::print) >= kCrowded ? 0 : marks.noiseContrast;
}

bool showsEveryClue(const Sheet& sheet, const Reading& reading) {
    return std::all_of(puzzle::kAllCells.begin(), puzzle::kAllCells.end(), [&](Cell cell) {
        return sheet.visibility[cell] == Visibility::clear &&
               (reading.evidence[cell].value().likeliest() != digits::Evidence::kEmpty ||
                (sheet.isPlain[cell] && !reading.inked[cell]));
    });
}

} // namespace

Reading readMarks(const Sheet& sheet, const Marks& marks, Reader reader) {
    std::vector<Opinion> opinions;
    opinions.reserve(marks.marks.size());
    for (const Mark& mark : marks.marks) {
        opinions.push_back(consult(reader, mark.glyph));
    }
    const digits::Models& models = digits::builtInModels();
    std::vector<Sorting> sortings = Lineup(marks, opinions, models.strokes).sort(models.sorter);
    Reading reading;
    for (std::size_t index = 0; index < sortings.size(); ++index) {
        reading.mayBeWritten[marks.marks[index].cell] =
            sortings[index][Sort::print] - sortings[index][Sort::handwriting] < kSurelyPrint;
    }
    weighSymmetry(sheet, marks, sortings);
    const PrintStyle style = printStyleOf(marks, opinions, sortings);
    const float noise = noiseOf(marks, sortings);
    compareLikelyClues(marks, style, noise, sortings, opinions);
    reading.diagonalsMarked = marks.diagonalsMarked;
    reading.legibleDigits = style.count;
    reading.digitHeight = style.height;
    reading.sharpness = style.sharpness;
    std::fill(reading.handwriting.begin(), reading.handwriting.end(), -kLongestOdds);
    const digits::DigitCosts anyDigit = digits::normalised({});
    for (const Cell cell : puzzle::kAllCells) {

        if (sheet.visibility[cell] <= Visibility::faded) {
            const float odds = inkOdds(marks.contrast[cell], style, noise);
            reading.evidence[cell] = digits::Evidence(std::min(odds, -kLongestOdds / 2), anyDigit);
        }
    }
    for (std::size_t index = 0; index < opinions.size(); ++index) {
        const Mark& mark = marks.marks[index];
        const bool isClear = sheet.visibility[mark.cell] <= Visibility::faded;
        const digits::Evidence evidence =
            weigh(mark.glyph, opinions[index], style, noise, sheet.visibility[mark.cell], sortings[index]);
        if (isClear || evidence.likeliest() != digits::Evidence::kEmpty) {
            reading.evidence[mark.cell] = evidence;
        }
        reading.handwriting[mark.cell] = sortings[index].oddsOf(Sort::handwriting);
        // Where every cell is printed, the lighter weight passes for the noise: only its shape tells.
        const bool isTall = mark.glyph.bounds.height > kEvenHeight * style.height;
        reading.wellFormed[mark.cell] = isTall && opinions[index].strangeness < 1;
        reading.inked[mark.cell] =
            reading.wellFormed[mark.cell] ||
            (isTall && mark.glyph.contrast > kInkedShare * style.contrast + marks.noiseContrast / 2);
    }

    reading.isUnobscured = showsEveryClue(sheet, reading);
    return reading;
}

} // namespace sudokucam::scan
