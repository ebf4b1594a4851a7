#include "solve/bitboard.h"

namespace sudokucam::solve {
namespace {

using puzzle::Cell;

constexpr CellSet kEveryCell = CellSet::where([](Cell) { return true; });

constexpr std::array<CellSet, CellSet::kSlotCount> kOnlySlot = [] {
    std::array<CellSet, CellSet::kSlotCount> sets;
    for (int slot = 0; slot < CellSet::kSlotCount; ++slot) {
        const auto lane = [slot](int band) {
            return slot / CellSet::kLaneBits == band ? 1U << (slot % CellSet::kLaneBits) : 0U;
        };
        sets[slot] = CellSet(Lanes{lane(0), lane(1), lane(2), 0});
    }
    return sets;
}();

Geometry makeGeometry(const puzzle::Layout& layout) {
    Geometry geometry{static_cast<int>(layout.houses().size()), {}, {}};
    for (const puzzle::Cell cell : kAllCells) {
        geometry.peers[CellSet::slotOf(cell)] =
            CellSet::where([&](puzzle::Cell other) { return layout.arePeers(cell, other); });
    }
    for (int house = 0; house < geometry.houseCount; ++house) {
        geometry.houses[house] =
            CellSet::where([&](puzzle::Cell cell) { return layout.houses()[house].has(cell); });
    }
    return geometry;
}

const Geometry& geometryOf(const puzzle::Layout& layout) {
    static const std::array geometries{makeGeometry(puzzle::Layout::classic()),
                                       makeGeometry(puzzle::Layout::diagonal())};
    return geometries[layout.houses().size() == kClassicHouses ? 0 : 1];
}

constexpr Lanes inEachBand(std::uint32_t bits) {
    return Lanes{bits, bits, bits, 0};
}

constexpr std::uint32_t kRowStartBits = 1U | 1U << CellSet::kRowStride | 1U << 2 * CellSet::kRowStride;
constexpr Lanes kRowStarts = inEachBand(kRowStartBits);
constexpr Lanes kRowGuards = inEachBand(kRowStartBits << kSide);
constexpr Lanes kFirstRow = inEachBand(0b111'111'111);
constexpr Lanes kBoxStarts = inEachBand(0b001'001'001);

// These widen a mark on the first row, a box's first column or a row's guard to all its cells.
Lanes downBand(Lanes firstRow) {
    return firstRow | firstRow << CellSet::kRowStride | firstRow << 2 * CellSet::kRowStride;
}

Lanes acrossBox(Lanes boxStarts) {
    return (boxStarts << 3) - boxStarts;
}

Lanes acrossRow(Lanes guards) {
    return guards - (guards >> kSide);
}

/// A count for each bit position that stops at two.
struct Tally {
    Lanes once{};
    Lanes twice{};

    Tally operator+(const Tally& other) const {
        return {once | other.once, twice | other.twice | (once & other.once)};
    }
    Tally operator>>(int bits) const { return {once >> bits, twice >> bits}; }

    /// Adds up a band's three rows in its first, and a box's three columns in its first.
    [[nodiscard]] Tally overRows() const {
        return *this + (*this >> CellSet::kRowStride) + (*this >> 2 * CellSet::kRowStride);
    }
    [[nodiscard]] Tally overBoxColumns() const { return *this + (*this >> 1) + (*this >> 2); }

