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

/// The rows, or the columns, in which the ground turns darker and also lighter. A shadow's edge does only
/// one.
int countShadedLines(const FrontView& view, const Reading& reading, bool areRows) {
    std::array<bool, kClassicSide> darkens{};
    std::array<bool, kClassicSide> lightens{};
    for (int boundary = 1; boundary < kClassicSide; ++boundary) {
        std::vector<std::pair<int, bool>> steps;
        for (int line = 0; line < kClassicSide && !mesh::isThickLine(boundary); ++line) {
            const Cell from = areRows ? Cell(line, boundary - 1) : Cell(boundary - 1, line);
            const Cell to = areRows ? Cell(line, boundary) : Cell(boundary, line);
            // Many pages shade their clues.
            if (colourDistance(view.paper[from], view.paper[to]) > kLeast.shade &&
                reading.holds(from, Kind::clue) == reading.holds(to, Kind::clue)) {
                steps.emplace_back(line, cv::norm(view.paper[to]) < cv::norm(view.paper[from]));
            }
        }
        for (const auto& [line, isDarker] : steps) {
            (isDarker ? darkens : lightens)[line] = true;
        }
    }
    int count = 0;
    for (int line = 0; line < kClassicSide; ++line) {
        count += static_cast<int>(darkens[line] && lightens[line]);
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
    const cv::Mat1b isInk = rest > 255 * kLeast.inkShare * inspection.marks.strongContrast;
    int count = 0;
    for (const Cell cell : inspection.reading.odds.cells()) {
        const auto holds = [&](Kind kind) { return inspection.reading.holds(cell, kind); };
        if (holds(Kind::clue) || holds(Kind::entry) ||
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
        return lightest - darkest > kLeast.inkShare * marks.strongContrast * lightest;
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

} // namespace

bool showsUnknownRule(const Inspection& inspection, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh) {
    const auto isShaded = [&](bool areRows) {
        return countShadedLines(inspection.view, inspection.reading, areRows) >= kLeast.shadedLines;
    };
    return (!inspection.reading.diagonalsMarked && isShaded(true) && isShaded(false)) ||
           countCellsWithSigns(inspection) >= kLeast.cellsWithSigns ||
           hasNumbersOutside(inspection.marks, pyramid, mesh);
}

} // namespace sudokucam::page
