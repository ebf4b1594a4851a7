#include "wording/step_wording.h"

#include "hints/focus.h"
#include "wording/argument_wording.h"
#include "wording/joining.h"
#include "wording/place_wording.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

using hints::Form;
using hints::Technique;
using puzzle::DigitSet;

/// The meaning of a step's fields depends on its technique, and is documented in core/hints.
class StepWording {
    Q_DECLARE_TR_FUNCTIONS(StepWording)

public:
    StepWording(const hints::Step& step, const puzzle::Layout& layout) : step_(step), layout_(layout) {}

    /// The argument in whole sentences, without its conclusion.
    [[nodiscard]] QString reasoning() const {
        using enum Technique;
        switch (step_.technique) {
        case nakedSingle:
            return nakedSingleCell();
        case hiddenSingle:
            return hiddenSinglePlace();
        case lockedCandidates:
            return tr("The %2 must go somewhere in %1, and its only places there are also in %3. That will "
                      "be the one %2 of %3.")
                .arg(houses(), digits(), covers());
        case nakedPair:
        case nakedTriple:
        case nakedQuad:
            return tr("In %1, the cells %2 can hold nothing but %3. That is one digit for each, so they use "
                      "them all up for every cell that sees them all.")
                .arg(houses(), cells(), digits());
        case hiddenPair:
        case hiddenTriple:
        case hiddenQuad:
            return tr("In %1, the digits %2 fit only in %3. They need all of those cells.")
                .arg(houses(), digits(), cells());
        case xWing:
        case swordfish:
        case jellyfish:
            return tr("Each of %1 needs its %2, and has places for it only in %3. However they fall, those "
                      "give each of %3 its one %2.")
                .arg(houses(), digits(), covers());
        case finnedXWing:
        case finnedSwordfish:
        case finnedJellyfish:
            return finnedFish();
        case xyWing:
        case xyzWing:
            return wing();
        case skyscraper:
        case twoStringKite:
        case emptyRectangle:
        case wWing:
        case xChain:
        case xyChain:
        case aic:
            return joinSentences({describeChain(step_.links, layout_), chainEnds()});
        case uniqueRectangle:
            return joinSentences(
                {tr("The cells %1 form a rectangle. If they held only %2, the two digits could swap places "
                    "and the puzzle would have two solutions, but it has one.")
                     .arg(cells(), digits()),
                 rectangleType()});
        case simpleColouring:
            return colouring();
        case bug:
            return bivalueGrave();
        case alsXz:
            return almostLockedSets();
        case sueDeCoq:
            return sueDeCoqCells();
        case cageSum:
            return cageCombinations();
        case ruleOf45:
            return ruleOfSums();
        case forcingNet:
            return describeNet(step_, layout_);
        case reveal:
            break;
        }
        return tr("None of the techniques applies here, so one cell is revealed: %1 holds %2.")
            .arg(place(), digits());
    }

    /// Empty where the reasoning has already named the digit and its cell.
    [[nodiscard]] QString conclusion() const {
        using enum Technique;
        if (step_.technique == nakedSingle || step_.technique == hiddenSingle || step_.technique == reveal) {
            return {};
        }
        if (!step_.placed.isBlank()) {
            return tr("So %1 must be %2.").arg(place(), textOf(step_.placed, layout_));
        }
        QStringList sentences;
        for (const auto& [struckCells, struckDigits] : eliminations()) {
            const int count = static_cast<int>(struckCells.size());
            //: %1 are one or more cells, and %2 digits.
            sentences << (sentences.isEmpty() ? tr("So %1 cannot be %2.", nullptr, count)
                                              : tr("And %1 cannot be %2.", nullptr, count))
                             .arg(listed(struckCells), listed(struckDigits, layout_, Conjunction::any));
        }
        return joinSentences(sentences);
    }

