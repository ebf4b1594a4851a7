#include "page/rule_marks.h"

#include "digits/cell_ink.h"
#include "mesh/rectify.h"
#include "mesh/statistics.h"
#include "page/thresholds.h"

#include <opencv2/imgproc.hpp>

namespace sudokucam::page {
namespace {

using digits::kCellPixels;
using puzzle::Cell;
using puzzle::kClassicSide;

constexpr auto kLeast = kThresholds.ruleMarks;

float leastInk(const PageInk& marks, float share = kLeast.inkShare) {
    return std::max(share * marks.strongContrast, kLeast.aboveNoise * marks.noiseContrast) +
           kThresholds.ink.faintestMark;
}

/// Tells two grounds apart.
class Shades {
public:
    explicit Shades(const FrontView& view) : view_(view) {
        for (const bool isDown : {false, true}) {
            std::array<std::vector<float>, 3> steps;
            forEachStep(isDown, [&](Cell from, Cell to) {
                for (int channel = 0; channel < 3; ++channel) {
                    steps[channel].push_back(view.tint[to][channel] - view.tint[from][channel]);
                }
            });
            slopes_[isDown ? 1 : 0] = {mesh::median(steps[0]), mesh::median(steps[1]),
                                       mesh::median(steps[2])};
        }
    }

    /// To the next cell along or down, less the slope that uneven light gives to the whole page.
    [[nodiscard]] cv::Vec3f step(Cell from, Cell to) const {
        return view_.tint[to] - view_.tint[from] - slopes_[to.row() - from.row()];
    }

    [[nodiscard]] bool areApart(Cell from, Cell to) const { return distance(from, to) > kLeast.shade; }

private:
    void forEachStep(bool isDown, const auto& visit) const {
        for (const Cell cell : view_.tint.cells()) {
            if ((isDown ? cell.row() : cell.column()) > 0) {
                visit(isDown ? Cell(cell.row() - 1, cell.column()) : Cell(cell.row(), cell.column() - 1),
                      cell);
            }
        }
    }

    [[nodiscard]] float distance(Cell from, Cell to) const {
        return colourDistance(view_.tint[from], view_.tint[from] + step(from, to));
    }

