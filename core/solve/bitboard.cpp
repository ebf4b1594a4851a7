#include "solve/bitboard.h"

#include "solve/pack.h"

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

/// A digit's hidden singles and contradictions, over all houses.
struct HouseSummary {
    Pack onlyPlaces{}; ///< Cells that are the digit's only place in some house.
    Pack noPlace{};    ///< Nonzero if some house has no place for the digit.
};

/// Looks at all 27 rows, columns and boxes at once, without a branch.
HouseSummary summariseHouses(Pack places) {
    // Subtracting 1 from a row clears its lowest set bit, which is the guard bit if the row is empty.
    const Pack lessOne = (places | kRowGuards) - kRowStarts;
    const Pack loneRows = ~(((places & lessOne) | kRowGuards) - kRowStarts) & kRowGuards;

    const SaturatingCount triples = SaturatingCount{places, {}}.overRows();
    const SaturatingCount columns = triples.overBands();
    const SaturatingCount boxes = triples.overBoxColumns();
    const Pack inLoneHouse =
        acrossRow(loneRows) | downBand((~columns.twice & kFirstRow) | acrossBox(~boxes.twice & kBoxStarts));
    return {places & inLoneHouse,
            (~lessOne & kRowGuards) | (~columns.once & kFirstRow) | (~boxes.once & kBoxStarts)};
}

/// Removes a placed digit from the rest of its box. If it is placed there twice, the contradiction shows
/// later, when another digit has no place left.
Pack withoutFilledBoxes(Pack places, Pack filled) {
    const SaturatingCount boxes = SaturatingCount{places & filled, {}}.overRows().overBoxColumns();
    return places & (filled | ~downBand(acrossBox(boxes.once & kBoxStarts)));
}

/// Locked candidates: a digit that a box confines to one row or column has no place in the rest of that line.
/// This also clears a placed digit from its row and column, and saves more than half of the guesses on hard
/// puzzles.
Pack withoutLockedLines(Pack places) {
    const SaturatingCount cells{places, {}};

    const SaturatingCount boxColumns{cells.overRows().once & kFirstRow, {}};
    const Pack lockedColumns = boxColumns.once & acrossBox(~boxColumns.overBoxColumns().twice & kBoxStarts);
    const Pack barredColumns = nextBand(lockedColumns | nextBand(lockedColumns));

    const SaturatingCount boxRows{cells.overBoxColumns().once & downBand(kBoxStarts), {}};
    const Pack lockedRows = boxRows.once & downBand(~boxRows.overRows().twice & kBoxStarts);
    const Pack barredRows =
        (lockedRows + acrossRow(kRowGuards)) & kRowGuards; // Any bit carries into the guard.

    return places & ~(downBand(barredColumns) | (acrossRow(barredRows) & ~acrossBox(lockedRows)));
}

/// Marks the columns that these cells of a diagonal lie in, in every band.
Pack columnsOf(Pack cells) {
    return SaturatingCount{cells, {}}.overRows().overBands().once & kFirstRow;
}

/// ifAny and ifSeveral turn a result of columnsOf into a mask: all ones if true, else zero.
Pack ifAny(Pack columns) {
    return Pack{} - ((Pack{} - columns) >> 31);
}

Pack ifSeveral(Pack columns) {
    return ifAny(columns & (columns - 1));
}

Pack withoutFilledDiagonal(Pack places, Pack filled, Pack diagonal) {
    const Pack columns = columnsOf(places & filled & diagonal);
    return places & ~(diagonal & ((ifAny(columns) & ~filled) | ifSeveral(columns)));
}

void summariseDiagonal(Pack places, Pack diagonal, HouseSummary& summary) {
    const Pack columns = columnsOf(places & diagonal);
    summary.onlyPlaces |= places & diagonal & ~ifSeveral(columns);
    summary.noPlace |= ~ifAny(columns) & kFirstRow;
}

SaturatingCount countDigits(Packs packs) {
    SaturatingCount tally;
#pragma GCC unroll 9
    for (const Pack pack : packs) {
        tally = tally + SaturatingCount{pack, {}};
    }
    return tally.overDigits();
}

/// Applies every rule once. Each rule has its own loop, so that the processor can overlap the work on
/// different packs. False if a house has no place for some digit.
template <int DiagonalCount>
bool narrowOnce(Packs packs, Pack filled, const Geometry& geometry) {
    const auto diagonal = [&](int index) {
        return forEachDigit(geometry.houses[kClassicHouses + index].lanes());
    };
#pragma GCC unroll 9
    for (Pack& places : packs) {
        places = withoutFilledBoxes(places, filled);
        for (int index = 0; index < DiagonalCount; ++index) {
            places = withoutFilledDiagonal(places, filled, diagonal(index));
        }
    }
#pragma GCC unroll 9
    for (Pack& places : packs) {
        places = withoutLockedLines(places);
    }
    std::array<Pack, kPackCount> singles;
    Pack noPlace{};
#pragma GCC unroll 9
    for (int pack = 0; pack < kPackCount; ++pack) {
        HouseSummary summary = summariseHouses(packs[pack]);
        for (int index = 0; index < DiagonalCount; ++index) {
            summariseDiagonal(packs[pack], diagonal(index), summary);
        }
        singles[pack] = summary.onlyPlaces;
        noPlace |= pack + 1 < kPackCount ? summary.noPlace : summary.noPlace & kLastDigit;
    }

    // A cell that two digits need keeps neither, so that the contradiction shows in the state.
    const SaturatingCount claims = countDigits(singles);
#pragma GCC unroll 9
    for (int pack = 0; pack < kPackCount; ++pack) {
        packs[pack] &= ~((claims.once & ~singles[pack]) | claims.twice);
    }
    return isZero(noPlace);
}

/// Repeats narrowOnce until a round fills no cell. False on a contradiction.
template <int DiagonalCount>
bool narrow(Packs packs, CellSet& open, const Geometry& geometry) {
    SaturatingCount digits = countDigits(packs);
    while (narrowOnce<DiagonalCount>(packs, ~digits.twice, geometry)) {
        const CellSet openBefore = firstDigit(digits.twice);
        digits = countDigits(packs);
        const CellSet now = firstDigit(digits.twice);
        if (!(kEveryCell - firstDigit(digits.once)).isEmpty()) {
            return false;
        }
        if ((openBefore - now).isEmpty()) {
            open = now;
            return true;
        }
    }
    return false;
}

SUDOKUCAM_WHOLLY_FOR_EACH_PROCESSOR bool narrowPlaces(CellSet* places, CellSet& open,
                                                      const Geometry& geometry) {
    // Vector types with the same element type may alias. Copying instead would add a tenth to the time.
    const Packs packs(reinterpret_cast<Pack*>(places), kPackCount);
    return geometry.houseCount == kClassicHouses
               ? narrow<0>(packs, open, geometry)
               : narrow<kMostHouses - kClassicHouses>(packs, open, geometry);
}

} // namespace

Bitboard::Bitboard(const puzzle::Board& clues, const puzzle::Layout& layout)
    : geometry_(&geometryOf(layout)) {
    // Index 0 collects the blanks, which avoids an unpredictable branch.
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
    static_assert(kPackCount * sizeof(Pack) <= sizeof places_);
    return narrowPlaces(places_.data(), open_, *geometry_);
}

void Bitboard::assume(Placement placement) {
    const CellSet cell = kOnlySlot[placement.slot];
    const CellSet kept = places_[placement.digitIndex] - geometry_->peers[placement.slot];
    for (CellSet& places : places_) {
        places -= cell;
    }
    places_[placement.digitIndex] = kept;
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
