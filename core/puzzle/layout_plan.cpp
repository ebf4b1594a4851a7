#include "puzzle/layout_plan.h"

#include <utility>

namespace sudokucam::puzzle {
namespace {

using Fault = LayoutFault::Kind;
using Kind = House::Kind;

constexpr std::string_view kAllSymbols = "0123456789ABCDEFG";
constexpr std::array kSamuraiCorners{Cell(0, 0), Cell(0, 12), Cell(6, 6), Cell(12, 0), Cell(12, 12)};
constexpr std::array kWindowCorners{Cell(1, 1), Cell(1, 5), Cell(5, 1), Cell(5, 5)};

int digitCountOf(const LayoutPlan& plan) {
    return plan.rules == Rules::samurai ? kClassicSide : plan.side;
}

/// The top left cell of each grid.
std::span<const Cell> cornersOf(const LayoutPlan& plan) {
    return std::span(kSamuraiCorners).first(plan.rules == Rules::samurai ? kSamuraiCorners.size() : 1);
}

/// 1 if the side is prime, so that no boxes fit.
int usualBoxHeight(int side) {
    int height = 1;
    for (int rows = 2; rows * rows <= side; ++rows) {
        height = side % rows == 0 ? rows : height;
    }
    return height;
}

std::vector<Cell> rectangle(Cell corner, int rows, int columns) {
    std::vector<Cell> cells;
    cells.reserve(static_cast<std::size_t>(rows) * columns);
    for (int step = 0; step < rows * columns; ++step) {
        cells.emplace_back(corner.row() + step / columns, corner.column() + step % columns);
    }
    return cells;
}

bool isBox(const House& region) {
    const Cell first = region.cells.front();
    const int rows = region.cells.back().row() - first.row() + 1;
    const int columns = region.cells.back().column() - first.column() + 1;
    return rows > 1 && columns > 1 && region.cells == rectangle(first, rows, columns);
}

void addLines(const LayoutPlan& plan, Kind kind, std::vector<House>& houses) {
    const int length = digitCountOf(plan);
    for (int grid = 0; const Cell corner : cornersOf(plan)) {
        for (int line = 0; line < length; ++line) {
            houses.push_back({kind, line, grid,
                              kind == Kind::row
                                  ? rectangle({corner.row() + line, corner.column()}, 1, length)
                                  : rectangle({corner.row(), corner.column() + line}, length, 1)});
        }
        ++grid;
    }
}

std::vector<House> usualBoxes(const LayoutPlan& plan) {
    const int height = usualBoxHeight(digitCountOf(plan));
    const int width = digitCountOf(plan) / height;
    std::vector<House> boxes;
    for (int grid = 0; const Cell corner : cornersOf(plan)) {
        for (int box = 0; box < height * width; ++box) {
            std::vector<Cell> cells =
                rectangle({corner.row() + box / height * height, corner.column() + box % height * width},
                          height, width);
            if (std::ranges::find(boxes, cells, &House::cells) == boxes.end()) {
                boxes.push_back({Kind::box, box, grid, std::move(cells)});
            }
        }
        ++grid;
    }
    return boxes;
}

std::vector<House> statedRegions(const LayoutPlan& plan) {
    std::string names;
    std::vector<House> regions;
    for (const Cell cell : cellsOfSquare(plan.side)) {
        const char name = plan.regions[cell.number(plan.side)];
        if (names.find(name) == std::string::npos) {
            regions.push_back({Kind::box, static_cast<int>(names.size()), 0, {}});
            names += name;
        }
        regions[names.find(name)].cells.push_back(cell);
    }
    if (!std::ranges::all_of(regions, isBox)) {
        for (House& region : regions) {
            region.kind = Kind::piece;
        }
    }
    return regions;
}

bool hasDiagonals(const LayoutPlan& plan) {
    return plan.hasDiagonals || plan.rules == Rules::diagonal;
}

bool hasWindows(const LayoutPlan& plan) {
    return plan.hasWindows || plan.rules == Rules::windoku;
}

Rules nameOf(const LayoutPlan& plan, const House& region) {
    if (plan.rules == Rules::samurai) {
        return Rules::samurai;
    }
    if (!plan.cages.empty()) {
        return Rules::killer;
    }
    if (plan.rules == Rules::jigsaw || region.kind == Kind::piece) {
        return Rules::jigsaw;
    }
    if (hasWindows(plan)) {
        return Rules::windoku;
    }
    return hasDiagonals(plan) ? Rules::diagonal : Rules::classic;
}

void addExtraHouses(const LayoutPlan& plan, std::vector<House>& houses) {
    if (hasDiagonals(plan)) {
        House falling{Kind::diagonal, 0, 0, {}};
        House rising{Kind::diagonal, 1, 0, {}};
        for (int row = 0; row < plan.side; ++row) {
            falling.cells.emplace_back(row, row);
            rising.cells.emplace_back(row, plan.side - 1 - row);
        }
        houses.insert(houses.end(), {falling, rising});
    }
    for (int window = 0; hasWindows(plan) && window < std::ssize(kWindowCorners); ++window) {
        houses.push_back({Kind::window, window, 0, rectangle(kWindowCorners[window], 3, 3)});
    }
}

bool holdsCell(const LayoutPlan& plan, int number) {
    const auto isInGrid = [&](Cell corner) {
        const Cell cell = Cell::numbered(number, plan.side);
        const auto [least, most] = std::minmax({cell.row() - corner.row(), cell.column() - corner.column()});
        return least >= 0 && most < digitCountOf(plan);
    };
    return number >= 0 && number < plan.side * plan.side && std::ranges::any_of(cornersOf(plan), isInGrid);
}

std::optional<LayoutFault> faultInSide(const LayoutPlan& plan) {
    if (plan.rules == Rules::samurai || hasWindows(plan)) {
        const int wanted = plan.rules == Rules::samurai ? kLargestSide : kClassicSide;
        return plan.side == wanted ? std::nullopt
                                   : std::optional(LayoutFault{Fault::sideForRules, plan.side, wanted});
    }
    const bool isAllowed = plan.side >= kSmallestSide && plan.side <= kMostDigits;
    return isAllowed ? std::nullopt : std::optional(LayoutFault{Fault::side, plan.side});
}

std::optional<LayoutFault> faultInRegions(const LayoutPlan& plan) {
    if (plan.rules == Rules::samurai && (!plan.regions.empty() || plan.hasDiagonals || plan.hasWindows)) {
        return LayoutFault{Fault::samuraiRegions};
    }
    if (plan.regions.empty()) {
        const bool hasBoxes = plan.rules != Rules::jigsaw && usualBoxHeight(digitCountOf(plan)) > 1;
        return hasBoxes ? std::nullopt : std::optional(LayoutFault{Fault::noRegions, plan.side});
    }

    if (std::ssize(plan.regions) != plan.side * plan.side) {
        return LayoutFault{Fault::regionsLength, static_cast<int>(plan.regions.size()),
                           plan.side * plan.side};
    }
    std::array<int, std::numeric_limits<unsigned char>::max() + 1> sizes{};
    for (const unsigned char name : plan.regions) {
        ++sizes[name];
    }
    for (const unsigned char name : plan.regions) {
        if (sizes[name] != plan.side) {
            return LayoutFault{Fault::regionSize, sizes[name], plan.side, name};
        }
    }
    return std::nullopt;
}

std::optional<LayoutFault> faultInCages(const LayoutPlan& plan) {
    if (plan.rules == Rules::killer && plan.cages.empty()) {
        return LayoutFault{Fault::noCages};
    }
    const int digits = digitCountOf(plan);
    PerCell<int> owners(plan.side);
    for (int number = 1; const LayoutPlan::CagePlan& cage : plan.cages) {
        const auto size = static_cast<int>(cage.cells.size());
        if (size == 0 || size > digits) {
            return LayoutFault{Fault::cageSize, size, digits, number};
        }
        for (const int cell : cage.cells) {
            if (!holdsCell(plan, cell)) {
                return LayoutFault{Fault::cageCell, cell, 0, number};
            }
            if (const int owner = std::exchange(owners[Cell::numbered(cell, plan.side)], number);
                owner != 0) {
                return LayoutFault{Fault::cagesOverlap, cell, owner, number};
            }
        }
        const int least = size * (size + 1) / 2;
        if (cage.sum < least || cage.sum > least + size * (digits - size)) {
            return LayoutFault{Fault::cageSum, cage.sum, size, number};
        }
        ++number;
    }
    return std::nullopt;
}

} // namespace

std::optional<LayoutFault> findFault(const LayoutPlan& plan) {
    // Each check relies on those before it.
    for (const auto check : {faultInSide, faultInRegions, faultInCages}) {
        if (const std::optional<LayoutFault> fault = check(plan)) {
            return fault;
        }
    }
    return std::nullopt;
}

Layout makeLayout(const LayoutPlan& plan) {
    Layout::Parts parts{plan.rules,
                        plan.side,
                        std::string(kAllSymbols.substr(plan.countsFromZero ? 0 : 1, digitCountOf(plan))),
                        {},
                        {}};
    addLines(plan, Kind::row, parts.houses);
    addLines(plan, Kind::column, parts.houses);
    const std::vector<House> regions = plan.regions.empty() ? usualBoxes(plan) : statedRegions(plan);
    parts.houses.insert(parts.houses.end(), regions.begin(), regions.end());
    addExtraHouses(plan, parts.houses);

    for (const LayoutPlan::CagePlan& stated : plan.cages) {
        parts.cages.push_back({stated.sum, {}});
        for (const int number : stated.cells) {
            parts.cages.back().cells.push_back(Cell::numbered(number, plan.side));
        }
    }
    parts.rules = nameOf(plan, regions.front());
    return Layout(std::move(parts));
}

Layout usualLayout(int side) {
    if (side == kLargestSide) {
        static const Layout samurai = makeLayout({side, Rules::samurai});
        return samurai;
    }
    return side == kClassicSide ? Layout::classic() : makeLayout({side});
}

Layout latinSquare(int side) {
    return makeLayout({side, Rules::classic, boxLetters(side, 1)});
}

LayoutPlan planOf(const Layout& layout) {
    LayoutPlan plan{layout.side(),
                    layout.rules(),
                    regionLetters(layout).value_or(""),
                    {},
                    layout.lowestNumber() == 0,
                    layout.has(Kind::diagonal),
                    layout.has(Kind::window)};
    for (const Cage& cage : layout.cages()) {
        plan.cages.push_back({cage.sum, {}});
        for (const Cell cell : cage.cells) {
            plan.cages.back().cells.push_back(cell.number(plan.side));
        }
    }
    return plan;
}

PerCell<int> regionsOf(const Layout& layout) {
    PerCell<int> regions(layout.side());
    std::ranges::fill(regions, kNoRegion);
    for (const Cell cell : layout.cells()) {
        regions[cell] = *std::ranges::find_if(layout.housesOf(cell),
                                              [&](int house) { return layout.houses()[house].isRegion(); });
    }
    return regions;
}

std::string boxLetters(int side, int height) {
    std::string letters;
    for (const Cell cell : cellsOfSquare(side)) {
        letters += static_cast<char>('a' + cell.row() / height * height + cell.column() / (side / height));
    }
    return letters;
}

std::optional<std::string> regionLetters(const Layout& layout) {
    if (layout.rules() == Rules::samurai) {
        return std::nullopt;
    }
    std::string letters(layout.cells().size(), ' ');
    for (const House& house : layout.houses()) {
        for (const Cell cell : house.isRegion() ? std::span(house.cells) : std::span<const Cell>()) {
            letters[cell.number(layout.side())] = static_cast<char>('a' + house.number);
        }
    }
    return letters;
}

} // namespace sudokucam::puzzle
