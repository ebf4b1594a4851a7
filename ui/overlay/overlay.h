#pragma once

#include "overlay/annotations.h"
#include "overlay/ink/colours.h"
#include "overlay/inset_layout.h"
#include "overlay/layers.h"
#include "scan/result.h"

#include <QImage>
#include <QRectF>
#include <map>
#include <opencv2/core/mat.hpp>

class QPainter;

namespace sudokucam::overlay {

/// How a scanned frame is to be shown.
struct Presentation {
    LayerSet layers = LayerSet::gridAndSolution();
    bool flipped = false; ///< Mirrored. The answer flips with the print; captions never do.
    /// The main puzzle's position, for placing insets. It ignores small movements, so that a shaking page
    /// does not make them change corners.
    std::optional<mesh::Mesh> keptClear{};
    Answers answers = Answers::all; ///< For the puzzles that `annotations` does not cover.
    std::optional<Annotations> annotations{};
    InkStyle ink = InkStyle::printed;
};

/// Extras for viewing a picture, which an ordinary snapshot does not have.
struct ViewOptions {
    QRectF room{};          ///< The area that may be painted on. By default it is the target.
    bool showsCues = false; ///< Outline unsolved grids and mark clashes while the Grid layer is off.
    std::map<scan::PuzzleId, double> flashes{}; ///< Opacities of the outlines of puzzles just solved.
    bool showsLegend = false;
    std::optional<Layer> enlarged{}; ///< The inset that fills the room.
};

/// Paints the frame and its layers, stretched over `target`. Lines and text are drawn at the painter's
/// resolution, not the frame's. A layer whose data the result lacks is left out. Insets go in the corners of
/// the room, and their positions are returned.
std::vector<PlacedInset> paintScan(QPainter& painter, const QRectF& target, const cv::Mat3b& frame,
                                   const scan::Result& result, const Presentation& presentation,
                                   const ViewOptions& options = {});

/// Like paintScan, into an image of the frame's size. Needs a QGuiApplication, but may run on any thread.
QImage renderScan(const cv::Mat3b& frame, const scan::Result& result, const Presentation& presentation);

} // namespace sudokucam::overlay
