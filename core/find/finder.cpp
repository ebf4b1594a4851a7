#include "find/finder.h"

#include "find/border_guess.h"
#include "find/cell_lattice.h"
#include "find/line_lattice.h"
#include "find/thresholds.h"
#include "mesh/opencv_geometry.h"
#include "mesh/ruling_check.h"
#include "mesh/snap.h"

#include <algorithm>

namespace sudokucam::find {
namespace {

using mesh::LocatedGrid;
using mesh::Mesh;

bool encloses(const Mesh& mesh, cv::Point2f pixel) {
    return cv::pointPolygonTest(mesh.corners(), pixel, false) > 0;
}

constexpr std::array kThickLines{0, 3, 6, 9};
constexpr std::array kBoxLines{3, 6};

/// The share of the edges on `lines` of a 9x9 with ink within `reach` cells. Far cheaper than snapToGrid.
double inkedShare(const Mesh& guess, const cv::Mat1b& ink, float reach,
                  std::span<const int> lines = kThickLines) {
    int inView = 1;
    int inked = 0;
    for (const mesh::Axis axis : mesh::kAxes) {
        for (const int line : lines) {
            for (int band = 0; band < mesh::kUsualCells; ++band) {
                const auto at = [&](float aside) {
                    return guess.toPicture(mesh::gridPoint(axis, line + aside, band + 0.5F));
                };
                cv::LineIterator across(ink, at(-reach), at(reach), 4);
                bool hasInk = false;
                for (int step = 0; step < across.count; ++step, ++across) {
                    hasInk |= **across != 0;
                }
                inView += across.count > 0 ? 1 : 0;
                inked += hasInk ? 1 : 0;
            }
        }
    }
    return static_cast<double>(inked) / inView;
}

void traceHough(const HoughTransform& hough, FinderTrace& trace) {
    cv::normalize(hough.accumulator, trace.houghSpace, 0, 255, cv::NORM_MINMAX, CV_8U);
    trace.houghPeaks.clear();
    for (const HoughLine& line : hough.lines) {
        trace.houghPeaks.emplace_back(line.peak);
    }
}

void traceFamily(const LineFamily& family, int index, const LineLattice* lattice, const InkMap& map,
                 FinderTrace& trace) {
    for (const HoughLine& line : family.lines) {
        const bool inLattice =
            lattice != nullptr &&
            std::any_of(lattice->lines.begin(), lattice->lines.end(),
                        [&](const auto& member) { return member && member->peak == line.peak; });
        trace.lines.push_back({map.toPicture(line.from), map.toPicture(line.to), index, inLattice});
    }
}

} // namespace

bool overlap(const Mesh& a, const Mesh& b) {
    return encloses(a, b.centre()) || encloses(b, a.centre());
}

/// Checks guesses against the picture, within a budget, and keeps the best grid at each place.
class GridFinder::GridCollector {
public:
    GridCollector(const GridFinder& finder, std::vector<Mesh> known)
        : finder_(finder), settled_(std::move(known)) {}

    [[nodiscard]] bool isSpent() const {
        return snaps_ - count() >= finder_.settings_.mostSnaps || count() > finder_.settings_.mostGrids;
    }
    [[nodiscard]] int count() const { return static_cast<int>(grids_.size()); }

    [[nodiscard]] bool isSettled(cv::Point2f onMap) const {
        const cv::Point2f pixel = finder_.map_.toPicture(onMap);
        return std::any_of(settled_.begin(), settled_.end(),
                           [&](const Mesh& mesh) { return encloses(mesh, pixel); });
    }

    [[nodiscard]] std::vector<Outline> settledOnMap() const {
        std::vector<Outline> outlines(settled_.size());
        for (std::size_t index = 0; index < settled_.size(); ++index) {
            for (const cv::Point2f corner : settled_[index].corners()) {
                outlines[index].emplace_back(corner.x / finder_.map_.scale.x,
                                             corner.y / finder_.map_.scale.y);
            }
        }
        return outlines;
    }

