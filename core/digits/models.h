#pragma once

#include "digits/network.h"
#include "digits/shapes.h"
#include "digits/templates.h"

namespace sudokucam::digits {

struct Models {
    Templates zones;
    Network network; ///< Takes a standardised patch.
    ShapeModel shapes;
    Network strokes; ///< Tells print from handwriting by a standardised patch.
    Network sorter;  ///< The same by how a mark compares with the others of its grid.
};

/// Those in resources/models, compiled in.
const Models& builtInModels();

} // namespace sudokucam::digits
