#pragma once

#include "digits/readers.h"

#include <span>

namespace sudokucam::page {

/// The clues of one grid share a typeface, so they are templates for each other. A glyph loses evidence for a
/// digit whose other examples look different, and a glyph with a twin is no stain, however odd its design.
void compareGlyphs(std::span<const digits::Glyph* const> glyphs, std::span<digits::Opinion> opinions);

} // namespace sudokucam::page