    /// Snaps a guess, given in the ink map's pixels. Returns whether it is the best grid so far at its place.
    bool check(std::optional<Mesh> guess) {
        if (!guess || isSpent() || !mesh::isSheetLike(*guess) || isSettled(guess->centre()) ||
            (guess->cells() == mesh::kUsualCells &&
             inkedShare(*guess, finder_.map_.ink, kThresholds.guesses.inkReach) <
                 kThresholds.guesses.leastInked &&
             inkedShare(*guess, finder_.map_.ink, kThresholds.guesses.closeReach, kBoxLines) <
                 kThresholds.guesses.wellInked)) {
            return false;
        }
        ++snaps_;
        for (cv::Point2f& crossing : guess->crossings()) {
            crossing = finder_.map_.toPicture(crossing);
        }
        const std::optional<LocatedGrid> located =
            mesh::snapToGrid(*finder_.pyramid_, *guess, finder_.settings_.polarity);
        return located && keep(*located);
    }

    std::vector<LocatedGrid> take() { return std::move(grids_); }

private:
    bool keep(const LocatedGrid& located) {
        const float quality = mesh::gridQuality(located.ruling);
        // The larger grid wins, since part of a large grid can look like a small one but not the reverse.
        const auto isRival = [&](const LocatedGrid& other) { return overlap(other.mesh, located.mesh); };
        if (std::any_of(grids_.begin(), grids_.end(), [&](const LocatedGrid& other) {
                return isRival(other) && std::pair(other.mesh.cells(), mesh::gridQuality(other.ruling)) >=
                                             std::pair(located.mesh.cells(), quality);
            })) {
            return false;
        }
        std::erase_if(grids_, isRival);
        grids_.push_back(located);
        if (quality >= kThresholds.guesses.convincingQuality) {
            settled_.push_back(located.mesh);
        }
        return true;
    }

