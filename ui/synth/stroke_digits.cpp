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

/// A repeated point makes a sharp turn.
QStringList writtenForms(int digit) {
    switch (digit) {
    case 1:
        return {"5,0 5,5 5,10",         "6,0 5,5 4.5,10",   "0,5 4,3 7,0 7,0 7,5 6.5,10",
                "2,2.5 6,0 6,0 5.5,10", "0,8 6,0 6,0 8,10", "2,2 5,0 5,0 5,10|1,10 9,10"};
    case 2:
        return {"1,2.5 2,0 9,0 8,5 0,10 0,10 5,9.3 10,10", "1,2 4,-0.5 9,1 7,7 2,11 -1,8 4,7 10,10",
                "0.5,0.7 9,0 9,0 0.5,9.7 0.5,9.7 10,9.5", "0,3 3,-1 9,1 5,7 0,10 0,10 5,8 8,10 11,9",
                "2,1 7,-0.5 8,4 -1,9 3,10 11,9"};
    case 3:
        return {"1,1.5 5,-1 10,2 3,4.7 3,4.7 11,5 9,10 3,10.5 0,8.5",
                "1,0.3 9,0 9,0 3,4.3 3,4.3 11,4.5 8,10 0,10", "2,0.5 10,0 7,4 3,5 10,5.5 8,9.5 0,10",
                "0,1 8,-0.5 8,3 4,4.5 4,4.5 10,5 10,9 2,10"};
    case 4:
        return {"2,0 0.5,6 0.5,6 10,5.5|8,0 7.5,10", "6,0 0,7 0,7 10.5,7|7,4 7,10.5",
                "7,10 7.5,0 7.5,0 0,6.5 0,6.5 10.5,6.3", "1,0 -0.5,6 7,6 8.5,0 8.5,0 7.5,10",
                "4,0 -1,6.5 4,6 10,5|8,2 6,10"};
    case 5:
        return {"2,0.3 1,4.5 1,4.5 8,3 11,8 5,10.7 0,9|2,0.3 10,0", "10,0 2,0.5 1,4 10,4.5 9,10 0,10",
                "2,0.5 1.5,4.5 9,4 8,10 0,9.5|3,1.2 11,0", "9,0 1.5,0.5 1.5,0.5 1,5 1,5 10,4 9,10 1,10"};
    case 6:
        return {"8,0 2,2 -1,9 6,10.7 11,6.5 5,4.5 1,8", "6,0 0,6 1,10 10,10 10,5 3,6 4,10",
                "9,1 5,-1 0,4 1,10 9,10 9,5 0,6", "4,0 0,7 3,10.5 10,8 8,5 2,8"};
    case 7:
        return {"0,0.5 9.5,0 9.5,0 6,5 4,10", "0,0.5 9,0 9,0 4.5,10|2,5.3 10.5,5",
                "0.5,3 1,0.3 1,0.3 9,0 9,0 7,10", "0,1 4,1 9,0 9,0 5,10|1.5,6 11,4.5",
                "0,1 9,-0.5 8,4 5.5,10"};
    case 8:
        return {"8,1 4,-1 -1,2.5 10,7 7,10.5 -1,9.5 4,4.5 10,1",
                "5,0 0,0.5 1,4.5 9,4.5 9,0 5,0|5,4.5 -0.5,5.5 0.5,10 10,10 9.5,5 5,4.5",
                "9,2 7,-0.5 0,0.5 2,4 10,7 7,10.5 0,9.5 2,5.5 9,2", "7,0 0,1 7,6 6,10.5 0,9 5,4 11,0"};
    default:
        return {"9,1 4,-1 -1,3 3,6 9,2 9,0.5 9,0.5 8,10",
                "9,1.5 5,-1 -1,2 2,5.5 9,3 9,1 9,1 10,9 4,10.5 0,8.5", "8,0.5 1,0 0,5 7,4.5 9,0.5 9,0.5 4,10",
                "8,4 0,5.5 0,0 10,0 9,7 3,10"};
    }
}

/// Handwritten forms of 0, and of A to G.
QStringList zeroAndLetterForms(char symbol) {
    switch (symbol) {
    case 'A':
        return {"0,10 5,0 5,0 10,10|2,6.5 8.5,6.2", "0.5,10 1,2 5,-1.5 9,2 9.5,10|0,6 10,5.5"};
    case 'B':
        return {"1,0 1,10|1,0.3 9,-0.5 9,4.5 2,4.8 2,4.8 11,4.5 11,10.5 0,10",
                "1,1 1,10|-1,1.5 8,-1 9,3 3,5 3,5 12,6 8,10.5 2,9.5"};
    case 'C':
        return {"9,1.5 6,-1 -1,2 -1,9 6,11 10,8", "8,0 0,2 -0.5,10 10,9.5"};
    case 'D':
        return {"1,0 1,10|0,0 11,0.5 11,9.5 0,10", "2,1 1.5,10|-1,0.5 10,0 11,8 0,10.3"};
    case 'E':
        return {"9,0 1,0 1,0 1,10 1,10 10,10|1,5 7.5,4.8", "1.5,0 0,10 10,9.5|1,0.3 10,0|1,5 8,4.5"};
    case 'F':
        return {"1,0 1,10|1,0 10,0|1,5 8,4.7", "10,0 1.5,0.3 1.5,0.3 1,10|0,5.3 7.5,5"};
    case 'G':
        return {"9,1 5,-1 -1,3 0,10.5 9,10 9.5,5.5 9.5,5.5 5,5.7",
                "8,0 0,1.5 -0.5,10.5 8,9 8.5,5.5|4.5,5.7 10,5.3|8.5,5.5 8.5,10.5"};
    default:
        return {"5,0 -1,1 -1,10 10,10.5 10.5,0 4,0.3", "6,0.5 1,-0.5 -0.5,9 6,11 11,6 8,0 3,1"};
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

Skeleton printedSkeleton(puzzle::Digit digit, RandomSource& random) {
    const QStringList forms = printedForms(digit.value());
    return parseForm(forms[random.below(forms.size())], digit.value() == 9);
}

Skeleton writtenSkeleton(puzzle::Digit digit, RandomSource& random) {
    const QStringList forms = writtenForms(digit.value());
    return parseForm(forms[random.below(forms.size())], false);
}

Skeleton writtenSkeleton(char symbol, RandomSource& random) {
    const QStringList forms = zeroAndLetterForms(symbol);
    return parseForm(forms[random.below(forms.size())], false);
}

QPainterPath traceSkeleton(const Skeleton& skeleton, double roundness) {
    QPainterPath path;
    for (const std::vector<QPointF>& points : skeleton) {
        path.moveTo(points.front());
        for (std::size_t index = 1; index + 1 < points.size(); ++index) {
            // Neighbouring bends each round half of the segment between them. An end segment has only one
            // bend.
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
