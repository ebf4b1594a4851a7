#pragma once

#include "page/reading.h"

namespace sudokucam::scan {

/// Pools the evidence on one grid as the weighted mean of its views' log-odds, so that the same doubtful
/// picture seen ten times is no surer. All readings must be upright, and from meshes on the same lines.
/// Copies are independent.
class Accumulator {
public:
    /// Adds another view of the same picture. A doubt in any one view carries over into the mean.
    void addView(const page::Reading& view);
    /// Adds a later frame. Old evidence decays, a cell whose ink has changed starts afresh, and a cell that
    /// is now hidden is remembered for a while.
    void addFrame(const page::Reading& frame);
    /// Adds one cell of a later frame.
    void addCell(puzzle::Cell cell, const page::CellOdds& odds, bool hasChanged);

    /// Only after something has been added.
    [[nodiscard]] const page::Reading& reading() const { return pooled_; }

private:
    struct CellWeight {
        float weight = 0;
        int framesHidden = 0;
    };

    void start(const page::Reading& first);
    /// `retention` is the share of the earlier weight that is kept.
    void pool(puzzle::Cell cell, const page::CellOdds& odds, float weight, float retention);
    void poolRules(const page::Reading& next, float weight, float retention);

    page::Reading pooled_;
    puzzle::PerCell<CellWeight> cellWeights_;
    float weight_ = 0; ///< The total for whole views, as opposed to single cells.
    int framesWithoutCages_ = 0;
};

/// A view's weight in the mean: the fewer cells it is likely to have misread, the higher.
float weightOf(const page::Reading& reading);

} // namespace sudokucam::scan
