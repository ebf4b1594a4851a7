#pragma once

#include "page/cell_odds.h"
#include "synth/handwriting.h"
#include "synth/scene.h"

namespace sudokucam::train {

/// What a page truly holds in one cell. Where a value is kNoLabel, nothing is to be learnt from it.
struct CellLabel {
    static constexpr std::int8_t kNoLabel = -1;

    std::int8_t kind = 0;          ///< A page::Kind.
    std::int8_t symbol = kNoLabel; ///< See digits::symbolFor.
    std::int8_t isWritten = kNoLabel;
    std::array<std::int8_t, 2> isWall{kNoLabel, kNoLabel}; ///< To its right, and below it.
    std::array<std::int8_t, 2> isCageBorder{kNoLabel, kNoLabel};
    std::int8_t hasSum = 0;
    std::int8_t hasSign = 0; ///< Of a rule that is not known.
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

/// What pages are made of.
struct Materials {
    std::vector<synth::Typeface> typefaces; ///< The invented ones last.
    std::vector<synth::Typeface> scripts;
    std::vector<synth::Typeface> foreign; ///< Of letters, other numerals and shapes.
    std::vector<synth::Writer> writers;
};

/// Random digits under random rules: in print, written on, copied out by hand or on a screen. It has at most
/// nine cells a side, but may have a larger grid's symbols. The same for the same seed.
LabelledPage drawPage(std::uint64_t seed, const Materials& materials);

std::vector<synth::Typeface> foreignTypefaces();

} // namespace sudokucam::train
