#pragma once

#include "page/cell_odds.h"
#include "synth/handwriting.h"
#include "synth/scene.h"

namespace sudokucam::train {

/// The training labels of one cell. A field that is kNoLabel is left out of the loss.
struct CellLabel {
    static constexpr std::int8_t kNoLabel = -1;

    std::int8_t kind = 0;          ///< A page::Kind.
    std::int8_t symbol = kNoLabel; ///< See digits::symbolFor.
    std::int8_t isWritten = kNoLabel;
    std::array<std::int8_t, 2> isWall{kNoLabel, kNoLabel}; ///< To its right, and below it.
    std::array<std::int8_t, 2> isCageBorder{kNoLabel, kNoLabel};
    std::int8_t hasSum = 0;
    std::int8_t hasSign = 0; ///< A sign of a rule that the scanner does not know.
};

struct LabelledPage {
    synth::Scene scene;
    puzzle::PerCell<CellLabel> labels;
    puzzle::Candidates notes;
    bool isScreen = false;
    bool isDigital = false; ///< A file or a screenshot, which no camera has seen.
    bool marksDiagonals = false;
    bool marksWindows = false;
};

/// The fonts and handwriting samples that pages are rendered with.
struct Materials {
    std::vector<synth::Typeface> typefaces; ///< The invented ones last.
    std::vector<synth::Typeface> scripts;
    std::vector<synth::Typeface> foreign; ///< Letters, other numerals and shapes in place of digits.
    std::vector<synth::Writer> writers;
};

/// A page of random digits under random rules: in print, written on, copied out by hand or on a screen. It
/// has at most nine cells a side, but may have a larger grid's symbols. The seed determines the page.
LabelledPage drawPage(std::uint64_t seed, const Materials& materials);

} // namespace sudokucam::train
