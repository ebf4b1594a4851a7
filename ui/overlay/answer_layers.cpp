#include "overlay/answer_layers.h"

#include "hints/focus.h"
#include "overlay/digit_shapes.h"
#include "overlay/ink/colours.h"
#include "overlay/ink/digit_printer.h"
#include "overlay/ink/free_space.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sudokucam::overlay {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using verdict::Grade;

// In cells.
constexpr float kHighContrastHeight = 0.62F;
constexpr float kPencilHeight = 0.2F;
constexpr float kTagHeight = 0.3F;
constexpr float kTagOffset = 0.31F;

constexpr float kRingRadius = 0.5F;
constexpr float kRingWidth = 0.075F;
constexpr int kRingPoints = 32;
constexpr QColor kMistakeRing(225, 25, 45);
constexpr QColor kAnswerTag(18, 70, 205);

/// Half the size of a tag.
cv::Point2f tagHalfSize(float scale) {
    return cv::Point2f(0.17F, 0.2F) * scale;
}

cv::Vec3b medianPaper(const scan::Puzzle& found) {
    std::vector<cv::Vec3b> papers;
    for (const verdict::CellReading& reading : found.cells) {
        if (!reading.covered) {
            papers.push_back(reading.paper);
        }
    }
    if (papers.empty()) {
        return cv::Vec3b::all(255);
    }
    const auto middle = papers.begin() + std::ssize(papers) / 2;
    std::nth_element(papers.begin(), middle, papers.end(),
                     [](const cv::Vec3b& a, const cv::Vec3b& b) { return a[1] < b[1]; });
    return *middle;
}

/// Draws digits and marks on one puzzle, warped by its mesh.
class AnswerPainter {
public:
    AnswerPainter(const Canvas& canvas, const cv::Mat3b& frame, const scan::Puzzle& found, InkStyle style)
        : canvas_(canvas), frame_(frame), found_(found), style_(style), page_(medianPaper(found)),
          printer_(canvas, frame, found) {}

    [[nodiscard]] bool hasFingerOn(Cell cell) const { return isUnderAFinger(frame_, found_, cell, page_); }

    void writeAnswer(Cell cell, Digit digit) const {
        if (style_ == InkStyle::printed) {
            printer_.print(cell, digit, inkIn(cell).fill);
        } else if (found_.layout.cages().empty()) {
            write(digit, centreOf(cell), kHighContrastHeight, inkIn(cell));
        } else {
            write(digit, centreOf(cell) + kOffsetAmongSums, kHeightAmongSums, inkIn(cell));
        }
    }

    /// Draws a small digit on a coloured tag in the cell's corner, so that the paper stays legible.
    void writeTag(Cell cell, Digit digit, const QColor& background) const {
        writeTagAt(centreOf(cell) + cv::Point2f(kTagOffset, kTagOffset), digit, background, 1);
    }

    void writeAmongNotes(Cell cell, Digit digit) const {
        constexpr float kSize = 0.8F; // relative to a normal tag, to fit one of the nine note positions
        if (!digit.isBlank()) {
            writeTagAt(placeAmongNotes(frame_, found_, cell, tagHalfSize(kSize)), digit, kAnswerTag, kSize);
        }
    }

    /// Rings a wrong entry. Adds a tag with `answer` unless that is blank, or else a "?" if the entry is
    /// unreadable.
    void markEntry(Cell cell, Grade grade, Digit answer) const {
        if (grade == Grade::wrong) {
            QPolygonF ring;
            for (int step = 0; step < kRingPoints; ++step) {
                const float angle = 2 * std::numbers::pi_v<float> * step / kRingPoints;
                ring << canvas_.map(found_.mesh, centreOf(cell) + kRingRadius * cv::Point2f(std::cos(angle),
                                                                                            std::sin(angle)));
            }
            const double width = kRingWidth * canvas_.mapLength(found_.mesh.cellSize()) / canvas_.unit();
            canvas_.stroke(closedPath(ring), Qt::white, 1.6 * width);
            canvas_.stroke(closedPath(ring), kMistakeRing, width);
        }
        if (!answer.isBlank()) {
            writeTag(cell, answer, kAnswerTag);
        } else if (grade == Grade::unsure) {
            const QPolygonF tag = box(centreOf(cell) + cv::Point2f(kTagOffset, kTagOffset), tagHalfSize(1));
            canvas_.fill(tag, palette::kAmber);
            canvas_.painter().setPen(Qt::black);
            canvas_.painter().setFont(
                overlayFont(0.38 * canvas_.mapLength(found_.mesh.cellSize()), QFont::Bold));
            canvas_.painter().drawText(tag.boundingRect(), Qt::AlignCenter | Qt::TextDontClip,
                                       QStringLiteral("?"));
        }
    }

