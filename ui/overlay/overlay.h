#pragma once

#include "overlay/guidance.h"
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
    bool flipped = false; ///< Left for right. The answer flips with the print; captions never do.
    /// Where insets take the main puzzle to be. Holding it still through a shake keeps them in their corners.
    std::optional<mesh::Mesh> keptClear{};
    Answers answers = Answers::all; ///< Of the puzzles that have no guidance.
    std::optional<Guidance> guidance{};
    InkStyle ink = InkStyle::printed;
};

/// What the window adds to a picture, and a snapshot does not have.
struct Aids {
    QRectF room{};          ///< All that may be painted on. By default it is the target.
    bool showsCues = false; ///< Without the Grid layer: outlines of what has no answer, and clashes.
    std::map<scan::PuzzleId, double> flashes{}; ///< Opacities of the outlines of puzzles just solved.
    bool showsLegend = false;
    std::optional<Layer> enlarged{}; ///< An inset.
};

/// Paints the frame and its layers, stretched over `target`. Lines and text are drawn at the painter's
/// resolution, not the frame's. A layer whose data the result lacks is left out. Insets go in the corners
/// of the room. Returns where.
std::vector<PlacedInset> paintScan(QPainter& painter, const QRectF& target, const cv::Mat3b& frame,
                                   const scan::Result& result, const Presentation& presentation,
                                   const Aids& aids = {});

/// The same at the frame's own size. Needs a QGuiApplication; any thread will do.
QImage renderScan(const cv::Mat3b& frame, const scan::Result& result, const Presentation& presentation);

} // namespace sudokucam::overlay
