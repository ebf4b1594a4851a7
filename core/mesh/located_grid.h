#pragma once

#include "mesh/mesh.h"
#include "mesh/pyramid.h"
#include "mesh/ruling.h"

namespace sudokucam::mesh {

/// A mesh that lies on the lines of a grid. Which way up it is, only the digits can tell.
struct LocatedGrid {
    Mesh mesh;
    Polarity linePolarity = Polarity::darkOnLight;
    Ruling ruling;
};

} // namespace sudokucam::mesh
