#include "page/read_marks.h"

#include "mesh/statistics.h"
#include "page/cell_model.h"
#include "page/thresholds.h"
#include "page/wide_marks.h"

#include <algorithm>

namespace sudokucam::page {
namespace {

using digits::Form;
using digits::Look;
using digits::Reader;
using puzzle::Cell;

/// Bare paper, or a printed clue that leaves no doubt.
bool isPlain(const CellOdds& odds) {
    constexpr auto kLeast = kThresholds.model;
    return odds.oddsOf({Kind::empty}) > kLeast.plainKind ||
           (odds.oddsOf({Kind::clue}) > kLeast.plainKind && digits::lead(odds.costs) > kLeast.plainDigit &&
            odds.writtenOdds < 0);
}

Look lookAt(const FrontView& view, Cell cell, const CellOdds& glance, Reader reader) {
    const cv::Mat1b pixels = digits::evenedOut(view.front(cellPixels(cell)));
    const bool seemsPrinted = glance.writtenOdds < 0;
    Look look = digits::lookAt(pixels, seemsPrinted ? digits::Expecting::print : digits::Expecting::anything);
    // A neat hand can pass for print at a glance.
    if (seemsPrinted && look.logOf(Form::written) > look.logOf(Form::typeset)) {
        look = digits::lookAt(pixels, digits::Expecting::anything);
    }
    // Where the user has chosen a reader, print is read by that one.
    if (reader != Reader::automatic && look.logOf(Form::typeset) > look.logOf(Form::written)) {
        look.costs = digits::normalised({});
    }
    return look;
}

/// `members` are the marks of one part, by their places in `features` and `odds`.
void judgePart(const FrontView& view, const PageInk& marks, std::span<const std::size_t> members,
               const CellModel& model, Reader reader, const Attention& attention, Reading& reading,
               std::vector<CellOdds>& odds) {
    std::vector<CellOdds> judged = model.glance();
    std::vector<std::optional<Look>> looks(judged.size());
    for (std::size_t index = 0; index < judged.size(); ++index) {
        const Cell cell = marks.marks[members[index]].cell;
        if (attention[cell] == Care::close || (attention[cell] == Care::full && !isPlain(judged[index]))) {
            const Look& look = looks[index].emplace(lookAt(view, cell, judged[index], reader));
            reading.turnedOdds += look.digitShare() * look.turnedOdds;
        }
    }
    if (std::ranges::any_of(looks, [](const auto& look) { return look.has_value(); })) {
        judged = model.study(looks);
    }
    for (std::size_t index = 0; index < judged.size(); ++index) {
        odds[members[index]] = judged[index];
    }
}

/// The cell model takes each of a samurai's grids for a page. One for each mark.
std::vector<CellOdds> judgeMarks(const FrontView& view, const PageInk& marks, Reader reader,
                                 const Attention& attention, Reading& reading) {
    const std::vector<MarkFeatures> features = describeMarks(view, marks, reader);
    std::vector<std::pair<std::vector<std::size_t>, std::vector<MarkFeatures>>> parts;
    for (const cv::Rect& part : partsOf(view.side())) {
        auto& [members, own] = parts.emplace_back();
        const cv::Point2f middle = cv::Point2f(part.tl() + part.br() - cv::Point(1, 1)) / 2;
        for (std::size_t index = 0; index < features.size(); ++index) {
            if (const Cell cell = marks.marks[index].cell;
                part.contains(cv::Point(cell.column(), cell.row()))) {
                members.push_back(index);
                own.emplace_back(features[index]).place = {cell.column() - middle.x, cell.row() - middle.y};
            }
        }
    }
    // In a shared box, the grid that shows more has the last word.
    std::ranges::stable_sort(parts, {}, [](const auto& part) { return part.first.size(); });
    std::vector<CellOdds> odds(features.size());
    for (const auto& [members, own] : parts) {
        if (!members.empty()) {
            judgePart(view, marks, members, CellModel(own), reader, attention, reading, odds);
        }
    }
    for (CellOdds& each : view.side() < digits::kDigitCount ? std::span(odds) : std::span<CellOdds>()) {
        digits::Costs possible(view.side());
        std::copy_n(each.costs.begin(), possible.size(), possible.begin());
        each.keepTo(possible);
    }
    return odds;
}

/// How much brighter the brightest spot of a cell's middle is than the paper round it, as a share.
float glintOf(const FrontView& view, Cell cell) {
    constexpr int kFirst = 4; // pixels
    constexpr int kLast = digits::kCellPixels - kFirst;
    const cv::Point corner = cellPixels(cell).tl();
    uchar middle = 0;
    std::array<uchar, 4> sides{}; // left, right, top, bottom
    for (int along = kFirst; along <= kLast; along += 2) {
        const std::array<cv::Point, 4> places{
            {{kFirst, along}, {kLast, along}, {along, kFirst}, {along, kLast}}};
        for (std::size_t side = 0; side < sides.size(); ++side) {
            sides[side] = std::max(sides[side], view.front(corner + places[side]));
        }
    }
    for (int y = kFirst + 2; y < kLast; y += 2) {
        for (int x = kFirst + 2; x < kLast; x += 2) {
            middle = std::max(middle, view.front(corner + cv::Point(x, y)));
        }
    }
    // A spot may reach a side. The light along a fold goes right across, and that beside a shadow has a
    // corner.
    const auto at = [&](int x, int y) { return view.front(corner + cv::Point(x, y)); };
    const uchar rim = std::max({std::min(sides[0], sides[1]), std::min(sides[2], sides[3]),
                                at(kFirst, kFirst), at(kFirst, kLast), at(kLast, kFirst), at(kLast, kLast)});
    return std::max(0.F, (middle - rim) / (rim + 1.F));
}

/// A glint can take a stroke away and leave a flawless other digit, so the digit's shape proves little there.
void allowForGlints(const FrontView& view, const PageInk& marks, std::span<CellOdds> odds) {
    std::vector<float> glints;
    glints.reserve(odds.size());
    for (const Mark& mark : marks.marks) {
        glints.push_back(glintOf(view, mark.cell));
    }
    const float least = kThresholds.model.glintGain + 2 * mesh::quantile(glints, 0.75);
    for (std::size_t index = 0; index < odds.size(); ++index) {
        if (glints[index] > least && odds[index].likeliest() == Kind::clue) {
            for (float& cost : odds[index].costs) {
                cost = std::min(cost, kThresholds.model.surestByGlint);
            }
        }
    }
}

void takeMarks(const FrontView& view, const PageInk& marks, std::vector<CellOdds> odds, Reading& reading) {
    allowForGlints(view, marks, odds);
    for (std::size_t index = 0; index < odds.size(); ++index) {
        const Cell cell = marks.marks[index].cell;
        // Where a clue could be lost, only ink counts, and by a cover only a digit.
        const Kind kind = odds[index].likeliest();
        if (view.visibility[cell] == Visibility::hidden && kind == Kind::entry) {
            for (float& cost : odds[index].costs) {
                cost = std::min(cost, kThresholds.model.surestByCover);
            }
        }
        const bool isDigit = kind == Kind::clue || kind == Kind::entry;
        if (view.visibility[cell] <= Visibility::faded || isDigit ||
            (view.visibility[cell] == Visibility::veiled && kind != Kind::empty)) {
            reading.set(cell, odds[index]);
        }
    }
}

void measureClues(const PageInk& marks, Reading& reading) {
    std::vector<float> sharpnesses;
    for (const Mark& mark : marks.marks) {
        if (reading.holds(mark.cell, Kind::clue)) {
            sharpnesses.push_back(mark.glyph.sharpness);
        }
    }
    reading.legibleDigits = static_cast<int>(sharpnesses.size());
    if (!sharpnesses.empty()) {
        reading.sharpness = mesh::median(sharpnesses);
    }
}

} // namespace

Reading readMarks(const FrontView& view, const PageInk& marks, Reader reader, const Attention& attention,
                  std::optional<digits::Alphabet> alphabet) {
    Reading reading(view.side());
    reading.diagonalsMarked = marks.diagonalsMarked;
    if (reading.digitCount() > digits::kDigitCount) {
        WideMarks wide = readWideMarks(view, marks, alphabet);
        reading.alphabet = wide.alphabet;
        takeMarks(view, marks, std::move(wide.odds), reading);
    } else if (!marks.marks.empty()) {
        takeMarks(view, marks, judgeMarks(view, marks, reader, attention, reading), reading);
    }
    measureClues(marks, reading);
    const CellOdds bare = certainly(Kind::empty, 0, reading.digitCount());
    const digits::Evidence noClue = bare.clueEvidence();
    for (const Cell cell : reading.isClear.cells()) {
        reading.isClear[cell] = view.visibility[cell] == Visibility::clear || !view.has(cell);
        if (!view.has(cell) || (!reading.odds[cell] && view.visibility[cell] <= Visibility::faded &&
                                attention[cell] != Care::none)) {
            reading.odds[cell] = bare;
            reading.evidence[cell] = noClue;
        }
        const bool isBare =
            reading.holds(cell, Kind::empty) && view.isPlain[cell] &&
            marks.contrast[cell] < marks.noiseContrast + kThresholds.ink.bareShare * marks.strongContrast;
        reading.isUnobscured &=
            reading.isClear[cell] && (reading.holds(cell, Kind::clue) || isBare || !view.has(cell));
    }
    return reading;
}

void readNotes(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, Reading& reading) {
    for (const Cell cell : reading.odds.cells()) {
        if (std::optional<CellOdds>& odds = reading.odds[cell];
            odds && odds->writtenLook && odds->likeliest() == Kind::notes) {
            odds->notes =
                digits::readNotes(digits::closeUpOfNotes(pyramid, mesh, {cell.column(), cell.row()}));
        }
    }
}

} // namespace sudokucam::page