    const GridFinder& finder_;
    std::vector<Mesh> settled_;
    std::vector<LocatedGrid> grids_;
    int snaps_ = 0;
};

void GridFinder::prepare(const mesh::Pyramid& pyramid, const SearchSettings& settings) {
    pyramid_ = &pyramid;
    settings_ = settings;
    mapInk(pyramid, settings.pixelCount, settings.polarity, map_);
    outlines_ = traceOutlines(map_.ink);
}

void GridFinder::searchLines(std::span<const LinePoint> points, GridCollector& collector,
                             FinderTrace* trace) const {
    if (points.size() < kThresholds.points.leastPoints) {
        return;
    }
    const HoughTransform hough = houghTransform(points);
    if (trace != nullptr && trace->houghSpace.empty()) {
        traceHough(hough, *trace);
    }
    const std::optional<std::array<LineFamily, 2>> families = findLineFamilies(hough.lines);
    if (!families) {
        return;
    }
    const auto& [flat, steep] = *families;
    // Rows count downward and columns to the right, so that an upright page needs no turning.
    const cv::Point2f right = flat.direction().x > 0 ? flat.direction() : -flat.direction();
    const cv::Point2f down = right.cross(steep.direction()) > 0 ? steep.direction() : -steep.direction();
    const std::vector<LineLattice> rows = findLattices(flat, hough.centre, down, map_.ink.size());
    const std::vector<LineLattice> columns =
        rows.empty() ? rows : findLattices(steep, hough.centre, right, map_.ink.size());
    struct Guess {
        Mesh mesh;
        std::array<const LineLattice*, 2> lattices;
        double fit;
    };
    std::vector<Guess> guesses;
    for (const LineLattice& rowLattice : rows) {
        for (const LineLattice& columnLattice : columns) {
            // A runner-up is only paired with the other family's best lattice.
            const bool isTried = &rowLattice == &rows.front() || &columnLattice == &columns.front();
            if (const auto guess = isTried ? crossLattices(rowLattice, columnLattice) : std::nullopt;
                guess && mesh::isSheetLike(*guess)) {
                guesses.push_back({*guess,
                                   {&rowLattice, &columnLattice},
                                   inkedShare(*guess, map_.ink, kThresholds.guesses.closeReach)});
            }
        }
    }
    std::ranges::stable_sort(guesses, std::greater(), &Guess::fit);
    std::array<const LineLattice*, 2> used{};
    for (const Guess& guess : guesses) {
        used = collector.check(guess.mesh) ? guess.lattices : used;
    }
    if (trace != nullptr && (used[0] != nullptr || trace->rotations.empty())) {
        traceHough(hough, *trace);
        trace->rotations.push_back(
            {map_.toPicture(hough.centre), hough.radius * map_.scale.x, {flat.angle, steep.angle}});
        traceFamily(flat, 0, used[0], map_, *trace);
        traceFamily(steep, 1, used[1], map_, *trace);
    }
}

void GridFinder::searchBorder(const WhiteBorder& border, GridCollector& collector, FinderTrace* trace) const {
    const std::optional<Mesh> byCorners = border.holes >= kThresholds.border.leastHoles
                                              ? guessFromBorder(border, mesh::kUsualCells)
                                              : std::nullopt;
    // A clean, isolated 9x9 needs no Hough transform, unless a trace has to show one.
    const bool isClean =
        trace == nullptr && byCorners &&
        std::abs(border.holes - mesh::kUsualCells * mesh::kUsualCells) <=
            kThresholds.border.holeCountTolerance &&
        inkedShare(*byCorners, map_.ink, kThresholds.guesses.closeReach) >= kThresholds.guesses.wellInked;
    if (isClean) {
        collector.check(byCorners);
    }
    const cv::Rect bounds = cv::boundingRect(border.hull);
    if (border.holes >= kThresholds.border.leastHoles &&
        !collector.isSettled(cv::Point2f(bounds.tl() + bounds.br()) / 2)) {
        const int cells = countCells(border, map_.ink).value_or(mesh::kUsualCells);
        collector.check(cells == mesh::kUsualCells ? std::nullopt : guessFromBorder(border, cells));
    }
    searchLines(findLinePoints(map_, border.hull, collector.settledOnMap()), collector, trace);
    if (!isClean) {
        collector.check(byCorners);
    }
    collector.check(guessFromBoxLines(border));
}

std::vector<LocatedGrid> GridFinder::findByHough(std::vector<Mesh> known, FinderTrace* trace) {

    GridCollector collector(*this, std::move(known));
    for (int index = 0; index < std::ssize(outlines_.borders) &&
                        index - collector.count() < settings_.mostSnaps && !collector.isSpent();
         ++index) {
        const WhiteBorder& border = outlines_.borders[index];
        searchBorder(border, collector, trace);
        if (trace != nullptr) {
            std::vector<cv::Point2f>& path = trace->whiteBorders.emplace_back();
            for (const cv::Point point : border.path) {
                path.push_back(map_.toPicture(point));
            }
        }
    }
    if (trace != nullptr) {
        trace->ink = map_.ink.clone();
    }
    return collector.take();
}

std::vector<LocatedGrid> GridFinder::findByCells(std::vector<Mesh> known, FinderTrace* trace) {
    const CellLattices found = findCellLattices(outlines_.holes);
    GridCollector collector(*this, std::move(known));
    std::vector<bool> inLattice(found.centres.size());
    for (const CellLattices::Lattice& lattice : found.lattices) {
        if (collector.check(lattice.mesh)) {
            for (const int inlier : lattice.inliers) {
                inLattice[inlier] = true;
            }
        }
    }
    for (std::size_t index = 0; trace != nullptr && index < found.centres.size(); ++index) {
        trace->cellComponents.push_back({map_.toPicture(found.centres[index]), inLattice[index]});
    }
    return collector.take();
}

} // namespace sudokucam::find
