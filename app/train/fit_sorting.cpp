#include "fit_sorting.h"

#include "digits/vectors.h"
#include "fit_network.h"

namespace sudokucam::train {
namespace {

using page::InkSorter;
using Pages = std::span<const FilledPage>;

constexpr NetworkPlan kStrokesPlan{
    .components = 56, .hiddenUnits = 64, .classes = page::kInkKindCount, .steps = 50, .weightDecay = 3e-5F};
constexpr NetworkPlan kSorterPlan{.components = InkSorter::kFeatureCount,
                                  .hiddenUnits = 32,
                                  .classes = page::kInkKindCount,
                                  .steps = 50,
                                  .weightDecay = 3e-5F};

InkSorter lineUp(const FilledPage& page, const digits::Models& models) {
    std::vector<digits::Opinion> opinions;
    opinions.reserve(page.sorts.size());
    for (const page::Mark& mark : page.marks.marks) {
        opinions.push_back(digits::readZones(mark.glyph, models));
    }
    return {page.marks, opinions, models.strokes};
}

Examples patchesOf(Pages pages) {
    Examples examples;
    for (const FilledPage& page : pages) {
        for (std::size_t index = 0; index < page.sorts.size(); ++index) {
            examples.add(digits::standardised(page.marks.marks[index].glyph.patch),
                         static_cast<int>(page.sorts[index]));
        }
    }
    return examples;
}

/// Adds them as the sorter so far would meet them. The pages take turns at the first `rounds` rounds.
Examples comparisonsOf(Pages pages, const digits::Models& models, int rounds, Examples examples = {}) {
    int turn = 0;
    for (const FilledPage& page : pages) {
        const InkSorter inkSorter = lineUp(page, models);
        std::vector<page::InkOdds> sortings = inkSorter.firstGuess();
        for (int round = turn++ % rounds; round > 0; --round) {
            sortings = inkSorter.improve(sortings, models.sorter);
        }
        const std::vector<InkSorter::Features> features = inkSorter.compare(sortings);
        for (std::size_t index = 0; index < features.size(); ++index) {
            examples.add(features[index], static_cast<int>(page.sorts[index]));
        }
    }
    return examples;
}

} // namespace

void fitSorting(Pages training, Pages calibration, digits::Models& models) {
    const auto quietly = [](int, double) {};
    // The sorter must see the first network as it does on pages that it has not learnt.
    const std::size_t split = training.size() * 2 / 5;
    models.strokes =
        train::fitNetwork(patchesOf(training.first(split)), patchesOf(calibration), kStrokesPlan, quietly);
    // It feeds on its own output, so each fit also keeps what the earlier ones led to.
    Examples met;
    for (const int rounds : {1, InkSorter::kRounds, InkSorter::kRounds}) {
        met = comparisonsOf(training.subspan(split), models, rounds, met);
        models.sorter =
            train::fitNetwork(met, comparisonsOf(calibration, models, rounds), kSorterPlan, quietly);
    }
}

double sortingAccuracy(Pages pages, const digits::Models& models) {
    double right = 0;
    double all = 0;
    for (const FilledPage& page : pages) {
        const std::vector<page::InkOdds> sortings = lineUp(page, models).sort(models.sorter);
        for (std::size_t index = 0; index < sortings.size(); ++index, ++all) {
            right += (sortings[index].oddsOf(page::InkKind::print) > 0) ==
                             (page.sorts[index] == page::InkKind::print)
                         ? 1
                         : 0;
        }
    }
    return right / all;
}

} // namespace sudokucam::train
