#include "solve/implied_sums.h"

namespace sudokucam::solve {
namespace {

using puzzle::Cell;
using puzzle::House;

/// A union of disjoint houses, whose total is therefore known.
class Area {
public:
    explicit Area(const puzzle::Layout& layout)
        : layout_(layout), covered_(layout.side()), owners_(layout.side()) {
        for (const puzzle::Cage& cage : layout.cages()) {
            for (const Cell cell : cage.cells) {
                owners_[cell] = &cage;
            }
        }
        insides_.resize(layout.cages().size());
    }

    void clear() {
        covered_.clear();
        std::ranges::fill(insides_, 0);
        uncaged_.clear();
        houses_.clear();
        sum_ = 0;
    }

    void add(const House& house) {
        houses_.push_back(static_cast<int>(&house - layout_.houses().data()));
        sum_ += layout_.digitCount() * (layout_.digitCount() + 1) / 2;
        for (const Cell cell : house.cells) {
            covered_[cell] = true;
            if (owners_[cell] == nullptr) {
                uncaged_.push_back(cell);
            } else {
                ++insides_[owners_[cell] - layout_.cages().data()];
            }
        }
    }

    /// How to count a cage that crosses the area's border: always by its cells inside (innies), or as its sum
    /// minus its cells outside (outies) where those are fewer.
    enum class Side { inside, smaller };

    [[nodiscard]] std::optional<ImpliedSum> impliedSum(Side side, int mostCells) const {
        const auto takesInside = [&](int cage) {
            const int outside = static_cast<int>(layout_.cages()[cage].cells.size()) - insides_[cage];
            return outside > 0 && (side == Side::inside || insides_[cage] <= outside);
        };
        auto size = std::ssize(uncaged_);
        for (int cage = 0; cage < std::ssize(insides_); ++cage) {
            size +=
                takesInside(cage) ? insides_[cage] : std::ssize(layout_.cages()[cage].cells) - insides_[cage];
        }
        if (size == 0 || size > mostCells) {
            return std::nullopt;
        }
        ImpliedSum implied{uncaged_, {}, sum_, houses_};
        for (int number = 0; const puzzle::Cage& cage : layout_.cages()) {
            const bool isInside = takesInside(number++);
            implied.total -= isInside ? 0 : cage.sum;
            std::ranges::copy_if(cage.cells,
                                 std::back_inserter(isInside ? implied.added : implied.subtracted),
                                 [&](Cell cell) { return covered_[cell] == isInside; });
        }
        if (implied.added.empty()) {
            return ImpliedSum{implied.subtracted, {}, -implied.total, houses_};
        }
        return implied;
    }

private:
    const puzzle::Layout& layout_;
    puzzle::PerCell<bool> covered_;
    puzzle::PerCell<const puzzle::Cage*> owners_;
    std::vector<int> insides_; ///< By cage: how many of its cells are covered.
    std::vector<Cell> uncaged_;
    std::vector<int> houses_;
    int sum_ = 0;
};

bool areOfOneFamily(const House& a, const House& b) {
    // The two diagonals may cross in a cell.
    return a.kind == b.kind && a.grid == b.grid && a.kind != House::Kind::diagonal;
}

} // namespace

std::vector<ImpliedSum> findImpliedSums(const puzzle::Layout& layout, int mostCells) {
    std::vector<ImpliedSum> found;
    if (layout.cages().empty()) {
        return found;
    }
    Area area(layout);
    const auto collect = [&] {
        for (const Area::Side side : {Area::Side::inside, Area::Side::smaller}) {
            std::optional<ImpliedSum> implied = area.impliedSum(side, mostCells);
            if (implied && std::ranges::find(found, *implied) == found.end()) {
                found.push_back(std::move(*implied));
            }
        }
    };
    const std::vector<House>& houses = layout.houses();
    for (auto first = houses.begin(); first != houses.end(); ++first) {
        area.clear();
        area.add(*first);
        collect();
        for (auto next = first + 1; next != houses.end() && areOfOneFamily(*first, *next); ++next) {
            area.add(*next);
            collect();
        }
        // Vertically adjacent regions are not consecutive in the list, so every pair of regions is tried.
        for (auto other = first + 1;
             first->isRegion() && other != houses.end() && areOfOneFamily(*first, *other); ++other) {
            area.clear();
            area.add(*first);
            area.add(*other);
            collect();
        }
    }
    std::ranges::stable_sort(found, {}, &ImpliedSum::size);
    return found;
}

} // namespace sudokucam::solve
