#include "wording/step_wording.h"

#include "hints/focus.h"
#include "wording/argument_wording.h"
#include "wording/place_wording.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

using hints::Form;
using hints::Technique;
using puzzle::DigitSet;

/// The files of core/hints say what each technique keeps in a step's fields.
class StepWording {
    Q_DECLARE_TR_FUNCTIONS(StepWording)

public:
    StepWording(const hints::Step& step, const puzzle::Layout& layout) : step_(step), layout_(layout) {}

    [[nodiscard]] QString sentences() const {
        using enum Technique;
        switch (step_.technique) {
        case nakedSingle:
            return nakedSingleCell();
        case hiddenSingle:
            return hiddenSinglePlace();
        case lockedCandidates:
            return tr("There must be a %2 in %1, and its only places there are also in %3. That will be the "
                      "one %2 of %3, so %4.")
                .arg(houses(), digits(), covers(), conclusion());
        case nakedPair:
        case nakedTriple:
        case nakedQuad:
            return tr("In %1, the cells %2 can hold nothing but %3. That is one digit for each, so they use "
                      "them all up: %4.")
                .arg(houses(), cells(), digits(), conclusion());
        case hiddenPair:
        case hiddenTriple:
        case hiddenQuad:
            return tr("In %1, the digits %2 fit only in %3. They need all of those cells, so %4.")
                .arg(houses(), digits(), cells(), conclusion());
        case xWing:
        case swordfish:
        case jellyfish:
            return tr("Each of %1 needs a %2, and has places for it only in %3. However they fall, those "
                      "give each of %3 its one %2. So %4.")
                .arg(houses(), digits(), covers(), conclusion());
        case finnedXWing:
        case finnedSwordfish:
        case finnedJellyfish:
            return tr("Each of %1 needs a %2. Its places there all lie in %3, except for %4. If %5 is the "
                      "%2, the cells that share a row, column or box with it are not. Otherwise %1 give each "
                      "of %3 its one %2. Either way, %6.")
                .arg(houses(), digits(), covers(), listed(step_.otherCells),
                     listed(step_.otherCells, Joint::any), conclusion());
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
            return followChain(step_.links, layout_) + ' ' + chainsEnd();
        case uniqueRectangle:
            return tr("The cells %1 form a rectangle. If they held only %2, the two digits could swap places "
                      "and the puzzle would have two solutions, but it has one. %3")
                .arg(cells(), digits(), rectanglesWayOut());
        case simpleColouring:
            return colouring();
        case bug:
            return grave();
        case alsXz:
            return almostLockedSets();
        case sueDeCoq:
            return sueDeCoqCells();
        case cageSum:
            return cageWays();
        case ruleOf45:
            return ruleOfSums();
        case forcingNet:
            return tr("%1 So %2.").arg(followNet(step_, layout_), conclusion());
        case reveal:
            break;
        }
        return tr("None of the techniques applies here, so one cell is revealed: %1 holds %2.")
            .arg(place(), digits());
    }

    /// Digits that go from the same cells stand together. `joint` is that of the cells.
    [[nodiscard]] QString strikes(const QString& form, Joint joint) const {
        std::vector<std::pair<hints::Cells, DigitSet>> groups;
        for (const puzzle::Digit digit : DigitSet::upTo(layout_.digitCount())) {
            hints::Cells losers = layout_.cells();
            std::erase_if(losers, [&](puzzle::Cell cell) { return !step_.struck[cell].has(digit); });
            const auto same =
                std::ranges::find_if(groups, [&](const auto& group) { return group.first == losers; });
            if (same != groups.end()) {
                same->second = same->second | DigitSet(digit);
            } else if (!losers.empty()) {
                groups.emplace_back(losers, DigitSet(digit));
            }
        }
        QStringList parts;
        for (const auto& [losers, lost] : groups) {
            parts << form.arg(listed(lost, layout_, Joint::any), listed(losers, joint));
        }
        return parts.join("; ");
    }

private:
    [[nodiscard]] QString place() const { return placeName(step_.cells.front()); }
    [[nodiscard]] QString cells() const { return listed(step_.cells); }
    [[nodiscard]] QString digits() const { return listed(step_.digits, layout_); }
    [[nodiscard]] QString otherDigits() const { return listed(step_.otherDigits, layout_); }
    [[nodiscard]] QString houses() const { return houseNames(step_.houses, layout_); }
    [[nodiscard]] QString covers() const { return houseNames(step_.covers, layout_); }

