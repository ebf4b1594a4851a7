#pragma once

#include "digits/evidence.h"
#include "digits/glyph.h"
#include "digits/network.h"
#include "digits/reader_choice.h"
#include "digits/shapes.h"
#include "digits/templates.h"

namespace sudokucam::digits {

struct Models {
    Templates zones;
    Network network; ///< Takes a standardised patch.
    ShapeModel shapes;
};

/// The models in resources/models, which are compiled in.
const Models& builtInModels();

/// What a reader makes of an upright glyph.
struct Opinion {
    DigitCosts costs{};
    /// How unlike any printed digit the glyph is: one true digit in a hundred is above 1.
    float strangeness = 0;
};

/// Reader::automatic means the zones reader.
Opinion read(const Glyph& glyph, Reader reader, const Models& models = builtInModels());

} // namespace sudokucam::digits