    /// The candidates that the step removes. Digits removed from the same cells form one group.
    [[nodiscard]] std::vector<std::pair<hints::Cells, DigitSet>> eliminations() const {
        std::vector<std::pair<hints::Cells, DigitSet>> groups;
        for (const puzzle::Digit digit : DigitSet::upTo(layout_.digitCount())) {
            hints::Cells struckCells = layout_.cells();
            std::erase_if(struckCells, [&](puzzle::Cell cell) { return !step_.struck[cell].has(digit); });
            const auto same =
                std::ranges::find_if(groups, [&](const auto& group) { return group.first == struckCells; });
            if (same != groups.end()) {
                same->second = same->second | DigitSet(digit);
            } else if (!struckCells.empty()) {
                groups.emplace_back(struckCells, DigitSet(digit));
            }
        }
        return groups;
    }

private:
    [[nodiscard]] QString place() const { return placeName(step_.cells.front()); }
    [[nodiscard]] QString cells() const { return listed(step_.cells); }
    [[nodiscard]] QString digits() const { return listed(step_.digits, layout_); }
    [[nodiscard]] QString otherDigits() const { return listed(step_.otherDigits, layout_); }
    [[nodiscard]] QString houses() const { return houseNames(step_.houses, layout_); }
    [[nodiscard]] QString covers() const { return houseNames(step_.covers, layout_); }

    [[nodiscard]] QString nakedSingleCell() const {
        return (std::ssize(step_.blockers) + 1 == layout_.digitCount()
                    ? tr("Only %1 fits in %2. Every other digit is already in a cell that it sees, as in its "
                         "row or column.")
                    : tr("Only %1 fits in %2. Every other digit is already in a cell that it sees, or was "
                         "ruled out earlier."))
            .arg(digits(), place());
    }

    [[nodiscard]] QString hiddenSinglePlace() const {
        if (step_.blocked.empty()) {
            return tr("The last empty cell of %1 is %3, and the one digit missing is %2.")
                .arg(houses(), digits(), place());
        }
        const bool areAllBlocked = std::ranges::all_of(step_.blocked, [&](puzzle::Cell cell) {
            return std::ranges::any_of(step_.blockers,
                                       [&](puzzle::Cell blocker) { return layout_.arePeers(cell, blocker); });
        });
        const QString claim = tr("In %1, the only place for %2 is %3.").arg(houses(), digits(), place());
        if (step_.blockers.empty()) {
            return joinSentences({claim, tr("It was ruled out of the other empty cells earlier.")});
        }
        return joinSentences(
            {claim,
             (areAllBlocked
                  ? tr("The other empty cells are blocked by the %1 in %2.")
                  : tr("The other empty cells are blocked by the %1 in %2, or were ruled out earlier."))
                 .arg(digits(), listed(step_.blockers))});
    }

    /// "5+9 or 6+8".
    [[nodiscard]] QString combinations() const {
        constexpr std::size_t kMostListed = 12;
        QStringList ways;
        for (const std::vector<puzzle::Digit>& way :
             std::span(step_.combinations).first(std::min(kMostListed, step_.combinations.size()))) {
            QString& sum = ways.emplace_back();
            for (std::size_t index = 0; index < way.size(); ++index) {
                sum += (index == 0 ? "" : (index < step_.cells.size() ? "+" : "−")) +
                       QString::number(way[index].value());
            }
        }
        if (step_.combinations.size() > kMostListed) {
            ways << tr("one of %n more", nullptr, static_cast<int>(step_.combinations.size() - kMostListed));
        }
        return listed(ways, Conjunction::any);
    }

    [[nodiscard]] QString combinationsLeft() const {
        const bool isByPlace = std::ranges::any_of(
            step_.struck, [&](DigitSet struck) { return !(struck & step_.digits).isEmpty(); });
        return (isByPlace ? tr("With what each cell can still hold, that is %1, and not every order fits.")
                          : tr("With what each cell can still hold, that is %1."))
            .arg(combinations());
    }

    [[nodiscard]] QString finnedFish() const {
        return tr("Each of %1 needs its %2. Its places there all lie in %3, except for %4. If %5 is the "
                  "%2, the cells that share a row, column or box with it are not. Otherwise %1 give each "
                  "of %3 its one %2.")
            .arg(houses(), digits(), covers(), listed(step_.otherCells),
                 listed(step_.otherCells, Conjunction::any));
    }

