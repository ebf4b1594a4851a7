#include "hints/families.h"

// Patterns of one digit's conjugate pairs.
namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

/// Two conjugate pairs in lines, whose second cells share the house in `covers`. In the step, `cells` are the
/// free ends, one of which holds the digit, and `otherCells` the joined ends.
template <typename Fits>
void findJoinedPairs(const CandidateGrid& grid, Findings& findings, Fits fits) {
    for (const Digit digit : grid.digits()) {
        const DigitSet only(digit);
        std::vector<ConjugatePair> pairs = grid.conjugatePairsOf(digit);
        std::erase_if(pairs, [&](const ConjugatePair& pair) { return !grid.isLine(pair.house); });
        for (const ConjugatePair& a : pairs) {
            for (const ConjugatePair& b : pairs) {
                if (a.house >= b.house || !grid.peersOf(a.second).has(b.second) ||
                    CellSet({a.first, a.second, b.first, b.second}).size() < 4) {
                    continue;
                }
                for (const int joint : grid.housesHolding(CellSet(Cells{a.second, b.second}))) {
                    if (fits(a, b, joint)) {
                        findings.addStriking(grid.peersOf(a.first) & grid.peersOf(b.first), only,
                                             {.cells = {a.first, b.first},
                                              .otherCells = {a.second, b.second},
                                              .digits = only,
                                              .otherDigits = only,
                                              .houses = {a.house, b.house},
                                              .covers = {joint},
                                              .links = grid.linksThrough({{{a.first}, digit},
                                                                          {{a.second}, digit},
                                                                          {{b.second}, digit},
                                                                          {{b.first}, digit}})});
                    }
                }
            }
        }
    }
}

/// The digit's places in the region lie along two lines, `near` and `far`. The pair's second cell is on
/// `near`, so if that cell holds the digit, the region has it on `far`. In the step, `houses` are the region
/// and the pair's line, and `covers` are `near` and `far`.
void tryEmptyRectangle(const CandidateGrid& grid, Findings& findings, Digit digit, int region,
                       const ConjugatePair& pair) {
    const CellSet places = grid.placesOf(digit, region);
    if (!grid.isLine(pair.house) || places.has(pair.first) || places.has(pair.second)) {
        return;
    }
    for (const int near : grid.layout().housesOf(pair.second)) {
        const CellSet nearArm = places & grid.cellsOf(near);
        const CellSet farArm = places - nearArm;
        if (near == pair.house || !grid.isLine(near) || nearArm.isEmpty() || farArm.isEmpty()) {
            continue;
        }
        for (const int far : grid.housesHolding(farArm)) {
            if (grid.house(far).kind == grid.house(pair.house).kind && !nearArm.isWithin(grid.cellsOf(far))) {
                findings.addStriking((grid.cellsOf(far) - grid.cellsOf(region)) & grid.peersOf(pair.first),
                                     DigitSet(digit),
                                     {.cells = places.list(),
                                      .otherCells = {pair.first, pair.second},
                                      .digits = DigitSet(digit),
                                      .otherDigits = DigitSet(digit),
                                      .houses = {region, pair.house},
                                      .covers = {near, far},
                                      .links = grid.linksThrough({{{pair.first}, digit},
                                                                  {{pair.second}, digit},
                                                                  {nearArm.list(), digit},
                                                                  {farArm.list(), digit}})});
            }
        }
    }
}

/// A two-colouring of cells connected by conjugate pairs. All cells of one colour hold the digit, and no cell
/// of the other does.
struct Colouring {
    std::array<CellSet, 2> colours;
    std::vector<Link> links;
};

Colouring colourFrom(Cell start, Digit digit, const std::vector<ConjugatePair>& pairs) {
    Colouring colouring{{CellSet(start), CellSet()}, {}};
    Cells reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const ConjugatePair& pair : pairs) {
            if (pair.first == reached[next] && std::ranges::count(reached, pair.second) == 0) {
                colouring.colours[colouring.colours[0].has(pair.first) ? 1 : 0].add(pair.second);
                colouring.links.push_back({{{pair.first}, digit}, {{pair.second}, digit}, true});
                reached.push_back(pair.second);
            }
        }
    }
    return colouring;
}

/// In the step, `cells` and `otherCells` are the two colours. A colour that clashes with itself is `cells`.
void drawConclusions(const CandidateGrid& grid, Findings& findings, Digit digit, const Colouring& colouring) {
    const auto stepWith = [&](Form form, int first) {
        return Step{.form = form,
                    .cells = colouring.colours[first].list(),
                    .otherCells = colouring.colours[1 - first].list(),
                    .digits = DigitSet(digit),
                    .otherDigits = DigitSet(digit),
                    .links = colouring.links};
    };
    std::array<CellSet, 2> seen;
    for (const int colour : {0, 1}) {
        for (const Cell cell : colouring.colours[colour]) {
            seen[colour] = seen[colour] | grid.peersOf(cell);
        }
        if (seen[colour].meets(colouring.colours[colour])) {
            findings.addStriking(colouring.colours[colour], DigitSet(digit),
                                 stepWith(Form::clashingColour, colour));
        }
    }
    findings.addStriking((seen[0] & seen[1]) - colouring.colours[0] - colouring.colours[1], DigitSet(digit),
                         stepWith(Form::usual, 0));
}

} // namespace

void findSkyscrapers(const CandidateGrid& grid, Findings& findings) {
    findJoinedPairs(grid, findings, [&](const ConjugatePair& a, const ConjugatePair& b, int joint) {
        const bool isXWing = a.first.row() == b.first.row() || a.first.column() == b.first.column();
        return grid.house(a.house).kind == grid.house(b.house).kind && grid.isLine(joint) && !isXWing;
    });
}

void findTwoStringKites(const CandidateGrid& grid, Findings& findings) {
    findJoinedPairs(grid, findings, [&](const ConjugatePair& a, const ConjugatePair& b, int joint) {
        return grid.house(a.house).kind != grid.house(b.house).kind && !grid.isLine(joint);
    });
}

void findEmptyRectangles(const CandidateGrid& grid, Findings& findings) {
    for (const Digit digit : grid.digits()) {
        const std::vector<ConjugatePair> pairs = grid.conjugatePairsOf(digit);
        for (const int region : grid.houses()) {
            for (std::size_t index = 0; grid.house(region).isRegion() && index < pairs.size(); ++index) {
                tryEmptyRectangle(grid, findings, digit, region, pairs[index]);
            }
        }
    }
}

void findSimpleColourings(const CandidateGrid& grid, Findings& findings) {
    for (const Digit digit : grid.digits()) {
        const std::vector<ConjugatePair> pairs = grid.conjugatePairsOf(digit);
        for (CellSet left = grid.placesOf(digit); !left.isEmpty();) {
            const Colouring colouring = colourFrom(left.front(), digit, pairs);
            left = left - colouring.colours[0] - colouring.colours[1];
            if (colouring.links.size() > 1) {
                drawConclusions(grid, findings, digit, colouring);
            }
        }
    }
}

} // namespace sudokucam::hints
