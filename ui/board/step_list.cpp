#include "board/step_list.h"

#include "wording/step_wording.h"
#include "wording/technique_wording.h"

namespace sudokucam::board {

StepList::StepList(game::GameModel& gameModel, QWidget* window)
    : StepBrowser(tr("All Steps"), window), gameModel_(gameModel), game_(gameModel.game().id) {
    connect(&gameModel, &game::GameModel::changed, this, &StepList::refresh);
    connect(this, &QDialog::finished, &gameModel, [this] {
        disconnect(&gameModel_, nullptr, this, nullptr);
        gameModel_.setListsSteps(false);
    });
    gameModel.setListsSteps(true);
}

void StepList::refresh() {
    // Close when another puzzle takes the board, so as not to reveal its steps.
    if (gameModel_.game().id != game_) {
        reject();
        return;
    }
    const game::BoardState& boardState = gameModel_.boardState();
    if (std::exchange(steps_, boardState.walkthrough) == boardState.walkthrough && steps_ &&
        !steps_->empty()) {
        return;
    }
    QStringList rows;
    for (const hints::Step& step : steps_ ? std::span(*steps_) : std::span<const hints::Step>()) {
        rows << tr("%1. %2: %3")
                    .arg(QString::number(rows.size() + 1), wording::techniqueName(step.technique),
                         wording::summarise(step, boardState.layout));
    }
    setRows(rows);
    if (boardState.hasMistake) {
        display(game::BoardState(boardState.layout), tr("A mistake comes first. Hint points to it."));
    } else if (rows.isEmpty()) {
        display(game::BoardState(boardState.layout), boardState.position && !steps_
                                                         ? tr("Working out the steps…")
                                                         : tr("There is no step to take on this board."));
    }
}

void StepList::showRow(int row) {
    hints::Position position = gameModel_.boardState().position.value();
    for (const hints::Step& earlier : std::span(*steps_).first(row)) {
        hints::take(earlier, position);
    }
    const hints::Step& step = (*steps_)[row];
    display(
        game::boardStateOfStep(gameModel_.game().clues(), position, step),
        tr("%1\n\n%2").arg(wording::techniqueName(step.technique), wording::explain(step, position.layout)));
}

} // namespace sudokucam::board
