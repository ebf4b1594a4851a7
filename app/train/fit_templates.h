#pragma once

#include "digits/shapes.h"
#include "digits/templates.h"
#include "examples.h"

/// The classes are the digits 1 to 9. The same examples give the same model.
namespace sudokucam::train {

/// Clusters each digit's training examples by k-means, and calibrates the costs on the other examples.
digits::Templates fitTemplates(const Examples& training, const Examples& calibration, int perDigit);

/// The examples hold unweighted shape features.
digits::ShapeModel fitShapeModel(const Examples& training, const Examples& calibration, int perDigit);

} // namespace sudokucam::train
