#include "overlay/annotations.h"

namespace sudokucam::overlay {

Annotations annotationsFor(const scan::Puzzle& found, Answers answers) {
    const bool showsAnswer =
        found.solution && (answers == Answers::all || (answers == Answers::ofPagesWithoutEntries &&
                                                       verdict::tallyOf(found.cells).entries == 0));
    const puzzle::Candidates candidates = puzzle::candidatesOf(scan::cluesOf(found), found.layout);
    Annotations annotations{found.id, puzzle::PerCell<CellMarks>(found.layout.side())};
    for (const puzzle::Cell cell : found.layout.cells()) {
        const verdict::Attempt& attempt = found.cells[cell].attempt;
        const bool isWanted = showsAnswer && (!attempt.isEntry() || attempt.grade == puzzle::Grade::wrong);
        annotations.cells[cell] = {attempt.isEntry(),
                                   attempt.grade,
                                   isWanted ? found.solution.value()[cell] : puzzle::Digit(),
                                   {},
                                   candidates[cell]};
    }
    return annotations;
}

} // namespace sudokucam::overlay
