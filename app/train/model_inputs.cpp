#include "train/model_inputs.h"

#include "digits/fine_print.h"
#include "digits/planes.h"
#include "digits/shapes.h"
#include "digits/vectors.h"
#include "digits/zones.h"
#include "page/page_glyphs.h"

#include <opencv2/core.hpp>

namespace sudokucam::train {

ModelInputs modelInputsOf(const cv::Mat3b& photo) {
    using puzzle::Cell;
    const std::array clues{Cell(0, 0), Cell(0, 2), Cell(0, 3), Cell(0, 5), Cell(0, 6)};
    mesh::LocatedGrid located;
    located.mesh =
        mesh::Mesh::fromCorners({{{21, 153}, {247, 32}, {367, 250}, {158, 386}}}, mesh::kUsualCells);
    const mesh::Pyramid pyramid(photo);
    ModelInputs inputs;
    inputs.front = mesh::rectifySmoothly(photo, located.mesh, digits::kPageSampling);
    for (const auto closeUpOf : {digits::closeUpOfSum, digits::closeUpOfNotes, digits::closeUpOfEntry}) {
        inputs.closeUps.push_back(closeUpOf(pyramid, located.mesh, {}));
    }
    const page::PageGlyphs glyphs = page::findGlyphs(page::viewFromFront(pyramid, located), clues);
    for (const Cell cell : clues) {
        const digits::Patch& patch = glyphs.byCell[cell].value().patch;
        std::vector<float> row;
        std::ranges::copy(digits::zoneFeatures(patch), std::back_inserter(row));
        std::ranges::copy(digits::shapeFeatures(patch), std::back_inserter(row));
        std::ranges::copy(digits::standardised(patch), std::back_inserter(row));
        inputs.glyphs.push_back(cv::Mat(row).reshape(1, 1));
    }
    return inputs;
}

} // namespace sudokucam::train
