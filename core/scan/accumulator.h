#pragma once

#include "page/reading.h"

namespace sudokucam::scan {

/// The one body of evidence on a grid. It holds the weighted mean of the log-odds that its views gave, so the
/// same doubtful picture seen ten times is no surer. Readings are upright, and all along the same lines.
/// Copies are independent.
class Accumulator {
public:
    /// Another view of the same picture. What one of them doubts stays in doubt.
    void addView(const page::Reading& view);
    /// A later frame. What is old fades, a cell whose ink has changed starts afresh, and one that is hidden
    /// now is remembered for a while.
    void addFrame(const page::Reading& frame);
    /// One cell of a later frame.
    void addLook(puzzle::Cell cell, const page::CellOdds& odds, bool hasChanged);

    /// Only after something has been added.
    [[nodiscard]] const page::Reading& reading() const { return pooled_; }

private:
    struct Share {
        float weight = 0;
        int framesHidden = 0;
    };

    void start(const page::Reading& first);
    /// `memory` is the share of the earlier weight that is left.
    void pool(puzzle::Cell cell, const page::CellOdds& odds, float weight, float memory);
    void poolRules(const page::Reading& next, float weight, float memory);

    page::Reading pooled_;
    puzzle::PerCell<Share> shares_;
    float weight_ = 0; ///< Of the whole views.
    int framesWithoutCages_ = 0;
};

/// How much a view counts: the fewer cells it is likely to have misread, the more.
float weightOf(const page::Reading& reading);

} // namespace sudokucam::scan
