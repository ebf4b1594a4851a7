#include "session/board_state_drawing.h"

#include "hints/focus.h"

namespace sudokucam::session {

std::optional<overlay::Hint> visibleHint(const game::BoardState& boardState) {
    if (boardState.mistake && boardState.mistake->kind == hints::Mistake::Kind::wronglyStruck) {
        return overlay::Hint{.layout = boardState.layout, .framed = boardState.mistake->cells};
    }
    if (!boardState.step || !boardState.position) {
        return std::nullopt;
    }
    const hints::Step& step = *boardState.step;
    if (boardState.stage != game::Stage::why) {
        return overlay::Hint{boardState.layout, hints::housesOf(step, boardState.layout)};
    }
    return overlay::Hint{boardState.layout, step.houses,
                         step.placed.isBlank() ? hints::Cells() : hints::Cells{step.cells.front()}, step,
                         boardState.position->candidates()};
}

overlay::Annotations annotationsFrom(const game::BoardState& boardState, const game::Game& game,
                                     const scan::Puzzle& found) {
    // The board's solution and the scanner's differ while a correction is on its way to the scanner.
    const bool isSameAnswer = boardState.position && found.solution == boardState.position->solution;
    overlay::Annotations annotations{found.id, puzzle::PerCell<overlay::CellMarks>(boardState.layout.side()),
                                     isSameAnswer ? visibleHint(boardState) : std::nullopt};
    for (const puzzle::Cell cell : boardState.layout.cells()) {
        const game::CellState& shown = boardState.cells[cell];
        overlay::CellMarks& marks = annotations.cells[cell];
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
         annotations.hint&& annotations.hint->step ? annotations.hint->step->blockers : hints::Cells()) {
        if (!annotations.cells[cell].isWritten && !boardState.cells[cell].entry.isBlank()) {
            annotations.cells[cell].answer = boardState.cells[cell].entry;
        }
    }
    return annotations;
}

} // namespace sudokucam::session