    [[nodiscard]] QString wing() const {
        const QString shared = textOf(hints::digitsOf(step_).front(), layout_);
        QStringList sentences{
            tr("The cell %1 can only be %2.")
                .arg(listed(step_.otherCells), listed(step_.otherDigits, layout_, Conjunction::any))};
        for (const hints::Link& link : step_.links) {
            sentences << tr("If it is %1, %2 is %3.")
                             .arg(textOf(link.from.digit, layout_), listed(link.to.cells, Conjunction::any),
                                  shared);
        }
        hints::Cells holders = step_.cells;
        if (step_.technique == Technique::xyzWing) {
            holders.push_back(step_.otherCells.front());
        }
        return joinSentences(sentences
                             << tr("In every case %1 is %2.").arg(listed(holders, Conjunction::any), shared));
    }

    [[nodiscard]] QString chainEnds() const {
        const hints::Node& first = step_.links.front().from;
        const hints::Node& last = step_.links.back().to;
        if (step_.form == Form::loop) {
            return tr("That leads back to where it began, so these cells are filled in one of just two ways. "
                      "Either way, one of the two marks at the ends of each arrow is true.");
        }
        if (first == last) {
            return tr("That contradicts the start.");
        }
        return tr("Either %1 is %2, then, or %3 is %4.")
            .arg(listed(first.cells, Conjunction::any), textOf(first.digit, layout_),
                 listed(last.cells, Conjunction::any), textOf(last.digit, layout_));
    }

    [[nodiscard]] QString rectangleType() const {
        const QString others =
            step_.otherCells.empty() ? QString() : listed(step_.otherCells, Conjunction::any);
        switch (step_.form) {
        case Form::oneExtraDigit:
            return tr("The only way out is that %1 is %2.").arg(others, otherDigits());
        case Form::extraSubset:
            return tr("That means that %1 must hold another digit. Together with %2, it then uses up %3 in "
                      "%4.")
                .arg(listed({step_.cells[2], step_.cells[3]}, Conjunction::any), listed(step_.otherCells),
                     otherDigits(), covers());
        case Form::lockedInRoof:
            return tr("In %1, the %2 must go in %3, and %4 in the other would complete that pattern.")
                .arg(covers(), otherDigits(), others, listed(step_.digits - step_.otherDigits, layout_));
        case Form::lockedInCorners:
            return tr("In %1, the %2 fits only in those cells. In %3 it would force the rest of that "
                      "pattern.")
                .arg(covers(), otherDigits(), others);
        case Form::hiddenRectangle:
            return tr("In %1, the %2 fits only in those cells. Putting %3 in %4 would force the rest of that "
                      "pattern.")
                .arg(covers(), otherDigits(), listed(step_.digits - step_.otherDigits, layout_), others);
        default:
            return tr("Three of those cells can hold nothing else.");
        }
    }

    [[nodiscard]] QString colouring() const {
        return joinSentences(
            {tr("Each arrow joins the only two places for %1 in a row, column or box. That puts %1 in all of "
                "%2, or else in all of %3.")
                 .arg(digits(), cells(), listed(step_.otherCells)),
             step_.form == Form::clashingColour
                 ? tr("Two cells of the first group share a row, column or box, and cannot both hold it.")
                 : QString()});
    }

    [[nodiscard]] QString almostLockedSets() const {
        DigitSet linking;
        for (const hints::Link& link : step_.links) {
            linking = linking | DigitSet(link.from.digit);
        }
        const QString sets = tr("The cells %1 can hold only %2, and %3 only %4. Each group has just one "
                                "digit to spare: if it loses one, it must use all the rest.")
                                 .arg(cells(), digits(), listed(step_.otherCells), otherDigits());
        if (step_.form == Form::loop) {
            return joinSentences(
                {sets, tr("Each of %1 can go in only one group, as its places in the two share a row, column "
                          "or box. Each group thus gets one of them, and uses all its other digits.")
                           .arg(listed(linking, layout_))});
        }
        return joinSentences(
            {sets, tr("They cannot both hold %1, as its places in the two share a row, column or box. One "
                      "group thus loses it, and that one must use %2.")
                       .arg(listed(linking, layout_), listed(hints::digitsOf(step_), layout_))});
    }

