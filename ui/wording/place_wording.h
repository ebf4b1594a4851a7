#pragma once

#include "puzzle/candidates.h"
#include "puzzle/layout_edits.h"

#include <QStringList>

namespace sudokucam::wording {

/// The digit in the puzzle's own symbols, such as "10" or "A".
inline QString textOf(puzzle::Digit digit, const puzzle::Layout& layout) {
    return QString::fromStdString(layout.textOf(digit));
}

/// "row 3, column 5".
QString placeName(puzzle::Cell cell);
/// "r3c5".
QString briefName(puzzle::Cell cell);

enum class Conjunction { all, any };

/// "a, b and c", or "a, b or c".
QString listed(QStringList items, Conjunction conjunction = Conjunction::all);
QString listed(const std::vector<puzzle::Cell>& cells, Conjunction conjunction = Conjunction::all);
QString listed(puzzle::DigitSet digits, const puzzle::Layout& layout,
               Conjunction conjunction = Conjunction::all);

/// "row 3" or "the centre box", from its index in the layout.
QString houseName(int house, const puzzle::Layout& layout);
/// "rows 2 and 7".
QString houseNames(const std::vector<int>& houses, const puzzle::Layout& layout);

/// Such as "Killer Sudoku" or "Sudoku 6 × 6".
QString kindName(const puzzle::Layout& layout);

/// A sentence saying that the cage sums have the wrong total.
QString describeTotal(const puzzle::CageTotal& total);

} // namespace sudokucam::wording