    /// `answer`, unless blank, is drawn too, on a filled background.
    void writeCandidates(Cell cell, puzzle::DigitSet candidates, Digit answer) const {
        const Ink ink = inkIn(cell);
        const auto scale = static_cast<float>(markScale(found_.layout));
        for (const Digit digit :
             (answer.isBlank() ? candidates : candidates | puzzle::DigitSet(answer)).digits()) {
            const QPointF offset = markOffset(digit, found_.layout);
            const cv::Point2f centre = centreOf(cell) + cv::Point2f(cv::Point2d(offset.x(), offset.y()));
            if (digit == answer) {
                canvas_.fill(box(centre, cv::Point2f(0.13F, 0.15F) * scale), ink.fill);
            }
            write(digit, centre, kPencilHeight * scale,
                  digit == answer ? Ink{fromBgr(found_.cells[cell].paper), Qt::transparent} : ink);
        }
    }

private:
    [[nodiscard]] Ink inkIn(Cell cell) const {
        return inkFor(fromBgr(found_.cells[cell].paper), fromBgr(page_), style_);
    }

    void writeTagAt(cv::Point2f centre, Digit digit, const QColor& background, float scale) const {
        canvas_.fill(box(centre, tagHalfSize(scale)), background);
        write(digit, centre, kTagHeight * scale, {Qt::white, Qt::transparent});
    }

    [[nodiscard]] QPolygonF box(cv::Point2f centre, cv::Point2f halfSize) const {
        return canvas_.map(found_.mesh, cv::Rect2f(centre - halfSize, centre + halfSize));
    }

    [[nodiscard]] QPainterPath mapOutline(const Polygons& outline, cv::Point2f centre, float height) const {
        QPainterPath path;
        for (const std::vector<cv::Point2f>& points : outline) {
            QPolygonF polygon(std::ssize(points));
            std::transform(points.begin(), points.end(), polygon.begin(), [&](cv::Point2f point) {
                return canvas_.map(found_.mesh, centre + point * height);
            });
            path.addPolygon(polygon);
        }
        return path;
    }

    void write(Digit digit, cv::Point2f centre, float height, const Ink& ink) const {
        const DigitShape& shape = shapeOf(digit, found_.layout);
        if (ink.halo.alpha() > 0) {
            canvas_.painter().fillPath(mapOutline(shape.halo, centre, height), ink.halo);
        }
        canvas_.painter().fillPath(mapOutline(shape.body, centre, height), ink.fill);
    }

    const Canvas& canvas_;
    const cv::Mat3b& frame_;
    const scan::Puzzle& found_;
    InkStyle style_;
    cv::Vec3b page_;
    DigitPrinter printer_;
};

} // namespace

void paintAnswer(const Canvas& canvas, const cv::Mat3b& frame, const scan::Puzzle& found,
                 const Presentation& presentation) {
    const Annotations annotations = presentation.annotations && presentation.annotations->puzzle == found.id
                                        ? *presentation.annotations
                                        : annotationsFor(found, presentation.answers);
    const bool showsSolution =
        presentation.layers.has(Layer::solution) && found.status == verdict::Status::solved && found.solution;
    // Candidates derived from a doubtful reading would mislead as much as a wrong answer.
    const bool showsCandidates =
        presentation.layers.has(Layer::candidates) &&
        (found.status == verdict::Status::solved || found.status == verdict::Status::multiple);
    const AnswerPainter answerPainter(canvas, frame, found, presentation.ink);
    const GridMap onPaper = canvas.mapOf(found.mesh);
    if (annotations.hint) {
        paintHintBackground(canvas.painter(), *annotations.hint, onPaper);
        paintGridLabels(canvas.painter(), found.layout.side(), onPaper, palette::kText, palette::kPanel);
    }
    // A hint about candidates needs them visible, so they replace the answer.
    const bool showsPattern =
        annotations.hint && annotations.hint->step && !hints::isSingle(*annotations.hint->step);
    for (const Cell cell : found.layout.cells()) {
        const verdict::CellReading& reading = found.cells[cell];
        const CellMarks& marks = annotations.cells[cell];
        if (reading.covered) {
            continue;
        }
        const Digit answer = showsSolution ? marks.answer : Digit();
        if (reading.content == verdict::Content::clue) {
            if (reading.corrected && !marks.correctedClue.isBlank() &&
                presentation.layers.has(Layer::solution)) {
                answerPainter.writeTag(cell, marks.correctedClue, palette::kViolet);
            }
        } else if (marks.isWritten && reading.attempt.isEntry()) {
            answerPainter.markEntry(cell, showsSolution ? marks.grade : Grade::none, answer);
        } else if (answerPainter.hasFingerOn(cell)) {
            continue;
        } else if (reading.attempt.kind == page::Kind::notes) {
            answerPainter.writeAmongNotes(cell, showsPattern ? Digit() : answer);
        } else if (showsPattern && !marks.candidates.isEmpty()) {
            answerPainter.writeCandidates(cell, marks.candidates, {});
        } else if (showsCandidates && !marks.candidates.isEmpty()) {
            answerPainter.writeCandidates(cell, marks.candidates, answer);
        } else if (!answer.isBlank()) {
            answerPainter.writeAnswer(cell, answer);
        }
    }
    if (annotations.hint) {
        paintHintMarks(canvas.painter(), *annotations.hint, onPaper);
    }
}

} // namespace sudokucam::overlay