    [[nodiscard]] QString bivalueGrave() const {
        return tr("If %2 were not %1, every empty cell would have two digits left, and every digit two "
                  "places in each row, column and box. Any solution would then have a twin with the "
                  "other digit in each cell, but the puzzle has just one.")
            .arg(textOf(step_.placed, layout_), cells());
    }

    [[nodiscard]] QString sueDeCoqCells() const {
        return tr("Take the cells %1, which lie in %2 or %3. They have just as many digits left as there "
                  "are cells, and no digit can be in two of them, so each is used once. They thus supply "
                  "%4 to %2, and %5 to %3.")
            .arg(listed((hints::CellSet(step_.cells) | hints::CellSet(step_.otherCells)).list()), houses(),
                 covers(), digits(), otherDigits());
    }

    [[nodiscard]] QString cageCombinations() const {
        if (step_.cells.size() == 1) {
            return tr("The sum of its cage leaves just %1 for %2.").arg(digits(), cells());
        }
        return joinSentences({tr("To complete their cage, %1 must add up to %2, with no digit twice.")
                                  .arg(cells(), QString::number(step_.sum)),
                              combinationsLeft()});
    }

    [[nodiscard]] QString ruleOfSums() const {
        const int each = layout_.digitCount() * (layout_.digitCount() + 1) / 2;
        const QString sum = QString::number(step_.sum);
        return joinSentences(
            {tr("The digits in %1 always add up to %2. Compare that with the sums of the cages there and the "
                "digits already known.")
                 .arg(houses(), QString::number(each * std::ssize(step_.houses))),
             step_.otherCells.empty()
                 ? tr("That leaves %2 for %1.").arg(cells(), sum)
                 : tr("Then %1, minus %2, must come to %3.").arg(cells(), listed(step_.otherCells), sum),
             step_.cells.size() + step_.otherCells.size() == 1 ? QString() : combinationsLeft()});
    }

    const hints::Step& step_;
    const puzzle::Layout& layout_;
};

} // namespace

QString sayWhere(const hints::Step& step, const puzzle::Layout& layout) {
    return StepWording::tr("Look at %1.").arg(houseNames(hints::housesOf(step, layout), layout));
}

QString sayWhat(const hints::Step& step, const puzzle::Layout& layout) {
    if (step.technique == Technique::reveal) {
        return StepWording::tr("No technique applies here, so the next press gives away a cell.");
    }
    const DigitSet digits = hints::digitsOf(step);
    return (digits.size() == 1 ? StepWording::tr("Look at the digit %1, in %2.")
                               : StepWording::tr("Look at the digits %1, in %2."))
        .arg(listed(digits, layout), houseNames(hints::housesOf(step, layout), layout));
}

QString explain(const hints::Step& step, const puzzle::Layout& layout) {
    const StepWording wording(step, layout);
    return joinSentences({wording.reasoning(), wording.conclusion()});
}

QString explain(const hints::Mistake& mistake) {
    const bool isOne = mistake.cells.size() == 1;
    const QString places = isOne ? placeName(mistake.cells.front()) : listed(mistake.cells);
    if (mistake.kind == hints::Mistake::Kind::wronglyStruck) {
        return StepWording::tr("The right digit has been struck from the pencil marks in %1.").arg(places);
    }
    return (isOne ? StepWording::tr("Your digit in %1 is wrong.")
                  : StepWording::tr("Your digits in %1 are wrong."))
        .arg(places);
}

QString summarise(const hints::Step& step, const puzzle::Layout& layout) {
    if (!step.placed.isBlank()) {
        //: A digit, and its cell.
        return StepWording::tr("%1 in %2").arg(textOf(step.placed, layout), briefName(step.cells.front()));
    }
    QStringList parts;
    for (const auto& [struckCells, struckDigits] : StepWording(step, layout).eliminations()) {
        parts << StepWording::tr("no %1 in %2")
                     .arg(listed(struckDigits, layout, Conjunction::any),
                          listed(struckCells, Conjunction::any));
    }
    return parts.join("; ");
}

} // namespace sudokucam::wording
