#pragma once

#include "digits/readers.h"
#include "page/traits.h"

#include <span>

namespace sudokucam::page {

enum class InkKind {
    print,
    handwriting, ///< A digit or a crossing-out.
    other        ///< Small notes, show-through, dirt.
};
inline constexpr int kInkKindCount = 3;

/// The log of each sort's probability for one mark.
struct InkOdds {
    std::array<float, kInkKindCount> logs{};

    static InkOdds fromScores(std::span<const float> scores);
    [[nodiscard]] float operator[](InkKind sort) const { return logs[static_cast<std::size_t>(sort)]; }
    /// The log of the odds of one sort against both others.
    [[nodiscard]] float oddsOf(InkKind sort) const;
};

/// The marks of one upright grid, set side by side. Print agrees with itself and handwriting does not, so
/// each mark is judged by how it fits the others, over a few rounds in which the sorting settles.
class InkSorter {
public:
    static constexpr int kRounds = 3;
    static constexpr int kFeatureCount = 56;
    using Features = std::array<float, kFeatureCount>;

    /// There is an opinion for each mark. `strokes` sorts a patch by its shape alone.
    InkSorter(const PageInk& marks, std::span<const digits::Opinion> opinions,
              const digits::Network& strokes);

    /// From each mark's own looks.
    [[nodiscard]] std::vector<InkOdds> firstGuess() const;
    /// How each mark compares with the others, if those are sorted like this.
    [[nodiscard]] std::vector<Features> compare(std::span<const InkOdds> sortings) const;
    [[nodiscard]] std::vector<InkOdds> improve(std::span<const InkOdds> sortings,
                                               const digits::Network& sorter) const;
    [[nodiscard]] std::vector<InkOdds> sort(const digits::Network& sorter) const;

private:
    struct Member {
        Traits traits{};
        InkOdds byShape;
        cv::Point2f place; ///< Of its cell.
        cv::Rect2f window;
        float strangeness = 0;
        float wholeness = 0; ///< The share of its height that its largest piece has.
        int digit = 0;
    };
    struct Style;
    struct Twin;

    static std::array<float, 8> gapsBetween(const Member& own, const Member& like);
    [[nodiscard]] Style styleOf(std::span<const float> weights, float priorMass) const;
    [[nodiscard]] Twin twinOf(int index, std::span<const InkOdds> sortings,
                              std::span<const float> print) const;

    std::vector<Member> members_;
    cv::Mat1f distances_;
    float strongDarkness_ = 0;
    float noiseDarkness_ = 0;
};

} // namespace sudokucam::page
