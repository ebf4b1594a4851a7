#include "hints/families.h"

// A puzzle with one solution has no deadly pattern: open cells whose digits could be swapped to give a second
// solution.
namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

constexpr int kMostInSubset = 3; // cells, not counting the roof

/// Whether every house and cage holds none of the corners, or the two ends of one side.
bool couldSwap(const CandidateGrid& grid, const CellSet& corners) {
    const auto isBalanced = [&](const CellSet& group) {
        const Cells held = (group & corners).list();
        return held.empty() ||
               (held.size() == 2 && (held[0].row() == held[1].row() || held[0].column() == held[1].column()));
    };
    for (const Cell corner : corners) {
        if (!std::ranges::all_of(grid.layout().housesOf(corner),
                                 [&](int house) { return isBalanced(grid.cellsOf(house)); })) {
            return false;
        }
    }
    return std::ranges::all_of(grid.layout().cages(),
                               [&](const puzzle::Cage& cage) { return isBalanced(CellSet(cage.cells)); });
}

/// A unique rectangle: four corners that cannot all be left with just the pair. The floor cells have only the
/// pair, and the roof cells have other candidates. In a step, `cells` are the floor and then the roof;
/// `otherCells` and `otherDigits` are what the elimination rests on.
class Rectangle {
public:
    Rectangle(const CandidateGrid& grid, Findings& findings, const CellSet& corners, DigitSet pair)
        : grid_(grid), findings_(findings), corners_(corners), pair_(pair),
          extras_(grid.candidatesIn(corners) - pair) {
        for (const Cell corner : corners) {
            (grid.candidatesIn(corner) == pair ? floor_ : roof_).add(corner);
        }
    }

    void findEliminations() const {
        if (roof_.size() == 1) {
            findings_.addStriking(roof_, pair_, stepOf(Form::oneExtraCorner, 0, {}, {}));
        }
        if (roof_.size() < 2) {
            return;
        }
        if (extras_.size() == 1) {
            const CellSet holders = roof_ & grid_.placesOf(extras_.front());
            findings_.addStriking(grid_.peersOf(holders), extras_,
                                  stepOf(Form::oneExtraDigit, 0, holders, extras_));
        }
        for (const int house : roof_.size() == 2 ? grid_.housesHolding(roof_) : std::vector<int>()) {
            findSubsetsIn(house);
        }
        for (const Digit digit : pair_) {
            findLocks(digit);
        }
    }

private:
    [[nodiscard]] Step stepOf(Form form, int tenths, const CellSet& others, DigitSet otherDigits,
                              std::vector<int> houses = {}) const {
        Step step{.form = form,
                  .rating = findings_.baseRatingPlus(tenths),
                  .cells = floor_.list(),
                  .otherCells = others.list(),
                  .digits = pair_,
                  .otherDigits = otherDigits,
                  .covers = std::move(houses)};
        std::ranges::copy(roof_.list(), std::back_inserter(step.cells));
        return step;
    }

    /// One roof cell holds an extra digit, so the two count as one more cell of a naked set.
    void findSubsetsIn(int house) const {
        const CellSet others = (grid_.cellsOf(house) & grid_.openCells()) - corners_;
        for (int size = 1; size <= kMostInSubset; ++size) {
            forEachCombination(others.list(), size, [&](const Cells& chosen) {
                const CellSet cells(chosen);
                if (const DigitSet digits = extras_ | grid_.candidatesIn(cells);
                    digits.size() == size + 1 && !extras_.isEmpty()) {
                    findings_.addStriking((grid_.peersOf(cells | roof_)) - corners_, digits,
                                          stepOf(Form::extraSubset, size, cells, digits, {house}));
                }
            });
        }
    }

    /// The houses of the cell in which the digit can only be at a corner.
    [[nodiscard]] std::vector<int> locksAt(Cell cell, Digit digit) const {
        std::vector<int> houses = grid_.layout().housesOf(cell);
        std::erase_if(houses, [&](int house) {
            const CellSet places = grid_.placesOf(digit, house);
            return places.isEmpty() || !places.isWithin(corners_);
        });
        return houses;
    }

