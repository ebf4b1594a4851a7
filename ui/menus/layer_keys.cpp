#include "menus/layer_keys.h"

#include <QCoreApplication>

namespace sudokucam::menus {
namespace {

struct LayerText {
    Q_DECLARE_TR_FUNCTIONS(LayerText)
};

} // namespace

LayerKey keyOf(overlay::Layer layer) {
    using overlay::Layer;
    switch (layer) {
    case Layer::blackPixels:
        return {Qt::Key_B, LayerText::tr("What the threshold takes for ink")};
    case Layer::whitePixels:
        return {Qt::Key_W, LayerText::tr("What the threshold takes for paper")};
    case Layer::rotation:
        return {Qt::Key_R, LayerText::tr("The directions in which the grid's lines run")};
    case Layer::houghSpace:
        return {Qt::Key_V, LayerText::tr("The votes for lines, by angle and distance")};
    case Layer::whiteBorder:
        return {Qt::Key_E, LayerText::tr("The blank paper that surrounds a grid")};
    case Layer::detectedLines:
        return {Qt::Key_L, LayerText::tr("The lines found, and which of them form the grid")};
    case Layer::cellComponents:
        return {Qt::Key_C,
                LayerText::tr("The patches of paper that may be cells, and which of them fit a lattice")};
    case Layer::rectifiedGrid:
        return {Qt::Key_F, LayerText::tr("The main puzzle from the front, as it is read")};
    case Layer::grid:
        return {Qt::Key_G, LayerText::tr("The grid as it lies on the page")};
    case Layer::digitBlobs:
        return {Qt::Key_D, LayerText::tr("The ink that is taken for digits")};
    case Layer::ocrDigits:
        return {Qt::Key_O, LayerText::tr("Each digit as read, with its confidence")};
    case Layer::zoneDensities:
        return {Qt::Key_Z, LayerText::tr("The ink in each digit's 5 × 5 zones")};
    case Layer::cellKinds:
        return {Qt::Key_K, LayerText::tr("What each cell is taken to hold, and at what odds")};
    case Layer::walls:
        return {Qt::Key_J, LayerText::tr("The lines that part boxes, or a jigsaw's pieces")};
    case Layer::cages:
        return {Qt::Key_U, LayerText::tr("A killer's cages and their sums, as read")};
    case Layer::solution:
        return {Qt::Key_S, LayerText::tr("The missing digits")};
    case Layer::candidates:
        return {Qt::Key_P, LayerText::tr("Pencil marks: the digits that each empty cell can still hold")};
    case Layer::stageTimings:
        return {Qt::Key_T, LayerText::tr("The time that each stage took")};
    }
    return {};
}

} // namespace sudokucam::menus
