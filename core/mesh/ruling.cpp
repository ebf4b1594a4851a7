#include "mesh/ruling.h"

#include "mesh/statistics.h"
#include "mesh/thresholds.h"

#include <algorithm>

namespace sudokucam::mesh {
namespace {

/// The strength to expect without a line: the median halfway between the lines.
float clutterLevel(const Ridges& ridges) {
    std::vector<float> strengths;
    for (const Axis axis : kAxes) {
        for (int band = 0; band < ridges.cells(); ++band) {
            for (int line = 0; line < ridges.cells(); ++line) {
                if (ridges.isInView(axis, line, band)) {
                    strengths.push_back(ridges.strengthAt(axis, line + 0.5F, band));
                }
            }
        }
    }
    return median(std::move(strengths));
}

} // namespace

Ruling::Ruling(const Ridges& ridges) : cells_(ridges.cells()), edges_(indexOf(Axis::y, 0, cells_ + 1)) {
    const float least =
        std::max(kThresholds.ruling.faintestLine, kThresholds.ruling.aboveClutter * clutterLevel(ridges));
    for (const Axis axis : kAxes) {
        for (int band = -1; band <= cells_; ++band) {
            for (int line = 0; line <= cells_; ++line) {
                Edge& measured = edges_[indexOf(axis, line, band)];
                measured.inView = ridges.isInView(axis, line, band);
                measured.strength = ridges.strengthAt(axis, line, band);
                measured.strengthAtEnds = ridges.strengthAtEnds(axis, line, band);
                measured.step = ridges.stepAt(axis, line, band);
                measured.present = measured.inView && measured.strength > least;
            }
        }
    }
    // Text and pictures lie in the margins too, so a line continues there only if it stays about as strong.
    for (const Axis axis : kAxes) {
        for (int line = 0; line <= cells_; ++line) {
            for (const auto& [margin, inside] : {std::pair(-1, 0), std::pair(cells_, cells_ - 1)}) {
                Edge& beyond = edges_[indexOf(axis, line, margin)];
                beyond.present &=
                    beyond.strength > kThresholds.ruling.continuingShare * edge(axis, line, inside).strength;
            }
        }
    }
    ignoreMissingBorder();
}

/// Some grids are printed with their inner lines alone. Their border is treated as out of view.
void Ruling::ignoreMissingBorder() {
    std::array<int, 2> inView{};
    std::array<int, 2> present{};
    forEachEdge([&](Axis, int line, const Edge& seen) {
        const bool isBorder = line == 0 || line == cells_;
        inView[isBorder] += static_cast<int>(isThick(line));
        present[isBorder] += static_cast<int>(isThick(line) && seen.present);
    });
    if (present[0] < kThresholds.ruling.fullyRuled * inView[0] ||
        present[1] >= kThresholds.ruling.noBorder * inView[1]) {
        return;
    }
    for (const Axis axis : kAxes) {
        for (int band = -1; band <= cells_; ++band) {
            edges_[indexOf(axis, 0, band)] = edges_[indexOf(axis, cells_, band)] = {};
        }
    }
}

template <typename Visit>
void Ruling::forEachEdge(Visit visit) const {
    for (const Axis axis : kAxes) {
        for (int band = 0; band < cells_; ++band) {
            for (int line = 0; line <= cells_; ++line) {
                if (edge(axis, line, band).inView) {
                    visit(axis, line, edge(axis, line, band));
                }
            }
        }
    }
}

float Ruling::presentShare(bool thick) const {
    int inView = 0;
    int present = 0;
    forEachEdge([&](Axis, int line, const Edge& seen) {
        if (isThick(line) == thick) {
            ++inView;
            present += static_cast<int>(seen.present);
        }
    });
    return static_cast<float>(present) / std::max(inView, 1);
}

float Ruling::thickShare() const {
    return presentShare(true);
}

float Ruling::thinShare() const {
    return presentShare(thickStep(cells_) == 1);
}

float Ruling::bandShare(Axis axis, int band) const {
    // If blur has erased the thin lines everywhere, their absence does not count against a band.
    const float thinWeight = std::min(1.F, kThresholds.ruling.thinWeightGain * thinShare());
    int inView = 0;
    float expected = 0;
    float present = 0;
    for (int line = 0; line <= cells_; ++line) {
        const Edge& seen = edge(axis, line, band);
        const float weight = isThick(line) ? 1 : thinWeight;
        inView += static_cast<int>(seen.inView);
        expected += seen.inView ? weight : 0;
        present += seen.present ? weight : 0;
    }
    return inView < kThresholds.ruling.leastEdgesInBand || expected == 0 ? -1 : present / expected;
}

float Ruling::shareInView() const {
    int inView = 0;
    forEachEdge([&](Axis, int, const Edge&) { ++inView; });
    return static_cast<float>(inView) / (2 * cells_ * (cells_ + 1));
}

float Ruling::emphasis(Axis axis, int phase) const {
    std::vector<float> chosen;
    std::vector<float> others;
    forEachEdge([&](Axis edgeAxis, int line, const Edge& seen) {
        if (edgeAxis == axis && line > 0 && line < cells_) {
            (line % thickStep(cells_) == phase ? chosen : others).push_back(seen.strength);
        }
    });
    return (quantile(chosen, kThresholds.ruling.weakThickQuantile) + kThresholds.ruling.faintestLine) /
           (quantile(others, kThresholds.ruling.strongThinQuantile) + kThresholds.ruling.faintestLine);
}

float Ruling::boxEmphasis() const {
    return std::min(emphasis(Axis::x, 0), emphasis(Axis::y, 0));
}

float Ruling::typicalStrength(bool thick) const {
    std::vector<float> strengths;
    forEachEdge([&](Axis, int line, const Edge& seen) {
        if (isThick(line) == thick) {
            strengths.push_back(seen.strength);
        }
    });
    return median(std::move(strengths));
}

} // namespace sudokucam::mesh
