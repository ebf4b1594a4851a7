#include "find/cell_lattice.h"

#include "find/thresholds.h"
#include "mesh/homography.h"
#include "mesh/mesh_fit.h"
#include "mesh/opencv_geometry.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sudokucam::find {
namespace {

struct Component {
    cv::Point2f centre;
    float area = 0;
    cv::Matx22f spread; ///< Covariance of its pixels.
    bool taken = false;
};

/// A component in a lattice, with the steps to its neighbours there as the columns of `basis`.
struct Member {
    int component = 0;
    cv::Point place;
    cv::Matx22f basis;
};

std::vector<Component> cellShaped(const std::vector<Outline>& holes) {
    std::vector<Component> components;
    Outline hull;
    for (const Outline& hole : holes) {
        const double area = cv::contourArea(hole);
        if (area < kThresholds.cells.leastCellArea || components.size() == kThresholds.cells.mostComponents) {
            continue;
        }
        cv::convexHull(hole, hull);
        const cv::Moments moments = cv::moments(hull);
        if (area >= kThresholds.cells.leastSolidity * moments.m00) {
            components.push_back(
                {cv::Point2d(moments.m10, moments.m01) / moments.m00, static_cast<float>(moments.m00),
                 cv::Matx22d(moments.mu20, moments.mu11, moments.mu11, moments.mu02) * (1 / moments.m00)});
        }
    }
    return components;
}

bool areAlike(const Component& a, const Component& b) {
    return std::max(a.area, b.area) < kThresholds.cells.mostAreaChange * std::min(a.area, b.area);
}

/// Draws a lattice basis from the steps to two of the seed's neighbours. In that basis the seed must be about
/// square, and nearly fill one lattice cell.
std::optional<cv::Matx22f> sampleBasis(const std::vector<Component>& components, const Component& seed,
                                       cv::RNG& random) {
    std::vector<cv::Point2f> steps;
    for (const Component& other : components) {
        const cv::Point2f step = other.centre - seed.centre;
        if (&other != &seed && step.dot(step) < kThresholds.cells.neighbourReach * seed.area &&
            areAlike(seed, other)) {
            steps.push_back(step);
        }
    }
    std::stable_sort(steps.begin(), steps.end(),
                     [](cv::Point2f a, cv::Point2f b) { return a.dot(a) < b.dot(b); });
    const int count = std::min(kThresholds.cells.neighbours, static_cast<int>(steps.size()));
    for (int attempt = 0; count >= 2 && attempt < kThresholds.cells.neighbours; ++attempt) {
        cv::Point2f a = steps[random.uniform(0, count)];
        cv::Point2f b = steps[random.uniform(0, count)];
        if (a.cross(b) < 0) {
            std::swap(a, b);
        }
        if (a.cross(b) < kThresholds.cells.smallestStepArea * seed.area ||
            a.cross(b) > kThresholds.cells.largestStepArea * seed.area) {
            continue;
        }
        const cv::Matx22f basis(a.x, b.x, a.y, b.y);
        const cv::Matx22f spread = basis.inv() * seed.spread * basis.inv().t();
        const float mean = (spread(0, 0) + spread(1, 1)) / 2;
        const float deviation = std::hypot(spread(0, 0) - mean, spread(0, 1));
        if (mean + deviation < kThresholds.cells.mostStretch * (mean - deviation)) {
            return basis;
        }
    }
    return std::nullopt;
}

std::optional<Member> stepFrom(const std::vector<Component>& components, const Member& member,
                               cv::Point step) {
    const Component& from = components[member.component];
    const cv::Point2f expected = from.centre + member.basis * cv::Point2f(step);
    const cv::Matx22f toCells = member.basis.inv();
    for (int index = 0; index < std::ssize(components); ++index) {
        const cv::Point2f error = components[index].centre - expected;
        if (error.dot(error) > from.area || components[index].taken || !areAlike(from, components[index]) ||
            cv::norm(toCells * error) > kThresholds.cells.inlierReach) {
            continue;
        }
        // Half of the error corrects the basis, so that the lattice follows perspective and bends.
        const cv::Point2f along = cv::Point2f(step) / (2 * step.dot(step));
        return Member{index, member.place + step,
                      member.basis + cv::Matx22f(error.x * along.x, error.x * along.y, error.y * along.x,
                                                 error.y * along.y)};
    }
    return std::nullopt;
}

std::vector<Member> gatherInliers(std::vector<Component>& components, const Member& seed) {
    // Diagonal steps get round cells that blur or a digit has spoilt.
    static const std::array<cv::Point, 8> steps{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    std::vector<Member> members{seed};
    std::map<std::pair<int, int>, bool> filled{{{0, 0}, true}};
    components[seed.component].taken = true;
    for (std::size_t next = 0; next < members.size(); ++next) {
        for (const cv::Point step : steps) {
            const cv::Point place = members[next].place + step;
            bool& isFilled = filled[{place.x, place.y}];
            if (const std::optional<Member> found =
                    isFilled ? std::nullopt : stepFrom(components, members[next], step)) {
                isFilled = components[found->component].taken = true;
                members.push_back(*found);
            }
        }
    }
    return members;
}

cv::Rect spanOf(const std::vector<Member>& members) {
    cv::Rect span(0, 0, 1, 1);
    for (const Member& member : members) {
        span |= cv::Rect(member.place, cv::Size(1, 1));
    }
    return span;
}

/// A grid may be two cells larger than the lattice: without outer lines, its outermost cells are not holes.
std::vector<int> sizesToTry(const std::vector<Member>& members) {
    const cv::Rect span = spanOf(members);
    std::vector<int> sizes;
    for (const int cells : mesh::kSizes) {
        const auto fits = [cells](int length) { return length <= cells && length >= cells - 2; };
        if (cells != mesh::kUsualCells && fits(span.width) && fits(span.height)) {
            sizes.push_back(cells);
        }
    }
    sizes.push_back(mesh::kUsualCells);
    return sizes;
}

/// The square of `cells` per side that holds the most members. If they span less, it is centred on them.
cv::Rect bestWindow(const std::vector<Member>& members, int cells) {
    const cv::Rect span = spanOf(members);
    const cv::Point first =
        span.tl() + cv::Point(std::min(0, span.width - cells), std::min(0, span.height - cells)) / 2;
    cv::Rect best;
    std::ptrdiff_t most = 0;
    for (int y = 0; y <= std::max(0, span.height - cells); ++y) {
        for (int x = 0; x <= std::max(0, span.width - cells); ++x) {
            const cv::Rect window(first + cv::Point(x, y), cv::Size(cells, cells));
            const auto count = std::count_if(members.begin(), members.end(), [&](const Member& member) {
                return window.contains(member.place);
            });
            if (count > most) {
                most = count;
                best = window;
            }
        }
    }
    return best;
}

std::optional<CellLattices::Lattice> fitLattice(const std::vector<Component>& components,
                                                const std::vector<Member>& members, int cells) {
    const cv::Rect window = bestWindow(members, cells);
    std::vector<int> inliers;
    std::vector<mesh::Correspondence> pairs;
    std::vector<mesh::Observation> observations;
    for (const Member& member : members) {
        if (window.contains(member.place)) {
            inliers.push_back(member.component);
            pairs.push_back({cv::Point2f(member.place - window.tl()) + cv::Point2f(0.5F, 0.5F),
                             components[member.component].centre});
            for (const mesh::Axis axis : mesh::kAxes) {
                observations.push_back(
                    {axis, pairs.back().onGrid, pairs.back().pixel, kThresholds.cells.centreWeight});
            }
        }
    }
    const std::optional<cv::Matx33d> homography = mesh::fitHomography(pairs);
    const std::optional<mesh::Mesh> mesh =
        homography ? mesh::fitBends(mesh::Mesh::fromHomography(*homography, cells), observations)
                   : std::nullopt;
    if (!mesh) {
        return std::nullopt;
    }
    return CellLattices::Lattice{*mesh, inliers};
}

} // namespace

CellLattices findCellLattices(const std::vector<Outline>& holes) {
    std::vector<Component> components = cellShaped(holes);
    CellLattices found;
    for (const Component& component : components) {
        found.centres.push_back(component.centre);
    }
    cv::RNG random(1);
    for (int sample = 0;
         sample < kThresholds.cells.samples && components.size() >= kThresholds.cells.leastInliers;
         ++sample) {
        const int seed = random.uniform(0, static_cast<int>(components.size()));
        const std::optional<cv::Matx22f> basis =
            components[seed].taken ? std::nullopt : sampleBasis(components, components[seed], random);
        if (!basis) {
            continue;
        }
        const std::vector<Member> members = gatherInliers(components, {seed, {}, *basis});
        if (members.size() < kThresholds.cells.leastInliers) {
            for (const Member& member : members) {
                components[member.component].taken = false;
            }
            continue;
        }
        for (const int cells : sizesToTry(members)) {
            if (std::optional<CellLattices::Lattice> lattice = fitLattice(components, members, cells)) {
                found.lattices.push_back(std::move(*lattice));
            }
        }
    }
    std::stable_sort(found.lattices.begin(), found.lattices.end(),
                     [](const auto& a, const auto& b) { return a.inliers.size() > b.inliers.size(); });
    found.lattices.resize(std::min(found.lattices.size(), kThresholds.cells.mostLattices));
    return found;
}

} // namespace sudokucam::find
