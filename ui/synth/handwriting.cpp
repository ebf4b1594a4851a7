#include "synth/handwriting.h"

#include <QTransform>

#include <cmath>

// The numbers in this file are the ranges that hands are drawn from.
namespace sudokucam::synth {
namespace {

QColor inkOf(Implement implement, Draws& draws) {
    const auto level = [&](float low, float high) { return cvRound(draws.between(low, high)); };
    const int grey = implement == Implement::pencil ? level(60, 140) : level(0, 60);
    switch (implement) {
    case Implement::bluePen:
        return {level(10, 70), level(15, 90), level(100, 210)};
    case Implement::redPen:
        return {level(130, 225), level(10, 70), level(15, 80)};
    default:
        return {grey, grey, grey + level(0, 14)};
    }
}

void jiggle(Skeleton& skeleton, float reach, Draws& draws) {
    for (std::vector<QPointF>& stroke : skeleton) {
        for (QPointF& point : stroke) {
            point += QPointF{draws.within(reach), draws.within(0.7F * reach)};
        }
    }
}

/// Bends a shape about one high along two random waves.
QPainterPath wobbled(QPainterPath path, float reach, Draws& draws) {
    const cv::Point2f size = draws.pointWithin(reach);
    const cv::Point2f phase = draws.pointWithin(4);
    const cv::Point2f first = draws.pointWithin(5);
    const cv::Point2f second = draws.pointWithin(5);
    for (int index = 0; index < path.elementCount(); ++index) {
        const cv::Point2f at = cv::Point2d(path.elementAt(index).x, path.elementAt(index).y);
        path.setElementPositionAt(index, at.x + size.x * std::sin(first.dot(at) + phase.x),
                                  at.y + size.y * std::sin(second.dot(at) + phase.y));
    }
    return path;
}

QPointF middleOf(puzzle::Cell cell) {
    return {cell.column() + 0.5, cell.row() + 0.5};
}

} // namespace

Hand::Hand(std::uint64_t seed, Implement implement, std::span<const Typeface> scripts)
    : draws_(seed), ink_(inkOf(implement, draws_)) {
    if (!scripts.empty() && draws_.chance(0.25F)) {
        script_ = &scripts[draws_.below(scripts.size())];
    }
    for (int index = 0; index < puzzle::kClassicSide; ++index) {
        forms_[index] = writtenSkeleton(puzzle::Digit(index + 1), draws_);
        jiggle(forms_[index], 0.1F, draws_);
    }
    pressure_ = implement == Implement::pencil ? draws_.between(0.45F, 1) : draws_.between(0.85F, 1);
    sloppiness_ = draws_.between(0.55F, 1.5F);
    height_ = draws_.between(0.36F, 0.76F);
    aspect_ = draws_.between(0.42F, 0.78F);
    slant_ = draws_.between(-0.12F, 0.36F);
    lineWidth_ = 0.032F + draws_.upTo(0.07F);
    offset_ = {draws_.within(0.05F), draws_.within(0.05F)};
}

QColor Hand::ink() {
    QColor colour = ink_;
    colour.setAlphaF(pressure_ * (1 - draws_.upTo(0.3F)));
    return colour;
}

puzzle::Digit Hand::anyDigit() {
    return puzzle::Digit(1 + draws_.below(puzzle::kClassicSide));
}

QPainterPath Hand::inked(const QPainterPath& line, double width) const {
    QPainterPathStroker pen;
    pen.setWidth(width * lineWidth_);
    pen.setCapStyle(Qt::RoundCap);
    pen.setJoinStyle(Qt::RoundJoin);
    pen.setCurveThreshold(0.01);
    return pen.createStroke(line);
}

QPainterPath Hand::shape(puzzle::Digit digit, QPointF centre, double height) {
    QTransform place;
    place.translate(centre.x(), centre.y());
    place.rotate(draws_.within(7 * sloppiness_));
    place.shear(-slant_ - draws_.within(0.14F * sloppiness_), 0);
    const float stretch = 1 + draws_.within(0.2F * sloppiness_);
    place.scale(height * stretch * (script_ != nullptr ? 1 : aspect_), height);
    if (script_ != nullptr) {
        return place.map(wobbled(script_->outline(digit), 0.07F * sloppiness_, draws_));
    }
    Skeleton skeleton =
        draws_.chance(0.3F * sloppiness_) ? writtenSkeleton(digit, draws_) : forms_[digit.value() - 1];
    jiggle(skeleton, 0.1F * sloppiness_, draws_);
    const QPainterPath line = traceSkeleton(skeleton, draws_.between(0.8F, 1));
    return inked(place.map(wobbled(line, 0.09F * sloppiness_, draws_)),
                 1 + draws_.within(0.25F * sloppiness_));
}

Scribble Hand::write(puzzle::Digit digit, puzzle::Cell cell) {
    const auto scatter = [&] { return sloppiness_ * (draws_.within(0.05F) + draws_.within(0.05F)); };
    const QPointF centre = middleOf(cell) + offset_ + QPointF{scatter(), scatter()};
    const double height = height_ * (1 + draws_.within(0.14F * sloppiness_));
    return {shape(digit, centre, height), ink()};
}

Scribble Hand::jotNotes(puzzle::Cell cell) {
    const double height = draws_.between(0.17F, 0.33F);
    const int count = 1 + draws_.below(4);
    const bool isInARow = draws_.chance(0.6F);
    const double row = draws_.chance(0.6F) ? height / 2 - 0.42 : draws_.within(0.25F);
    QPainterPath notes;
    notes.setFillRule(Qt::WindingFill);
    for (int index = 0; index < count; ++index) {
        const int slot = draws_.below(puzzle::kClassicSide);
        const QPoint onKeypad(slot % 3 - 1, slot / 3 - 1);
        const QPointF place =
            isInARow ? QPointF(-0.3 + index * std::min(0.8 * height, 0.62 / std::max(1, count - 1)), row)
                     : QPointF(onKeypad) * 0.29;
        notes.addPath(shape(anyDigit(), middleOf(cell) + place, isInARow ? height : 0.2));
    }
    return {notes, ink()};
}

Scribble Hand::crossOut(puzzle::Cell cell) {
    Scribble mess = write(anyDigit(), cell);
    QPainterPath strokes;
    const int count = 1 + draws_.below(6);
    for (int index = 0; index <= count; ++index) {
        const QPointF end = middleOf(cell) + QPointF{(index % 2 == 0 ? -1 : 1) * draws_.between(0.15F, 0.35F),
                                                     draws_.within(0.32F)};
        index == 0 ? strokes.moveTo(end) : strokes.lineTo(end);
    }
    mess.outline.addPath(inked(strokes, 1));
    if (draws_.chance(0.5F)) {
        mess.outline.addPath(shape(anyDigit(), middleOf(cell) + QPointF(0.28, draws_.within(0.2F)), 0.4));
    }
    mess.outline.setFillRule(Qt::WindingFill);
    return mess;
}

} // namespace sudokucam::synth
