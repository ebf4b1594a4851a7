#include "synth/stroke_digits.h"

#include <QStringList>

namespace sudokucam::synth {
namespace {

/// Points are "x,y" from 0 to 10, and a bar begins a new stroke. A 9 is a 6 upside down.
QStringList printedForms(int digit) {
    switch (digit) {
    case 1:
        return {"5,0 5,10", "1.5,2.5 6,0|6,0 6,10", "2,1.5 6,0|6,0 6,10", "1,2 5,0|5,0 5,10|0.5,10 9.5,10"};
    case 2:
        return {"0.5,2.5 0.5,0 9.5,0 9.5,4.5 0,10|0,10 10,10", "0,2.5 0,0 10,0 10,4.8 0,6.5 0,10|0,10 10,10"};
    case 3:
        return {"0.5,2 0.5,0 9.5,0 9.5,4.7 4,4.7|4,4.7 10,4.7 10,10 0,10 0,7.7",
                "0.5,0.6 3,0 9.5,0 9.5,4.7 3,4.7|3,4.7 10,4.7 10,10 3,10 0,9.4",
                "0.5,0 9.5,0|9.5,0 4,4|4,4 10,4 10,10 0,10 0,8"};
    case 4:
        return {"7.5,10 7.5,0|7.5,0 0,7|0,7 10.5,7", "4.5,0 0,7.6|0,7.6 10.5,7.6|7.5,4.3 7.5,10",
                "5.5,0 0,7.2|0,7.2 10.5,7.2|7.8,3.5 7.8,10", "1.5,0 0.3,6.7|0.3,6.7 10,6.7|7.8,1 7.8,10"};
    case 5:
        return {"9,0 1,0|1,0 0.5,4.6|0.5,4.6 3,3.7 10,3.7 10,10 0,10 0,8",
                "9,0 1,0|1,0 1,4|1,4 10,4 10,10 3,10 0,9.5"};
    case 7:
        return {"0,0 10,0|10,0 3,10", "0,2 0,0|0,0 10,0|10,0 3.5,10", "0,0 10,0|10,0 4.5,5 3.5,10"};
    case 8:
        return {"5,0 9.4,0 9.4,4.7 0.6,4.7 0.6,0 5,0|5,4.7 10,4.7 10,10 0,10 0,4.7 5,4.7"};
    default:
        return {"9.5,2.2 9.5,0 0,0 0,10 10,10 10,4 0,4 0,7", "6.5,0 0,5.5 0,10 10,10 10,4 3,4 1,5",
                "8.5,0 0,0.3 0,10 10,10 10,4 0,4 0,7"};
    }
}

Skeleton parseForm(const QString& form, bool upsideDown) {
    Skeleton skeleton;
    for (const QString& stroke : form.split('|')) {
        std::vector<QPointF>& points = skeleton.emplace_back();
        for (const QString& point : stroke.split(' ')) {
            const QPointF place(point.section(',', 0, 0).toDouble() / 10 - 0.5,
                                point.section(',', 1).toDouble() / 10 - 0.5);
            points.push_back(upsideDown ? -place : place);
        }
    }
    return skeleton;
}

} // namespace

Skeleton printedSkeleton(puzzle::Digit digit, Dice& dice) {
    const QStringList forms = printedForms(digit.value());
    return parseForm(forms[dice.below(forms.size())], digit.value() == 9);
}

QPainterPath traceSkeleton(const Skeleton& skeleton, double roundness) {
    QPainterPath path;
    for (const std::vector<QPointF>& points : skeleton) {
        path.moveTo(points.front());
        for (std::size_t index = 1; index + 1 < points.size(); ++index) {
            // A leg is shared with the next bend, unless the stroke ends there.
            const QPointF bend = points[index];
            path.lineTo(bend + (points[index - 1] - bend) * roundness * (index == 1 ? 1 : 0.5));
            path.quadTo(bend, bend + (points[index + 1] - bend) * roundness *
                                         (index + 2 == points.size() ? 1 : 0.5));
        }
        path.lineTo(points.back());
    }
    return path;
}

} // namespace sudokucam::synth