    [[nodiscard]] QString conclusion() const {
        return step_.placed.isBlank() ? strikes(tr("%2 cannot be %1"), Joint::all)
                                      : tr("%1 must be %2").arg(place(), textOf(step_.placed, layout_));
    }

    [[nodiscard]] QString nakedSingleCell() const {
        return (std::ssize(step_.blockers) + 1 == layout_.digitCount()
                    ? tr("Only %1 fits in %2. Every other digit already stands where that cell must differ "
                         "from it, as in its row or column.")
                    : tr("Only %1 fits in %2. Every other digit already stands where that cell must differ "
                         "from it, or was ruled out earlier."))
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
            return tr("%1 It was ruled out of the other empty cells earlier.").arg(claim);
        }
        return (areAllBlocked
                    ? tr("%1 The other empty cells are blocked by the %2 in %3.")
                    : tr("%1 The other empty cells are blocked by the %2 in %3, or were ruled out earlier."))
            .arg(claim, digits(), listed(step_.blockers));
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
            ways << tr("one of %1 more").arg(step_.combinations.size() - kMostListed);
        }
        return listed(ways, Joint::any);
    }

    /// Why the marks go, once the combinations are known.
    [[nodiscard]] QString outcomeOfSum() const {
        const bool isByPlace = std::ranges::any_of(
            step_.struck, [&](DigitSet struck) { return !(struck & step_.digits).isEmpty(); });
        return (isByPlace
                    ? tr("With what each cell can still hold, that is %1, and not every order fits. So %2.")
                    : tr("With what each cell can still hold, that is %1. So %2."))
            .arg(combinations(), conclusion());
    }

    [[nodiscard]] QString wing() const {
        const DigitSet shared = hints::digitsOf(step_);
        QStringList cases;
        for (const hints::Link& link : step_.links) {
            cases << tr("If it is %1, %2.")
                         .arg(textOf(link.from.digit, layout_),
                              affirm({link.to.cells, shared.front()}, layout_));
        }
        hints::Cells holders = step_.cells;
        if (step_.technique == Technique::xyzWing) {
            holders.push_back(step_.otherCells.front());
        }
        return tr("The cell %1 can only be %2. %3 In every case %4, so %5.")
            .arg(listed(step_.otherCells), listed(step_.otherDigits, layout_, Joint::any), cases.join(' '),
                 affirm({holders, shared.front()}, layout_), conclusion());
    }

    [[nodiscard]] QString chainsEnd() const {
        const hints::Node& first = step_.links.front().from;
        const hints::Node& last = step_.links.back().to;
        if (step_.form == Form::loop) {
            return tr("That leads back to where it began, so these cells are filled in one of just two ways. "
                      "Either way, one of the two marks at the ends of each arrow is true. So %1.")
                .arg(conclusion());
        }
        if (first == last) {
            return tr("That contradicts the start, so %1.").arg(conclusion());
        }
        return tr("So either %1, or %2. Both ways, %3.")
            .arg(affirm(first, layout_), affirm(last, layout_), conclusion());
    }

    [[nodiscard]] QString rectanglesWayOut() const {
        const QString others = step_.otherCells.empty() ? QString() : listed(step_.otherCells, Joint::any);
        switch (step_.form) {
        case Form::oneExtraDigit:
            return tr("The only way out is that %1 is %2, so %3.").arg(others, otherDigits(), conclusion());
        case Form::extraSubset:
            return tr("So %1 must hold another digit. Together with %2, it then uses up %3 in %4, so %5.")
                .arg(listed({step_.cells[2], step_.cells[3]}, Joint::any), listed(step_.otherCells),
                     otherDigits(), covers(), conclusion());
        case Form::lockedInRoof:
            return tr("In %1, the %2 must go in %3, so a %4 in the other would complete that pattern: %5.")
                .arg(covers(), otherDigits(), others, listed(step_.digits - step_.otherDigits, layout_),
                     conclusion());
        case Form::lockedInCorners:
            return tr("In %1, the %2 fits only in those cells. In %3 it would force the rest of that "
                      "pattern, so %4.")
                .arg(covers(), otherDigits(), others, conclusion());
        case Form::hiddenRectangle:
            return tr("In %1, the %2 fits only in those cells. A %3 in %4 would force the rest of that "
                      "pattern, so %5.")
                .arg(covers(), otherDigits(), listed(step_.digits - step_.otherDigits, layout_), others,
                     conclusion());
        default:
            return tr("Three of them have nothing else left, so %1.").arg(conclusion());
        }
    }

    [[nodiscard]] QString colouring() const {
        const QString colours = tr("Each arrow joins the only two places for %1 in a row, column or box. So "
                                   "%1 is in all of %2, or else in all of %3.")
                                    .arg(digits(), cells(), listed(step_.otherCells));
        return (step_.form == Form::clashingColour ? tr("%1 Two cells of the first group share a row, column "
                                                        "or box, and cannot both hold it. So %2.")
                                                   : tr("%1 Both ways, %2."))
            .arg(colours, conclusion());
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
            return tr("%1 Each of %2 can go in only one group, as its places in the two share a row, column "
                      "or box. So each group gets one of them, and uses all its other digits. So %3.")
                .arg(sets, listed(linking, layout_), conclusion());
        }
        return tr("%1 They cannot both hold %2, as its places in the two share a row, column or box. So one "
                  "group loses it, and that one must use %3. Whichever it is, %4.")
            .arg(sets, listed(linking, layout_), listed(hints::digitsOf(step_), layout_), conclusion());
    }

    [[nodiscard]] QString sueDeCoqCells() const {
        return tr("Take the cells %1, which lie in %2 or %3. They have just as many digits left as there are "
                  "cells, and no digit can be in two of them, so each is used once. They thus supply %4 to "
                  "%2, and %5 to %3. So %6.")
            .arg(listed((hints::CellSet(step_.cells) | hints::CellSet(step_.otherCells)).list()), houses(),
                 covers(), digits(), otherDigits(), conclusion());
    }

    [[nodiscard]] QString grave() const {
        return tr("If %2 were not %1, every empty cell would have two digits left, and every digit two "
                  "places in each row, column and box. Any solution would then have a twin with the other "
                  "digit in each cell. The puzzle has just one, so %3.")
            .arg(textOf(step_.placed, layout_), cells(), conclusion());
    }

    [[nodiscard]] QString cageWays() const {
        if (step_.cells.size() == 1) {
            return tr("The sum of its cage leaves just %1 for %2, so %3.")
                .arg(digits(), cells(), conclusion());
        }
        return tr("To complete their cage, %1 must add up to %2, with no digit twice. %3")
            .arg(cells(), QString::number(step_.sum), outcomeOfSum());
    }

    [[nodiscard]] QString ruleOfSums() const {
        const int each = layout_.digitCount() * (layout_.digitCount() + 1) / 2;
        const QString rest =
            step_.otherCells.empty() ? cells() : tr("%1, minus %2,").arg(cells(), listed(step_.otherCells));
        const QString total = tr("The digits in %1 always add up to %2. Compare that with the sums of the "
                                 "cages there and the digits already known, and %3 must come to %4.")
                                  .arg(houses(), QString::number(each * std::ssize(step_.houses)), rest,
                                       QString::number(step_.sum));
        return step_.cells.size() + step_.otherCells.size() == 1 ? tr("%1 So %2.").arg(total, conclusion())
                                                                 : total + ' ' + outcomeOfSum();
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
    return StepWording(step, layout).sentences();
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
    return step.placed.isBlank()
               ? StepWording(step, layout).strikes(StepWording::tr("no %1 in %2"), Joint::any)
               : StepWording::tr("%1 in %2").arg(textOf(step.placed, layout), briefName(step.cells.front()));
}

} // namespace sudokucam::wording
