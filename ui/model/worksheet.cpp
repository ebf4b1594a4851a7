#include "model/worksheet.h"

namespace sudokucam::model {

puzzle::Board Worksheet::clues() const {
    puzzle::Board board;
    for (const puzzle::Cell cell : puzzle::kAllCells) {
        board[cell] = corrections[cell].value_or(given[cell]);
    }
    return board;
}

bool Worksheet::isBlank() const {
    return clues() == puzzle::Board() && entries == puzzle::Board();
}

bool Worksheet::holdsOwnWork() const {
    return !isBlank() &&
           (origin == Origin::typed || corrections != scan::Corrections() || entries != puzzle::Board());
}

} // namespace sudokucam::model
