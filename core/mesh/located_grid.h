#pragma once

#include "mesh/mesh.h"
#include "mesh/pyramid.h"
#include "mesh/ruling.h"

namespace sudokucam::mesh {

/// A mesh that lies on the lines of a grid. It may be rotated or mirrored, which only the digits can reveal.
struct LocatedGrid {
    Mesh mesh;
    Polarity linePolarity = Polarity::darkOnLight;
    Ruling ruling;
};

} // namespace sudokucam::mesh
