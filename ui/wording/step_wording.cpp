#include "wording/step_wording.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

using hints::Technique;
using puzzle::Cell;

class StepWording {
    Q_DECLARE_TR_FUNCTIONS(StepWording)

public:
    explicit StepWording(const hints::Step& step) : step_(step) {}

    [[nodiscard]] QString sentence() const {
        const QString place = placeName(step_.cells.front());
        switch (step_.technique) {
        case Technique::nakedSingle:
            return tr("Only %1 fits in %2, as every other digit is ruled out there.").arg(digits(), place);
        case Technique::hiddenSingle:
            return tr("In %1, the only place for %2 is %3.").arg(unit(0), digits(), place);
        case Technique::lockedCandidates:
            return tr("In %1, the digit %2 can only go in %3, so strike it from %4.")
                .arg(unit(0), digits(), unit(1), targets());
        case Technique::nakedPair:
        case Technique::nakedTriple:
            return tr("In %1, the cells %2 must hold %3 between them, so strike those digits from %4.")
                .arg(unit(0), cells(), digits(), targets());
        case Technique::hiddenPair:
        case Technique::hiddenTriple:
            return tr("In %1, the digits %2 fit only in %3, so strike every other digit from those cells.")
                .arg(unit(0), digits(), cells());
        case Technique::xWing:
            return tr("In %1 and %2, the digit %3 fits only in %4 and %5, so strike it from %6.")
                .arg(unit(0), unit(1), digits(), unit(2), unit(3), targets());
        case Technique::xyWing:
            return tr("Either of the two digits left for %1 puts %4 in %2 or in %3, so strike %4 from %5.")
                .arg(brief(step_.cells[0]), brief(step_.cells[1]), brief(step_.cells[2]), digits(),
                     targets());

        case Technique::reveal:
            break;
        }
        return tr("None of the techniques applies here, so one cell is revealed: %1 holds %2.")
            .arg(place, digits());
    }

private:
    static QString brief(Cell cell) { return tr("r%1c%2").arg(cell.row() + 1).arg(cell.column() + 1); }

    static QString listed(QStringList items) {
        const QString last = items.takeLast();
        return items.isEmpty() ? last : tr("%1 and %2").arg(items.join(", "), last);
    }

    [[nodiscard]] QString unit(std::size_t which) const {
        const int index = step_.units[which] % puzzle::kSide;
        switch (step_.units[which] / puzzle::kSide) {
        case 0:
            return tr("row %1").arg(index + 1);
        case 1:
            return tr("column %1").arg(index + 1);
        case 2:
            return std::array{
                tr("the top left box"),    tr("the top middle box"),    tr("the top right box"),
                tr("the middle left box"), tr("the centre box"),        tr("the middle right box"),
                tr("the bottom left box"), tr("the bottom middle box"), tr("the bottom right box")}[index];
        default:
            return index == 0 ? tr("the falling diagonal") : tr("the rising diagonal");
        }
    }

    [[nodiscard]] QString digits() const {
        QStringList items;
        for (const puzzle::Digit digit : step_.digits.digits()) {
            items << QString::number(digit.value());
        }
        return listed(items);
    }

    [[nodiscard]] QString cells() const {
        QStringList items;
        for (const Cell cell : step_.cells) {
            items << brief(cell);
        }
        return listed(items);
    }

    [[nodiscard]] QString targets() const {
        QStringList items;
        for (const Cell cell : puzzle::kAllCells) {
            if (!step_.struck[cell].isEmpty()) {
                items << brief(cell);
            }
        }
        return listed(items);
    }

    const hints::Step& step_;
};

} // namespace

QString placeName(Cell cell) {
    return StepWording::tr("row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString techniqueName(Technique technique) {
    const std::array names{StepWording::tr("Naked single"),      StepWording::tr("Hidden single"),
                           StepWording::tr("Locked candidates"), StepWording::tr("Naked pair"),
                           StepWording::tr("Hidden pair"),       StepWording::tr("Naked triple"),
                           StepWording::tr("Hidden triple"),     StepWording::tr("X-wing"),
                           StepWording::tr("XY-wing"),           StepWording::tr("Out of techniques")};
    return names[static_cast<std::size_t>(technique)];
}

QString explain(const hints::Step& step) {
    return StepWording(step).sentence();
}

QString describeDifficulty(Technique hardest) {
    const std::array names{StepWording::tr("easy"), StepWording::tr("medium"), StepWording::tr("hard"),
                           StepWording::tr("expert"), StepWording::tr("extreme")};
    return StepWording::tr("Difficulty: %1 (%2)")
        .arg(names[static_cast<std::size_t>(hints::difficultyOf(hardest))],
             hardest == Technique::reveal ? StepWording::tr("beyond XY-wing") : techniqueName(hardest));
}

} // namespace sudokucam::wording