    const FrontView& view_;
    std::array<cv::Vec3f, 2> slopes_; ///< Along and down.
};

/// Whether nearly every clue lies on another ground than the open cell to its left.
bool areCluesShaded(const Shades& shades, const Reading& reading) {
    int alike = 0;
    int apart = 0;
    for (const Cell cell : reading.odds.cells()) {
        const Cell left(cell.row(), std::max(0, cell.column() - 1));
        if (reading.holds(cell, Kind::clue) && !reading.holds(left, Kind::clue)) {
            ++(shades.areApart(left, cell) ? apart : alike);
        }
    }
    return apart > 4 * alike;
}

/// The rows, or the columns, in which the ground changes and changes back. A shadow's edge goes one way.
int countShadedLines(const Shades& shades, const Reading& reading, bool hasShadedClues, bool areRows) {
    const auto cellAt = [&](int line, int place) { return areRows ? Cell(line, place) : Cell(place, line); };
    const auto isStep = [&](int line, int place) {
        const Cell from = cellAt(line, place - 1);
        const Cell to = cellAt(line, place);
        return shades.areApart(from, to) &&
               !(hasShadedClues && reading.holds(from, Kind::clue) != reading.holds(to, Kind::clue));
    };
    int count = 0;
    for (int line = 0; line < kClassicSide; ++line) {
        std::vector<cv::Vec3f> steps;
        bool turnsBack = false;
        for (int place = 1; place < kClassicSide; ++place) {
            const int band = line / 3 * 3;
            const bool isOfBox = mesh::isThickLine(place, kClassicSide) &&
                                 (hasShadedClues || (isStep(band, place) && isStep(band + 1, place) &&
                                                     isStep(band + 2, place)));
            if (isStep(line, place) && !isOfBox) {
                const cv::Vec3f step = shades.step(cellAt(line, place - 1), cellAt(line, place));
                turnsBack |= std::ranges::any_of(
                    steps, [&](const cv::Vec3f& earlier) { return earlier.dot(step) < 0; });
                steps.push_back(step);
            }
        }
        count += static_cast<int>(turnsBack);
    }
    return count;
}

/// Takes away what is common to a whole row of pixels, or to its neighbours: the lines.
void clearRows(const cv::Mat1b& ink, cv::Mat1b& rest) {
    cv::Mat1b levels(ink.rows, 1);
    for (int y = 0; y < ink.rows; ++y) {
        levels(y) = mesh::median(std::vector<uchar>(ink[y], ink[y] + ink.cols));
    }
    cv::dilate(levels, levels, cv::Mat());
    rest = cv::min(rest, cv::Mat1b(ink - cv::repeat(levels, 1, ink.cols)));
}

/// Cells without a digit that have ink all the same. Notes explain it unless it touches a line.
int countCellsWithSigns(const Inspection& inspection) {
    const cv::Mat1b ink = digits::measureInk(inspection.view.front);
    cv::Mat1b turned = ink.t();
    clearRows(turned.clone(), turned);
    cv::Mat1b rest = turned.t();
    clearRows(ink, rest);
    const cv::Mat1b isInk = rest > 255 * leastInk(inspection.marks);
    int count = 0;
    for (const Cell cell : inspection.reading.odds.cells()) {
        const auto holds = [&](Kind kind) { return inspection.reading.holds(cell, kind); };
        const bool isEntry = holds(Kind::entry) &&
                             digits::lead(inspection.reading.odds[cell].value().costs) > kLeast.legibleLead;
        if (holds(Kind::clue) || isEntry ||
            (inspection.reading.diagonalsMarked && cell.isOnDiagonal(kClassicSide))) {
            continue;
        }
        const cv::Mat1b pixels = isInk(cellPixels(cell));
        const cv::Rect inner(3, 3, kCellPixels - 6, kCellPixels - 6);
        const int explained = holds(Kind::notes) ? cv::countNonZero(pixels(inner)) : 0;
        count += static_cast<int>(cv::countNonZero(pixels) - explained >= kLeast.signPixels);
    }
    return count;
}

/// Ink beside most of the cells of one side, with gaps between. Running text has none at those places.
bool hasNumbersOutside(const PageInk& marks, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh) {
    constexpr int kPitch = 20;
    cv::Mat1b page = mesh::rectify(pyramid, mesh, {kPitch, kPitch}, mesh::Polarity::darkOnLight);
    const auto isInked = [&](int middle, int width) {
        double darkest = 0;
        double lightest = 0;
        cv::minMaxLoc(page(cv::Rect(middle - width / 2, kPitch / 4, width, kPitch / 2)), &darkest, &lightest);
        return lightest - darkest > leastInk(marks) * lightest;
    };
    for (int side = 0; side < 4; ++side) {
        int numbers = 0;
        for (int place = kPitch; place <= kClassicSide * kPitch; place += kPitch) {
            numbers += static_cast<int>(isInked(place + kPitch / 2, kPitch / 2) && !isInked(place, 2) &&
                                        !isInked(place + kPitch, 2));
        }
        if (numbers >= kLeast.numbers) {
            return true;
        }
        cv::rotate(page, page, cv::ROTATE_90_CLOCKWISE);
    }
    return false;
}

/// Whether the line at the left of a cell has a small sign astride its middle. A wall or a cage's outline
/// would go on to the line's ends, and a digit or a note into its cell.
bool hasSignAtLeft(const cv::Mat1b& ink, cv::Point corner, float least) {
    constexpr std::array kNear{1, 2, 3}; // pixels from the line
    constexpr int kBeyond = 6;           // the same
    constexpr std::array kEnds{3, 4, 5}; // pixels from either corner
    constexpr int kMiddle = 10;          // the same
    const auto bulges = [&](int along, bool isRight) {
        const auto inkAt = [&](int y, int out) -> int {
            return ink(corner + cv::Point(isRight ? out : -1 - out, y));
        };
        return std::ranges::any_of(kNear, [&](int out) {
            int around = inkAt(along, kBeyond);
            for (const int end : kEnds) {
                around = std::max({around, inkAt(end, out), inkAt(kCellPixels - 1 - end, out)});
            }
            return inkAt(along, out) - around > least;
        });
    };
    for (int along = kMiddle; along < kCellPixels - kMiddle; ++along) {
        if (bulges(along, false) && bulges(along, true)) {
            return true;
        }
    }
    return false;
}

/// `slope` is 1 for a falling stroke and -1 for a rising one.
bool hasStrokeThrough(const cv::Mat1b& ink, cv::Point corner, int slope, float least) {
    const auto inkAt = [&](int x, int y) {
        const cv::Point at = corner + cv::Point(x, y);
        return (ink(at.y - 1, at.x - 1) + ink(at.y - 1, at.x) + ink(at.y, at.x - 1) + ink(at)) / 4;
    };
    return std::ranges::all_of(std::array{-7, -4, 4, 7}, [&](int step) {
        return inkAt(step, slope * step) - inkAt(step, -slope * step) > least;
    });
}

int countMarksAcrossLines(const Inspection& inspection) {
    const float least = 255 * leastInk(inspection.marks, kLeast.paleShare);
    const cv::Mat1b ink = digits::measureInk(inspection.view.front);
    const cv::Mat1b turned = ink.t();
    const int side = inspection.view.side();
    int count = 0;
    for (const puzzle::Cell cell : puzzle::cellsOfSquare(side)) {
        const cv::Point corner = cellPixels(cell).tl();
        if (cell.column() > 0) {
            count += static_cast<int>(hasSignAtLeft(ink, corner, least)) +
                     static_cast<int>(hasSignAtLeft(turned, corner, least));
        }
        // The two diagonals are a rule that is known.
        if (cell.column() > 0 && cell.row() > 0) {
            count += static_cast<int>(
                (cell.row() != cell.column() && hasStrokeThrough(ink, corner, 1, least)) ||
                (cell.row() + cell.column() != side && hasStrokeThrough(ink, corner, -1, least)));
        }
    }
    return count;
}

} // namespace

bool hasMarksAcrossLines(const Inspection& inspection) {
    return countMarksAcrossLines(inspection) >= kLeast.acrossLines;
}

bool showsUnknownRule(const Inspection& inspection, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh) {
    const Shades shades(inspection.view);
    const bool hasShadedClues = areCluesShaded(shades, inspection.reading);
    const auto isShaded = [&](bool areRows) {
        return countShadedLines(shades, inspection.reading, hasShadedClues, areRows) >= kLeast.shadedLines;
    };
    return (!inspection.reading.diagonalsMarked && isShaded(true) && isShaded(false)) ||
           countCellsWithSigns(inspection) >= kLeast.cellsWithSigns ||
           hasNumbersOutside(inspection.marks, pyramid, mesh);
}

} // namespace sudokucam::page