    /// Each band's count in the lane of the band before it.
    [[nodiscard]] Tally nextBand() const {
        return {Lanes{once[1], once[2], once[0], once[3]}, Lanes{twice[1], twice[2], twice[0], twice[3]}};
    }
};

/// What the houses say about one digit.
struct HouseSurvey {
    CellSet onlyPlaces; ///< Cells that are the digit's only place in some house.
    Lanes starved{};    ///< Not zero if some house has no place for it.
};

/// Looks at all 27 rows, columns and boxes at once, without a branch.
HouseSurvey surveyHouses(CellSet places) {
    const Lanes cells = places.lanes();

    // Taking one from a row clears its lowest cell, or its guard if it has none.
    const Lanes lessOne = (cells | kRowGuards) - kRowStarts;
    const Lanes loneRows = ~(((cells & lessOne) | kRowGuards) - kRowStarts) & kRowGuards;

    const Tally triples = Tally{cells, {}}.overRows();
    const Tally columns = triples + triples.nextBand() + triples.nextBand().nextBand();
    const Tally boxes = triples.overBoxColumns();
    const Lanes inLoneHouse =
        acrossRow(loneRows) | downBand((~columns.twice & kFirstRow) | acrossBox(~boxes.twice & kBoxStarts));
    return {CellSet(cells & inLoneHouse),
            (~lessOne & kRowGuards) | (~columns.once & kFirstRow) | (~boxes.once & kBoxStarts)};
}

/// A digit that a box confines to one row or column has no place in the rest of it. Applying that saves more
/// than half of the guesses on hard puzzles.
CellSet lockedOutPlaces(CellSet places) {
    const Tally cells{places.lanes(), {}};

    const Tally boxColumns{cells.overRows().once & kFirstRow, {}};
    const Tally lockedColumns{boxColumns.once & acrossBox(~boxColumns.overBoxColumns().twice & kBoxStarts),
                              {}};
    const Lanes barredColumns = lockedColumns.nextBand().once | lockedColumns.nextBand().nextBand().once;

    const Tally boxRows{cells.overBoxColumns().once & downBand(kBoxStarts), {}};
    const Lanes lockedRows = boxRows.once & downBand(~boxRows.overRows().twice & kBoxStarts);
    const Lanes barredRows =
        (lockedRows + acrossRow(kRowGuards)) & kRowGuards; // Any bit carries into the guard.

    return places & CellSet(downBand(barredColumns) | (acrossRow(barredRows) & ~acrossBox(lockedRows)));
}

void surveyDiagonals(CellSet places, const Geometry& geometry, HouseSurvey& survey) {
    for (int house = kClassicHouses; house < kMostHouses; ++house) {
        const CellSet inHouse = places & geometry.houses[house];
        const int count = inHouse.size();
        survey.onlyPlaces |= count == 1 ? inHouse : CellSet();
        survey.starved |= count == 0 ? kFirstRow : Lanes{};
    }
}

} // namespace

Bitboard::Bitboard(const puzzle::Board& clues, const puzzle::Layout& layout)
    : geometry_(&geometryOf(layout)) {
    // Index 0 gathers the blanks, which spares a branch that no processor could predict.
    std::array<CellSet, kSide + 1> holding;
    std::array<CellSet, kSide + 1> seeing;
    const puzzle::Digit* const digits = clues.begin();
#pragma GCC unroll 81
    for (const puzzle::Cell cell : kAllCells) {
        holding[digits[cell.number(kSide)].value()] |= kOnlySlot[CellSet::slotOf(cell)];
        seeing[digits[cell.number(kSide)].value()] |= geometry_->peers[CellSet::slotOf(cell)];
    }
    open_ = holding[0];
    for (int index = 0; index < kSide; ++index) {
        places_[index] = (open_ | holding[index + 1]) - seeing[index + 1];
    }
}

bool Bitboard::propagate() {
    Progress progress = Progress::some;
    while (progress == Progress::some) {
        if (!fillNakedSingles()) {
            return false;
        }
        progress = open_.isEmpty() ? Progress::none : narrowByHouses();
    }
    return progress == Progress::none;
}

/// Two singles that clash strike each other out, so the next round finds a cell without candidates.
bool Bitboard::fillNakedSingles() {
    for (;;) {
        Tally tally;
        for (const CellSet places : places_) {
            tally = tally + Tally{places.lanes(), {}};
        }
        if (!(kEveryCell - CellSet(tally.once)).isEmpty()) {
            return false;
        }
        const CellSet singles = open_ - CellSet(tally.twice);
        if (singles.isEmpty()) {
            return true;
        }
        open_ -= singles;

        // A single's digit index in binary, a set for each bit.
        const std::array bits{places_[1] | places_[3] | places_[5] | places_[7],
                              places_[2] | places_[3] | places_[6] | places_[7],
                              places_[4] | places_[5] | places_[6] | places_[7], places_[8]};
        singles.forEachSlot([&](int slot) {
            const int index =
                bits[0].has(slot) + 2 * bits[1].has(slot) + 4 * bits[2].has(slot) + 8 * bits[3].has(slot);
            places_[index] -= geometry_->peers[slot];
        });
    }
}

/// Strikes out locked-out places, and the other candidates of each hidden single, which leaves a naked one.
Bitboard::Progress Bitboard::narrowByHouses() {
    std::array<CellSet, kSide> singles;
    CellSet narrowed;
    Tally claims;
    Lanes starved{};
    for (int index = 0; index < kSide; ++index) {
        const CellSet lockedOut = lockedOutPlaces(places_[index]);
        places_[index] -= lockedOut;
        narrowed |= lockedOut;
        HouseSurvey survey = surveyHouses(places_[index]);
        if (geometry_->houseCount == kMostHouses) {
            surveyDiagonals(places_[index], *geometry_, survey);
        }
        singles[index] = survey.onlyPlaces & open_;
        claims = claims + Tally{singles[index].lanes(), {}};
        starved |= survey.starved;
    }
    // A cell that two digits need keeps neither, so that the contradiction shows in the state.
    const CellSet claimed(claims.once);
    const CellSet contested(claims.twice);
    if (!CellSet(starved).isEmpty()) {
        return Progress::contradiction;
    }
    for (int index = 0; index < kSide; ++index) {
        places_[index] -= (claimed - singles[index]) | contested;
    }
    return (claimed | narrowed).isEmpty() ? Progress::none : Progress::some;
}

void Bitboard::assume(Placement placement) {
    const CellSet cell = kOnlySlot[placement.slot];
    const CellSet kept = places_[placement.digitIndex] - geometry_->peers[placement.slot];
    for (CellSet& places : places_) {
        places -= cell;
    }
    places_[placement.digitIndex] = kept;
    open_ -= cell;
}

void Bitboard::exclude(Placement placement) {
    places_[placement.digitIndex] -= kOnlySlot[placement.slot];
}

CellSet Bitboard::cellsWithoutCandidates() const {
    CellSet cells = kEveryCell;
    for (const CellSet places : places_) {
        cells -= places;
    }
    return cells;
}

CellSet Bitboard::cellsWithTwoCandidates() const {
    CellSet once;
    CellSet twice;
    CellSet thrice;
    for (const CellSet places : places_) {
        thrice |= twice & places;
        twice |= once & places;
        once |= places;
    }
    return twice - thrice;
}

puzzle::Board Bitboard::toBoard() const {
    std::array<puzzle::Digit, CellSet::kSlotCount> bySlot;
    for (int index = 0; index < kSide; ++index) {
        places_[index].forEachSlot([&](int slot) { bySlot[slot] = puzzle::Digit(index + 1); });
    }
    puzzle::Board board;
    puzzle::Digit* const digits = board.begin();
#pragma GCC unroll 81
    for (const Cell cell : kAllCells) {
        digits[cell.number(kSide)] = bySlot[CellSet::slotOf(cell)];
    }
    return board;
}

} // namespace sudokucam::solve
