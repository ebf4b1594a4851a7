#include "session/face_drawing.h"

#include "hints/focus.h"

namespace sudokucam::session {

std::optional<overlay::Hint> visibleHint(const game::BoardFace& face) {
    if (face.mistake && face.mistake->kind == hints::Mistake::Kind::wronglyStruck) {
        return overlay::Hint{.layout = face.layout, .framed = face.mistake->cells};
    }
    if (!face.step || !face.position) {
        return std::nullopt;
    }
    const hints::Step& step = *face.step;
    if (face.stage != game::Stage::why) {
        return overlay::Hint{face.layout, hints::housesOf(step, face.layout)};
    }
    return overlay::Hint{face.layout, step.houses,
                         step.placed.isBlank() ? hints::Cells() : hints::Cells{step.cells.front()}, step,
                         face.position->candidates()};
}

overlay::Guidance guidanceFrom(const game::BoardFace& face, const game::Game& game,
                               const scan::Puzzle& found) {
    // The board's solution and the scanner's differ while a correction is on its way to the scanner.
    const bool isSameAnswer = face.position && found.solution == face.position->solution;
    overlay::Guidance guidance{found.id, puzzle::PerCell<overlay::CellMarks>(face.layout.side()),
                               isSameAnswer ? visibleHint(face) : std::nullopt};
    for (const puzzle::Cell cell : face.layout.cells()) {
        const game::CellFace& shown = face.cells[cell];
        overlay::CellMarks& marks = guidance.cells[cell];
        marks = {.isWritten = game.paper.written[cell],
                 .correctedClue = shown.isCorrected ? shown.clue : puzzle::Digit(),
                 .candidates = shown.candidates};
        if (isSameAnswer) {
            marks.isWritten = shown.isWrittenOnPaper;
            marks.grade = shown.paperGrade;
            const bool isNeeded =
                !marks.isWritten || marks.grade == puzzle::Grade::wrong || game.user.revealed[cell];
            marks.answer = isNeeded ? shown.answer : puzzle::Digit();
        }
    }
    // A blocker that was typed on the board is not on the paper, so draw it there.
    for (const puzzle::Cell cell :
         guidance.hint&& guidance.hint->step ? guidance.hint->step->blockers : hints::Cells()) {
        if (!guidance.cells[cell].isWritten && !face.cells[cell].entry.isBlank()) {
            guidance.cells[cell].answer = face.cells[cell].entry;
        }
    }
    return guidance;
}

} // namespace sudokucam::session