    [[nodiscard]] std::optional<int> lockOn(Cell cell, Cell neighbour, Digit digit) const {
        for (const int house : locksAt(cell, digit)) {
            if (grid_.cellsOf(house).has(neighbour)) {
                return house;
            }
        }
        return std::nullopt;
    }

    void findLocks(Digit digit) const {
        const DigitSet locked(digit);
        const Cells roof = roof_.list();
        if (const std::optional<int> house =
                roof.size() == 2 ? lockOn(roof[0], roof[1], digit) : std::nullopt) {
            findings_.addStriking(roof_, pair_ - locked,
                                  stepOf(Form::lockedInRoof, 0, roof_, locked, {*house}));
        }
        const Cells corners = corners_.list();
        for (int index = 0; index < 4; ++index) {
            // In reading order, these bits of the index choose a corner's column and row.
            const Cell near = corners[index];
            const Cell far = corners[index ^ 3];
            if (!floor_.has(near)) {
                continue;
            }
            const std::optional<int> farRow = lockOn(far, corners[index ^ 2], digit);
            const std::optional<int> farColumn = lockOn(far, corners[index ^ 1], digit);
            if (roof_.has(far) && farRow && farColumn) {
                findings_.addStriking(
                    CellSet(far), pair_ - locked,
                    stepOf(Form::hiddenRectangle, 1, CellSet(far), locked, {*farRow, *farColumn}));
            }
            for (const auto& [farLock, nearLock] :
                 {std::pair(farRow, lockOn(near, corners[index ^ 1], digit)),
                  std::pair(farColumn, lockOn(near, corners[index ^ 2], digit))}) {
                if (floor_.has(far) && farLock && nearLock) {
                    findings_.addStriking(
                        roof_, locked,
                        stepOf(Form::lockedInCorners, 1, roof_, locked, {*nearLock, *farLock}));
                }
            }
        }
    }

    const CandidateGrid& grid_;
    Findings& findings_;
    CellSet corners_;
    CellSet floor_;
    CellSet roof_;
    DigitSet pair_;
    DigitSet extras_;
};

} // namespace

void findUniqueRectangles(const CandidateGrid& grid, Findings& findings) {
    for (const Cell near : grid.bivalueCells()) {
        // A corner may have lost one of the pair already. The argument holds all the same.
        CellSet possible;
        for (const Digit digit : grid.candidatesIn(near)) {
            possible = possible | grid.placesOf(digit);
        }
        for (const Cell far : possible) {
            const CellSet corners(
                {near, far, Cell(near.row(), far.column()), Cell(far.row(), near.column())});
            if (corners.size() == 4 && corners.isWithin(possible) && couldSwap(grid, corners)) {
                Rectangle(grid, findings, corners, grid.candidatesIn(near)).findEliminations();
            }
        }
    }
}

/// BUG+1 (bivalue universal grave): if every candidate were one of two in its cell and in each of its houses,
/// any solution would have a twin. So the one extra candidate is true.
void findBug(const CandidateGrid& grid, Findings& findings) {
    const CellSet odd = grid.openCells() - grid.bivalueCells();
    if (odd.size() != 1 || grid.candidatesIn(odd).size() != 3 || !grid.layout().cages().empty()) {
        return;
    }
    for (const Digit spare : grid.candidatesIn(odd)) {
        const auto isPaired = [&](int house) {
            return std::ranges::all_of(grid.digits(), [&](Digit digit) {
                const int count = (grid.placesOf(digit, house) - (digit == spare ? odd : CellSet())).size();
                return count == 0 || count == 2;
            });
        };
        if (std::ranges::all_of(grid.houses(), isPaired)) {
            findings.add({.cells = odd.list(),
                          .otherCells = grid.bivalueCells().list(),
                          .digits = grid.candidatesIn(odd),
                          .otherDigits = grid.candidatesIn(grid.bivalueCells()),
                          .placed = spare});
        }
    }
}

} // namespace sudokucam::hints
