#include "solve/cell_masks.h"

namespace sudokucam::solve {
namespace {

/// Digit masks that sum up a house or a cage.
struct DigitOccurrences {
    unsigned anywhere = 0;
    unsigned repeatedly = 0; ///< Candidates in two cells or more.
    unsigned placed = 0;
    unsigned placedTwice = 0;

    DigitOccurrences(const CellMasks& masks, const Constraint& constraint) {
        for (const CellNumber cell : constraint.cells()) {
            const unsigned digits = masks[cell];
            const unsigned single = digits * static_cast<unsigned>(!hasSeveral(digits)); // without a branch
            repeatedly |= anywhere & digits;
            anywhere |= digits;
            placedTwice |= placed & single;
            placed |= single;
        }
    }
};

} // namespace

CellMasks::CellMasks(const puzzle::Board& clues, const Constraints& constraints, std::int64_t& work)
    : constraints_(&constraints), work_(&work) {
    for (const puzzle::Cell cell : constraints.layout.cells()) {
        masks_[cell.number(clues.side())] = clues[cell].isBlank()
                                                ? constraints.allDigits
                                                : static_cast<DigitMask>(1U << (clues[cell].value() - 1));
    }
    for (int index = 0; index < std::ssize(constraints.all); ++index) {
        pending_.add(index);
    }
}

bool CellMasks::keep(CellNumber cell, unsigned digits) {
    if ((masks_[cell] & ~digits) != 0) {
        masks_[cell] &= digits;
        pending_ |= constraints_->ofCell[cell];
    }
    return masks_[cell] != 0;
}

bool CellMasks::propagate() {
    // Sweeps in index order, so that several changes to a constraint's cells trigger it only once.
    for (int index = pending_.firstFrom(0); index != ConstraintSet::kCapacity;) {
        pending_.remove(index);
        if (!narrow(constraints_->all[index])) {
            failedConstraint_ = index;
            return false;
        }
        index = pending_.firstFrom(index + 1);
        index = index == ConstraintSet::kCapacity ? pending_.firstFrom(0) : index;
    }
    return true;
}

bool CellMasks::narrow(const Constraint& constraint) {
    *work_ += constraint.size + std::ssize(constraint.digitSets);
    switch (constraint.kind) {
    case Constraint::Kind::house:
        return narrowHouse(constraint);
    case Constraint::Kind::cage:
        return narrowCage(constraint);
    case Constraint::Kind::sum:
        return narrowSum(constraint);
    }
    return false;
}

/// Naked and hidden singles.
bool CellMasks::narrowHouse(const Constraint& house) {
    const DigitOccurrences occurrences(*this, house);
    if (occurrences.placedTwice != 0 || occurrences.anywhere != constraints_->allDigits) {
        return false;
    }
    const unsigned hidden = occurrences.anywhere & ~occurrences.repeatedly & ~occurrences.placed;
    if ((hidden | (occurrences.placed & occurrences.repeatedly)) == 0) {
        return true;
    }
    // Which cells change cannot be predicted, so they are listed without a branch.
    unsigned changing = 0;
    for (int place = 0; place < house.size; ++place) {
        const unsigned digits = masks_[house.places[place]];
        changing |= (static_cast<unsigned>(hasSeveral(digits)) &
                     static_cast<unsigned>((digits & (hidden | occurrences.placed)) != 0))
                    << place;
    }
    for (; changing != 0; changing &= changing - 1) {
        const CellNumber cell = house.places[std::countr_zero(changing)];
        const unsigned own = masks_[cell] & hidden;
        if (hasSeveral(own) || !keep(cell, own != 0 ? own : ~occurrences.placed)) {
            return false;
        }
    }
    return true;
}

/// Keeps only the digits of those combinations that the cage's cells can still form.
bool CellMasks::narrowCage(const Constraint& cage) {
    const DigitOccurrences occurrences(*this, cage);
    unsigned possible = 0;
    unsigned needed = constraints_->allDigits;
    for (const DigitMask set : cage.digitSets) {
        const unsigned rest = set & ~occurrences.placed;
        const auto hasPlace = [&](CellNumber cell) {
            return !hasSeveral(masks_[cell]) || (masks_[cell] & rest) != 0;
        };
        if (((occurrences.placed & ~set) | (set & ~occurrences.anywhere)) == 0 &&
            std::ranges::all_of(cage.cells(), hasPlace)) {
            possible |= set;
            needed &= set;
        }
    }
    if (possible == 0 || occurrences.placedTwice != 0) {
        return false;
    }
    const unsigned hidden = needed & ~occurrences.repeatedly & ~occurrences.placed;
    for (const CellNumber cell : cage.cells()) {
        const unsigned own = masks_[cell] & hidden;
        if (hasSeveral(masks_[cell]) &&
            (hasSeveral(own) || !keep(cell, own != 0 ? own : possible & ~occurrences.placed))) {
            return false;
        }
    }
    for (unsigned rest = needed & ~occurrences.placed & ~hidden; rest != 0; rest &= rest - 1) {
        if (!lockInCage(cage, rest & -rest)) {
            return false;
        }
    }
    return true;
}

/// Locked candidates for a digit that the cage must hold: if all its places in the cage lie in one house,
/// removes it from the rest of that house.
bool CellMasks::lockInCage(const Constraint& cage, unsigned digit) {
    const auto isPlace = [&](CellNumber cell) { return (masks_[cell] & digit) != 0; };
    ConstraintSet shared = ConstraintSet::everything();
    for (const CellNumber cell : cage.cells()) {
        if (isPlace(cell)) {
            shared &= constraints_->ofCell[cell];
        }
    }
    const int houseCount = static_cast<int>(constraints_->layout.houses().size());
    for (int index = shared.firstFrom(0); index < houseCount; index = shared.firstFrom(index + 1)) {
        *work_ += constraints_->all[index].size;
        for (const CellNumber cell : constraints_->all[index].cells()) {
            if (isPlace(cell) && std::ranges::find(cage.cells(), cell) == cage.cells().end() &&
                !keep(cell, ~digit)) {
                return false;
            }
        }
    }
    return true;
}

/// Keeps the digits with which the other cells can reach the total, by subset sum on bitsets. Each cell adds
/// a non-negative step: its digit's index, counted from the top for a subtracted cell. Bit n of a word is set
/// if the steps can add up to n.
bool CellMasks::narrowSum(const Constraint& sum) {
    const int top = constraints_->layout.digitCount() - 1;
    const int goal = sum.total - sum.addedCount + (sum.size - sum.addedCount) * (top + 1);
    const auto forEachStep = [&](int term, auto visit) {
        for (unsigned rest = masks_[sum.places[term]]; rest != 0; rest &= rest - 1) {
            const int index = std::countr_zero(rest);
            visit(term < sum.addedCount ? index : top - index, rest & -rest);
        }
    };
    std::array<std::uint64_t, puzzle::kMostDigits + 1> reachable{1};
    for (int term = 0; term < sum.size; ++term) {
        forEachStep(term,
                    [&](int step, unsigned /*digit*/) { reachable[term + 1] |= reachable[term] << step; });
    }
    if (goal < 0 || goal > kWidestSum) {
        return false;
    }
    std::uint64_t wanted = std::uint64_t{1} << goal;
    for (int term = sum.size - 1; term >= 0; --term) {
        std::uint64_t wantedBefore = 0;
        unsigned useful = 0;
        forEachStep(term, [&](int step, unsigned digit) {
            wantedBefore |= wanted >> step;
            useful |= ((wanted >> step) & reachable[term]) != 0 ? digit : 0;
        });
        if (!keep(sum.places[term], useful)) {
            return false;
        }
        wanted = wantedBefore;
    }
    return true;
}

bool CellMasks::isFull() const {
    return std::none_of(masks_.begin(), masks_.begin() + std::ssize(constraints_->ofCell), hasSeveral);
}

puzzle::Board CellMasks::toBoard() const {
    puzzle::Board board(constraints_->layout.side());
    std::transform(masks_.begin(), masks_.begin() + board.size(), board.begin(),
                   [](DigitMask digit) { return puzzle::Digit(static_cast<int>(std::bit_width(digit))); });
    return board;
}

} // namespace sudokucam::solve
