#pragma once

#include "digits/network.h"
#include "digits/shapes.h"
#include "digits/templates.h"

namespace sudokucam::digits {

struct Models {
    Templates zones;
    Network network; ///< Takes a standardised patch.
    ShapeModel shapes;
};

/// Those in resources/models, compiled in.
const Models& builtInModels();

} // namespace sudokucam::digits
