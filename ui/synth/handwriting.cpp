#include "synth/handwriting.h"

#include <QLinearGradient>
#include <QTransform>

#include <cmath>

// The numbers in this file are the ranges that handwriting styles are sampled from.
namespace sudokucam::synth {
namespace {

QColor inkOf(WritingTool tool, RandomSource& random) {
    const auto level = [&](float low, float high) { return cvRound(random.between(low, high)); };
    const int grey = tool == WritingTool::pencil ? level(60, 140) : level(0, 60);
    switch (tool) {
    case WritingTool::bluePen:
        return {level(10, 70), level(15, 90), level(100, 210)};
    case WritingTool::redPen:
        return {level(130, 225), level(10, 70), level(15, 80)};
    default:
        return {grey, grey, grey + level(0, 14)};
    }
}

void jiggle(Skeleton& skeleton, float reach, RandomSource& random) {
    for (std::vector<QPointF>& stroke : skeleton) {
        for (QPointF& point : stroke) {
            point += QPointF{random.within(reach), random.within(0.7F * reach)};
        }
    }
}

/// Distorts a shape of about unit height by two random sine waves.
QPainterPath wobbled(QPainterPath path, float reach, RandomSource& random) {
    const cv::Point2f size = random.pointWithin(reach);
    const cv::Point2f phase = random.pointWithin(4);
    const cv::Point2f first = random.pointWithin(5);
    const cv::Point2f second = random.pointWithin(5);
    for (int index = 0; index < path.elementCount(); ++index) {
        const cv::Point2f at = cv::Point2d(path.elementAt(index).x, path.elementAt(index).y);
        path.setElementPositionAt(index, at.x + size.x * std::sin(first.dot(at) + phase.x),
                                  at.y + size.y * std::sin(second.dot(at) + phase.y));
    }
    return path;
}

} // namespace

Hand::Hand(std::uint64_t seed, WritingTool tool, std::span<const Typeface> scripts)
    : random_(seed), ink_(inkOf(tool, random_)) {
    if (!scripts.empty() && random_.chance(0.25F)) {
        script_ = &scripts[random_.below(scripts.size())];
    }
    for (int index = 0; index < puzzle::kClassicSide; ++index) {
        forms_[index] = writtenSkeleton(puzzle::Digit(index + 1), random_);
        jiggle(forms_[index], 0.1F, random_);
    }
    pressure_ = tool == WritingTool::pencil ? random_.between(0.45F, 1) : random_.between(0.85F, 1);
    sloppiness_ = random_.between(0.55F, 1.5F);
    height_ = random_.between(0.36F, 0.76F);
    aspect_ = random_.between(0.42F, 0.78F);
    slant_ = random_.between(-0.12F, 0.36F);
    lineWidth_ = 0.032F + random_.skewedUpTo(0.07F);
    offset_ = {random_.within(0.05F), random_.within(0.05F)};
    noteHeight_ = std::clamp(height_ * random_.between(0.32F, 0.68F), 0.17F, 0.4F);
    notesOnKeypad_ = random_.chance(0.2F);
}

Hand::Hand(std::uint64_t seed, WritingTool tool, const Writer& writer) : Hand(seed, tool) {
    writer_ = &writer;
    pressure_ *= tool == WritingTool::pencil ? random_.between(0.5F, 1) : 1;
    sloppiness_ = random_.between(0.3F, 1.4F);
    height_ = random_.between(0.34F, 0.86F);
    aspect_ = random_.between(0.72F, 1.12F);
    slant_ = random_.between(-0.15F, 0.22F);
    lineWidth_ = 0.014F + random_.skewedUpTo(tool == WritingTool::pencil ? 0.05F : 0.1F);
    noteHeight_ = std::clamp(height_ * random_.between(0.32F, 0.68F), 0.17F, 0.4F);
}

void Hand::setPen(const Pen& pen) {
    ink_ = pen.ink;
    lineWidth_ = pen.width;
    pressure_ = pen.pressure;
}

/// The pressure changes across a digit.
QBrush Hand::ink(QPointF centre, float pressure) {
    const QPointF reach{random_.within(0.3F), 0.3};
    QLinearGradient gradient(centre - reach, centre + reach);
    for (const double place : {0., 0.5, 1.}) {
        QColor colour = ink_;
        colour.setAlphaF(std::min(1.F, pressure * pressure_ * (1 - random_.skewedUpTo(0.4F))));
        gradient.setColorAt(place, colour);
    }
    return gradient;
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
    place.rotate(random_.within(7 * sloppiness_));
    place.shear(-slant_ - random_.within(0.14F * sloppiness_), 0);
    const float stretch = 1 + random_.within(0.2F * sloppiness_);
    place.scale(height * stretch * (script_ != nullptr ? 1 : aspect_), height);
    if (script_ != nullptr) {
        return place.map(wobbled(script_->outline(digit), 0.07F * sloppiness_, random_));
    }
    if (writer_ != nullptr) {
        const std::vector<QPainterPath>& samples = (*writer_)[digit.value() - 1];
        const QPainterPath& sample = samples[random_.below(samples.size())];
        const QPainterPath line = wobbled(sample, 0.04F * sloppiness_, random_);
        return inked(place.map(line), 1 + random_.within(0.25F * sloppiness_));
    }
    Skeleton skeleton =
        random_.chance(0.3F * sloppiness_) ? writtenSkeleton(digit, random_) : forms_[digit.value() - 1];
    jiggle(skeleton, 0.1F * sloppiness_, random_);
    const QPainterPath line = traceSkeleton(skeleton, random_.between(0.8F, 1));
    const QPainterPath bent = wobbled(line, 0.09F * sloppiness_, random_);
    return inked(place.map(bent), 1 + random_.within(0.25F * sloppiness_));
}

Scribble Hand::write(puzzle::Digit digit, puzzle::Cell cell) {
    const auto scatter = [&] { return sloppiness_ * (random_.within(0.05F) + random_.within(0.05F)); };
    const QPointF centre = middleOf(cell) + offset_ + QPointF{scatter(), scatter()};
    const double height = height_ * (1 + random_.within(0.14F * sloppiness_));
    return {shape(digit, centre, height), ink(centre)};
}

Scribble Hand::write(std::string_view text, puzzle::Cell cell) {
    const double height = std::min<double>(height_, text.size() > 1 ? 0.55 : 1);
    QPointF centre = middleOf(cell) + offset_ - QPointF(0.17, 0) * static_cast<double>(text.size() - 1);
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (const char symbol : text) {
        if (symbol >= '1' && symbol <= '9') {
            outline.addPath(shape(puzzle::Digit(symbol - '0'), centre, height));
        } else {
            Skeleton skeleton = writtenSkeleton(symbol, random_);
            jiggle(skeleton, 0.1F * sloppiness_, random_);
            QTransform place = QTransform::fromTranslate(centre.x(), centre.y());
            place.shear(-slant_, 0).scale(height * random_.between(0.5F, 0.8F), height);
            outline.addPath(
                inked(place.map(wobbled(traceSkeleton(skeleton, 0.9), 0.07F * sloppiness_, random_)), 1));
        }
        centre.rx() += 0.34;
    }
    return {outline, ink(middleOf(cell))};
}

Scribble Hand::rubOut(puzzle::Cell cell) {
    QPainterPath trace = write(random_.digit(), cell).outline;
    return {trace, ink(middleOf(cell), random_.between(0.04F, 0.22F))};
}

Scribble Hand::overwrite(puzzle::Digit digit, puzzle::Cell cell) {
    QPainterPath outline = write(digit, cell).outline;
    outline.addPath(outline.translated(QPointF{random_.within(0.04F), random_.within(0.04F)}));
    return {outline, ink(middleOf(cell), 1.5F)};
}

Scribble Hand::jotNotes(puzzle::DigitSet notes, puzzle::Cell cell) {
    const int perRow = std::min(notes.size(), noteHeight_ > 0.25F ? 3 : 4);
    const double step = std::min(0.75 * noteHeight_, 0.62 / std::max(1, perRow - 1));
    const double left = random_.chance(0.6F) || notes.size() == 1 ? -0.31 + random_.skewedUpTo(0.1F)
                                                                  : -step * (perRow - 1) / 2;
    const bool isAtTop = random_.chance(0.7F) || notes.size() == 1 || notes.size() > perRow;
    const double top = isAtTop ? noteHeight_ / 2 - 0.43 + random_.skewedUpTo(0.1F) : random_.within(0.25F);
    const double side = notes.size() == 1 && random_.chance(0.4F) ? -1 : 1;
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    int index = 0;
    for (const puzzle::Digit digit : notes.digits()) {
        const QPoint inRows(index % perRow, index / perRow);
        const QPoint onKeypad((digit.value() - 1) % 3 - 1, (digit.value() - 1) / 3 - 1);
        const QPointF place = notesOnKeypad_ ? QPointF(onKeypad) * 0.29
                                             : QPointF(side * (left + inRows.x() * step),
                                                       top + inRows.y() * 1.15 * noteHeight_);
        const QPointF jitter{random_.within(0.025F), random_.within(0.025F)};
        outline.addPath(shape(digit, middleOf(cell) + place + jitter, notesOnKeypad_ ? 0.2 : noteHeight_));
        ++index;
    }
    return {outline, ink(middleOf(cell))};
}

Scribble Hand::encircle(puzzle::Cell cell) {
    QPainterPath ring;
    const QRectF bounds = QRectF(-0.5, -0.5, 1, 1);
    const float start = random_.between(0, 360);
    ring.arcMoveTo(bounds, start);
    ring.arcTo(bounds, start, random_.between(300, 400));
    const QPointF centre = middleOf(cell) + offset_;
    QTransform place = QTransform::fromTranslate(centre.x(), centre.y());
    const float width = random_.between(0.68F, 0.95F);
    place.scale(width, std::min(1.F, std::max(width, height_ + 0.15F)));
    return {inked(place.map(wobbled(ring, 0.05F, random_)), 0.9), ink(centre)};
}

Scribble Hand::crossOut(puzzle::Cell cell, puzzle::Digit replacement) {
    Scribble mess = write(random_.digit(), cell);
    QPainterPath strokes;
    const int count = 1 + random_.below(8);
    for (int index = 0; index <= count; ++index) {
        const QPointF end =
            middleOf(cell) +
            QPointF{(index % 2 == 0 ? -1 : 1) * random_.between(0.15F, 0.35F), random_.within(0.32F)};
        index == 0 ? strokes.moveTo(end) : strokes.lineTo(end);
    }
    mess.outline.addPath(inked(strokes, 1));
    if (!replacement.isBlank()) {
        const QPointF middle = middleOf(cell);
        const double side = random_.chance(0.75F) ? 1 : -1;
        mess.outline = QTransform::fromTranslate(middle.x() - side * 0.18, middle.y())
                           .scale(0.7, 0.9)
                           .translate(-middle.x(), -middle.y())
                           .map(mess.outline);
        const QPointF beside(side * 0.25, random_.within(0.15F));
        mess.outline.addPath(shape(replacement, middle + beside, random_.between(0.38F, 0.55F)));
    }
    mess.outline.setFillRule(Qt::WindingFill);
    return mess;
}

} // namespace sudokucam::synth
