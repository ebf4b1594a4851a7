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
            return tr("Only %1 fits in %2, as every other digit is ruled out there.").arg(digits(), place());
        case hiddenSingle:
            return tr("In %1, the only place for %2 is %3.").arg(houses(), digits(), place());
        case lockedCandidates:
            return tr("In %1, the digit %2 can only go in %3, so %4.")
                .arg(houses(), digits(), covers(), conclusion());
        case nakedPair:
        case nakedTriple:
        case nakedQuad:
            return tr("In %1, the cells %2 must hold %3 between them, so %4.")
                .arg(houses(), cells(), digits(), conclusion());
        case hiddenPair:
        case hiddenTriple:
        case hiddenQuad:
            return tr("In %1, the digits %2 fit only in %3. That leaves no room for others there, so %4.")
                .arg(houses(), digits(), cells(), conclusion());
        case xWing:
        case swordfish:
        case jellyfish:
            return tr("In %1, the digit %2 fits only in %3. So each of %3 gets its %2 from %1: %4.")
                .arg(houses(), digits(), covers(), conclusion());
        case finnedXWing:
        case finnedSwordfish:
        case finnedJellyfish:
            return tr("In %1, the digit %2 fits only in %3, and in %4. Either %5 holds it, or each of %3 "
                      "gets its %2 from %1. Both ways, %6.")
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
            return tr("If %1 held only %2, those could change places, and the puzzle would have two "
                      "solutions. %3")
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

    /// Digits that go from the same cells stand together.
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
            parts << form.arg(listed(lost, layout_, joint), listed(losers, joint));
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
        return step_.placed.isBlank() ? tr("strike %1").arg(strikes(tr("%1 from %2"), Joint::all))
                                      : tr("%1 holds %2").arg(place(), QChar(layout_.symbolOf(step_.placed)));
    }

    [[nodiscard]] QString wing() const {
        const DigitSet shared = hints::digitsOf(step_);
        QStringList cases;
        for (const hints::Link& link : step_.links) {
            cases << tr("If it is %1, %2.")
                         .arg(QChar(layout_.symbolOf(link.from.digit)),
                              affirm({link.to.cells, shared.front()}, layout_));
        }
        hints::Cells holders = step_.cells;
        if (step_.technique == Technique::xyzWing) {
            holders.push_back(step_.otherCells.front());
        }
        return tr("The cell %1 is %2. %3 In any case %4, so %5.")
            .arg(listed(step_.otherCells), listed(step_.otherDigits, layout_, Joint::any), cases.join(' '),
                 affirm({holders, shared.front()}, layout_), conclusion());
    }

    [[nodiscard]] QString chainsEnd() const {
        const hints::Node& first = step_.links.front().from;
        const hints::Node& last = step_.links.back().to;
        if (step_.form == Form::loop) {
            return tr("That rules out the start, so the chain is a loop. It holds one way round or the "
                      "other, and both ways fill each of its links: %1.")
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
            return tr("So %1 holds another digit. With %2, it uses up %3 in %4: %5.")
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
        return (step_.form == Form::clashingColour
                    ? tr("%1 Two of the first share a row, column or box, so %2.")
                    : tr("%1 Both ways, %2."))
            .arg(colours, conclusion());
    }

    [[nodiscard]] QString almostLockedSets() const {
        DigitSet linking;
        for (const hints::Link& link : step_.links) {
            linking = linking | DigitSet(link.from.digit);
        }
        const QString sets =
            tr("Two sets of cells each have one digit more than they need: %1 with %2; and %3 with %4.")
                .arg(cells(), digits(), listed(step_.otherCells), otherDigits());
        return (step_.form == Form::loop
                    ? tr("%1 Each of %2 can be in only one set, so each set has one of the two, and all its "
                         "other digits: %3.")
                    : tr("%1 Only one set can hold %2, so the other must hold all its other digits. Either "
                         "way, each digit that they also share is in one of them, so %3."))
            .arg(sets, listed(linking, layout_), conclusion());
    }

    [[nodiscard]] QString sueDeCoqCells() const {
        return tr("The cells %1 lie in %2 or %3, and have as many digits left as there are cells, none "
                  "of which can appear twice. So they hold the %4 of %2, and the %5 of %3: %6.")
            .arg(listed((hints::CellSet(step_.cells) | hints::CellSet(step_.otherCells)).list()), houses(),
                 covers(), digits(), otherDigits(), conclusion());
    }

    [[nodiscard]] QString grave() const {
        return tr("Without the %1 in %2, every empty cell would have two digits left, and every digit "
                  "two places in each row, column and box. That allows two solutions or none, so %3.")
            .arg(QChar(layout_.symbolOf(step_.placed)), cells(), conclusion());
    }

    [[nodiscard]] QString cageWays() const {
        if (step_.cells.size() == 1) {
            return tr("The sum of its cage leaves just %1 for %2, so %3.")
                .arg(digits(), cells(), conclusion());
        }
        return tr("In their cage, %1 must come to %2 with no digit twice. The ways of doing that use only "
                  "%3. A mark that has no part in any can go, so %4.")
            .arg(cells(), QString::number(step_.sum), digits(), conclusion());
    }

    [[nodiscard]] QString ruleOfSums() const {
        const int each = layout_.digitCount() * (layout_.digitCount() + 1) / 2;
        const QString rest =
            step_.otherCells.empty() ? cells() : tr("%1, less %2,").arg(cells(), listed(step_.otherCells));
        return tr("The digits in %1 add up to %2. Set that against the cages there and the digits already "
                  "known, and %3 must come to %4. So %5.")
            .arg(houses(), QString::number(each * std::ssize(step_.houses)), rest, QString::number(step_.sum),
                 conclusion());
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
               : StepWording::tr("%1 in %2")
                     .arg(QChar(layout.symbolOf(step.placed)), briefName(step.cells.front()));
}

} // namespace sudokucam::wording
