#include "board/technique_help.h"

#include "game/lessons.h"
#include "wording/step_wording.h"
#include "wording/technique_wording.h"

namespace sudokucam::board {

TechniqueHelp::TechniqueHelp(QWidget* window) : StepBrowser(tr("Techniques"), window) {
    QStringList rows;
    for (const hints::Technique technique : hints::techniquesByRating()) {
        rows << wording::techniqueName(technique);
    }
    setRows(rows);
}

void TechniqueHelp::turnTo(hints::Technique technique) {
    const auto& all = hints::techniquesByRating();
    chooseRow(static_cast<int>(std::ranges::find(all, technique) - all.begin()));
}

void TechniqueHelp::showRow(int row) {
    const hints::Technique technique = hints::techniquesByRating()[row];
    const game::BoardState boardState = game::exampleOf(technique);
    display(boardState,
            tr("%1\n\n%2\n\nIn this example\n\n%3\n\nr3c5 is row 3, column 5. Blue and amber mark what "
               "the reasoning rests on. A slash or a cross marks what is ruled out.")
                .arg(wording::techniqueName(technique), wording::describeTechnique(technique),
                     wording::explain(boardState.step.value(), boardState.layout)));
}

} // namespace sudokucam::board
