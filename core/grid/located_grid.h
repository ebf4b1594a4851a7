#pragma once

#include "grid/mesh.h"
#include "grid/pyramid.h"
#include "grid/ruling.h"

namespace sudokucam::grid {

/// A mesh that lies on the lines of a 9x9 grid. Which way up it is, only the digits can tell.
struct LocatedGrid {
    Mesh mesh;
    Polarity linePolarity = Polarity::darkOnLight;
    Ruling ruling;
};

} // namespace sudokucam::grid
