#include "puzzle/walls.h"

#include "puzzle/layout_plan.h"

namespace sudokucam::puzzle {

Walls::Walls(const Layout& layout) : Walls(layout.side()) {
    const PerCell<int> owners = regionsOf(layout);
    for (const Edge& edge : edgesOfSquare(layout.side())) {
        set(edge, owners[edge.from] != owners[edge.to]);
    }
}

std::vector<std::vector<Cell>> Walls::regions() const {
    CellGroups groups(right.side());
    for (const Edge& edge : edgesOfSquare(right.side())) {
        if (!has(edge)) {
            groups.join(edge);
        }
    }
    return groups.all();
}

} // namespace sudokucam::puzzle
