#pragma once

#include "page/sorting.h"
#include "synth/typeface.h"

namespace sudokucam::train {

/// The marks that the scanner finds on one rendered photo, and what each truly is.
struct FilledPage {
    page::PageInk marks;
    std::vector<page::InkKind> sorts;
};

/// Pages from untouched to written in full, and some with two kinds of print. The same for the same seeds.
std::vector<FilledPage> collectFilledPages(synth::FontSet fonts, std::uint64_t firstSeed, int count);

} // namespace sudokucam::train
