#include "scan/fusion.h"

#include "digits/cell_ink.h"
#include "scan/thresholds.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace sudokucam::scan {
namespace {

using page::Visibility;
using puzzle::Cell;

/// How much darker each cell's middle is than the ring around it.
float middleDarkness(const cv::Mat1b& front, Cell cell) {
    const cv::Mat1b pixels = front(page::cellPixels(cell));
    return static_cast<float>(cv::mean(pixels(cv::Rect(5, 5, 22, 22)))[0] -
                              cv::mean(pixels(cv::Rect(10, 8, 12, 16)))[0]);
}

/// By pixels, as the digits may be past reading in either view.
bool looksUnchanged(const page::FrontView& a, const page::FrontView& b) {
    cv::Mat1f first;
    cv::Mat1f second;
    for (const Cell cell : a.visibility.cells()) {
        if (a.visibility[cell] == Visibility::clear && b.visibility[cell] == Visibility::clear) {
            first.push_back(middleDarkness(a.front, cell));
            second.push_back(middleDarkness(b.front, cell));
        }
    }
    if (first.empty()) {
        return false;
    }
    first -= cv::mean(first)[0];
    second -= cv::mean(second)[0];
    return first.dot(second) > kThresholds.fusion.unchanged * cv::norm(first) * cv::norm(second);
}

} // namespace

float weightOfFrame(float sharpness) {
    return std::pow(sharpness, 4.F) + 1e-12F;
}

void Fusion::add(const page::FrontView& view, const std::optional<page::FoundCages>& cages, float sharpness) {
    const float frameWeight = weightOfFrame(sharpness);
    cv::Mat1f fresh;
    view.front.convertTo(fresh, CV_32F);
    if (frames_ > 0 && !looksUnchanged(mean_, view)) {
        *this = {};
    }
    if (frames_ == 0) {
        mean_ = page::FrontView(view.side());
        weights_ = puzzle::PerCell<float>(view.side());
        staleness_ = puzzle::PerCell<int>(view.side());
    }
    addCages(cages, frameWeight);
    for (const Cell cell : view.visibility.cells()) {
        const Visibility now = view.visibility[cell];
        Visibility& known = mean_.visibility[cell];
        const bool isWorse =
            frames_ > 0 && now > known && ++staleness_[cell] <= kThresholds.fusion.longestHidden;
        const float kept = frames_ == 0 || now != known ? 0 : kThresholds.fusion.memory * weights_[cell];
        cv::Mat1f pixels = fresh(page::cellPixels(cell));
        if (isWorse) {
            exact_(page::cellPixels(cell)).copyTo(pixels);
            continue;
        }
        weights_[cell] = kept + frameWeight;
        if (kept > 0) {
            cv::accumulateWeighted(exact_(page::cellPixels(cell)), pixels, kept / weights_[cell]);
        }
        mean_.ink[cell] += (view.ink[cell] - mean_.ink[cell]) * (frameWeight / weights_[cell]);
        known = now;
        staleness_[cell] = 0;
        mean_.paper[cell] = view.paper[cell];
        mean_.tint[cell] = view.tint[cell];
        mean_.isPlain[cell] = view.isPlain[cell];
    }
    exact_ = fresh;
    mean_.front.release();
    exact_.convertTo(mean_.front, CV_8U);
    ++frames_;
}

void Fusion::addCages(const std::optional<page::FoundCages>& cages, float frameWeight) {
    cageWeight_ *= kThresholds.fusion.memory;
    if (cages && cages_ && cages->turn == cages_->turn) {
        cageWeight_ += frameWeight;
        cages_->odds.blendIn(cages->odds, frameWeight / cageWeight_);
    } else if (cages) {
        cages_ = cages;
        cageWeight_ = frameWeight;
    }
    framesWithoutCages_ = cages ? 0 : framesWithoutCages_ + 1;
    if (framesWithoutCages_ > kThresholds.fusion.longestWithoutCages) {
        cages_.reset();
    }
}

void Fusion::turn(digits::Turn turn) {
    // Their odds are of the upright page already.
    if (cages_ && cages_->turn == turn) {
        cages_->turn = {};
    } else {
        cages_.reset();
    }
    if (frames_ > 0) {
        mean_ = page::upright(mean_, turn);
        exact_.release();
        mean_.front.convertTo(exact_, CV_32F);
        weights_ = turn.upright(weights_, weights_.side());
        staleness_ = turn.upright(staleness_, staleness_.side());
    }
}

} // namespace sudokucam::scan
