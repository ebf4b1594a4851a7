#include "board/step_list.h"

#include "wording/step_wording.h"
#include "wording/technique_wording.h"

namespace sudokucam::board {

StepList::StepList(game::Workbench& workbench, QWidget* window)
    : StepBrowser(tr("All Steps"), window), workbench_(workbench), game_(workbench.game().id) {
    connect(&workbench, &game::Workbench::changed, this, &StepList::refresh);
    connect(this, &QDialog::finished, &workbench, [this] {
        disconnect(&workbench_, nullptr, this, nullptr);
        workbench_.setListsSteps(false);
    });
    workbench.setListsSteps(true);
}

void StepList::refresh() {
    // Close when another puzzle takes the board, so as not to reveal its steps.
    if (workbench_.game().id != game_) {
        reject();
        return;
    }
    const game::BoardFace& face = workbench_.face();
    if (std::exchange(steps_, face.walkthrough) == face.walkthrough && steps_ && !steps_->empty()) {
        return;
    }
    QStringList rows;
    for (const hints::Step& step : steps_ ? std::span(*steps_) : std::span<const hints::Step>()) {
        rows << tr("%1. %2: %3")
                    .arg(QString::number(rows.size() + 1), wording::techniqueName(step.technique),
                         wording::summarise(step, face.layout));
    }
    setRows(rows);
    if (face.hasMistake) {
        display(game::BoardFace(face.layout), tr("A mistake comes first. Hint points to it."));
    } else if (rows.isEmpty()) {
        display(game::BoardFace(face.layout), face.position && !steps_
                                                  ? tr("Working out the steps…")
                                                  : tr("There is no step to take on this board."));
    }
}

void StepList::showRow(int row) {
    hints::Position position = workbench_.face().position.value();
    for (const hints::Step& earlier : std::span(*steps_).first(row)) {
        hints::take(earlier, position);
    }
    const hints::Step& step = (*steps_)[row];
    display(
        game::faceOfStep(workbench_.game().clues(), position, step),
        tr("%1\n\n%2").arg(wording::techniqueName(step.technique), wording::explain(step, position.layout)));
}

} // namespace sudokucam::board
