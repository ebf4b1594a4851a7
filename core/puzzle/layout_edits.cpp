#include "puzzle/layout_edits.h"

#include <algorithm>

namespace sudokucam::puzzle {

namespace {

/// The layout's plan with its rules label reset, so that makeLayout derives the label after the edit.
LayoutPlan editablePlan(const Layout& layout) {
    LayoutPlan plan = planOf(layout);
    plan.rules = plan.rules == Rules::samurai ? plan.rules : Rules::classic;
    return plan;
}

} // namespace

const Cage* cageOf(const Layout& layout, Cell cell) {
    const auto found = std::ranges::find_if(
        layout.cages(), [&](const Cage& cage) { return std::ranges::count(cage.cells, cell) > 0; });
    return found == layout.cages().end() ? nullptr : &*found;
}

std::optional<CageTotal> wrongCageTotal(const Layout& layout) {
    const auto cells = static_cast<int>(layout.cells().size());
    CageTotal total{0, cells * (layout.digitCount() + 1) / 2};
    int caged = 0;
    for (const Cage& cage : layout.cages()) {
        total.found += cage.sum;
        caged += static_cast<int>(cage.cells.size());
    }
    return caged == cells && total.found != total.wanted ? std::optional(total) : std::nullopt;
}

std::array<std::vector<Cell>, 2> splitAt(const Cage& cage, const Edge& edge) {
    std::array<std::vector<Cell>, 2> parts{{{edge.from}, {edge.to}}};
    std::vector<Cell> left = cage.cells;
    std::erase_if(left, [&](Cell cell) { return cell == edge.from || cell == edge.to; });
    for (std::size_t turn = 0; turn < 2 * cage.cells.size(); ++turn) {
        std::vector<Cell>& part = parts[turn % 2];
        const auto touching = std::partition(left.begin(), left.end(), [&](Cell cell) {
            return std::ranges::none_of(part, [&](Cell other) {
                return std::abs(cell.row() - other.row()) + std::abs(cell.column() - other.column()) == 1;
            });
        });
        part.insert(part.end(), touching, left.end());
        left.erase(touching, left.end());
    }
    parts[0].insert(parts[0].end(), left.begin(), left.end()); // a cage from a file may be disconnected
    std::ranges::for_each(parts, std::ranges::sort);
    return parts;
}

std::optional<Layout> withWalls(const Layout& layout, const Walls& walls) {
    LayoutPlan plan = editablePlan(layout);
    for (char letter = 'a'; const std::vector<Cell>& region : walls.regions()) {
        if (std::ssize(region) != layout.side()) {
            return std::nullopt;
        }
        for (const Cell cell : region) {
            plan.regions[cell.number(plan.side)] = letter;
        }
        ++letter;
    }
    return makeLayout(plan);
}

LayoutPlan withCage(const Layout& layout, const std::vector<Cell>& cells, int sum) {
    LayoutPlan plan = editablePlan(layout);
    LayoutPlan::CagePlan made{sum, {}};
    std::ranges::transform(cells, std::back_inserter(made.cells),
                           [&](Cell cell) { return cell.number(plan.side); });
    std::erase_if(plan.cages, [&](const LayoutPlan::CagePlan& cage) {
        return std::ranges::find_first_of(cage.cells, made.cells) != cage.cells.end();
    });
    if (sum > 0) {
        plan.cages.push_back(made);
    }
    std::ranges::sort(plan.cages, {}, &LayoutPlan::CagePlan::cells);
    return plan;
}

LayoutPlan withPiece(const Layout& layout, const std::vector<Cell>& cells) {
    LayoutPlan plan = editablePlan(layout);
    const auto letterOf = [&](Cell cell) -> char& { return plan.regions[cell.number(plan.side)]; };
    const char piece = letterOf(std::ranges::max(
        cells, {}, [&](Cell cell) { return std::ranges::count(cells, letterOf(cell), letterOf); }));
    for (const Cell cell : cells) {
        const auto spare = std::ranges::find_if(layout.cells(), [&](Cell other) {
            return letterOf(other) == piece && !std::ranges::binary_search(cells, other);
        });
        if (letterOf(cell) != piece) {
            std::swap(letterOf(cell), letterOf(*spare));
        }
    }
    return plan;
}

std::optional<Layout> withDiagonals(const Layout& layout) {
    if (layout == Layout::classic()) {
        return Layout::diagonal();
    }
    if (layout.rules() == Rules::samurai || layout.has(House::Kind::diagonal)) {
        return std::nullopt;
    }
    LayoutPlan plan = planOf(layout);
    plan.hasDiagonals = true;
    return makeLayout(plan);
}

LayoutPlan withDiagonalsToggled(const Layout& layout) {
    LayoutPlan plan = editablePlan(layout);
    plan.hasDiagonals = !plan.hasDiagonals;
    return plan;
}

} // namespace sudokucam::puzzle
