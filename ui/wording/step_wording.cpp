#include "wording/step_wording.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

using hints::Technique;
using puzzle::Cell;

class StepWording {
    Q_DECLARE_TR_FUNCTIONS(StepWording)

public:
    StepWording(const hints::Step& step, const puzzle::Layout& layout) : step_(step), layout_(layout) {}

    [[nodiscard]] QString sentence() const {
        const QString place = placeName(step_.cells.front());
        switch (step_.technique) {
        case Technique::nakedSingle:
            return tr("Only %1 fits in %2, as every other digit is ruled out there.").arg(digits(), place);
        case Technique::hiddenSingle:
            return tr("In %1, the only place for %2 is %3.").arg(house(0), digits(), place);
        case Technique::lockedCandidates:
            return tr("In %1, the digit %2 can only go in %3, so strike it from %4.")
                .arg(house(0), digits(), house(1), targets());
        case Technique::nakedPair:
        case Technique::nakedTriple:
            return tr("In %1, the cells %2 must hold %3 between them, so strike those digits from %4.")
                .arg(house(0), cells(), digits(), targets());
        case Technique::hiddenPair:
        case Technique::hiddenTriple:
            return tr("In %1, the digits %2 fit only in %3, so strike every other digit from those cells.")
                .arg(house(0), digits(), cells());
        case Technique::xWing:
            return tr("In %1 and %2, the digit %3 fits only in %4 and %5, so strike it from %6.")
                .arg(house(0), house(1), digits(), house(2), house(3), targets());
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

    [[nodiscard]] QString house(std::size_t which) const {
        const puzzle::House& named = step_.houses[which];
        const Cell first = named.cells.front();
        // A samurai's lines count across the whole sheet, as its cells do.
        const auto inGrid = [&](const QString& line) {
            const std::array grids{tr("top left"), tr("top right"), tr("middle"), tr("bottom left"),
                                   tr("bottom right")};
            return layout_.rules() == puzzle::Rules::samurai
                       ? tr("%1 of the %2 grid").arg(line, grids[named.grid])
                       : line;
        };
        switch (named.kind) {
        case puzzle::House::Kind::row:
            return inGrid(tr("row %1").arg(first.row() + 1));
        case puzzle::House::Kind::column:
            return inGrid(tr("column %1").arg(first.column() + 1));
        case puzzle::House::Kind::piece:
            return tr("the piece that holds %1").arg(brief(first));
        case puzzle::House::Kind::window:
            return tr("the window that holds %1").arg(brief(first));
        case puzzle::House::Kind::diagonal:
            return named.number == 0 ? tr("the falling diagonal") : tr("the rising diagonal");
        case puzzle::House::Kind::box:
            break;
        }
        if (layout_.side() != puzzle::kClassicSide) {
            return tr("the box that holds %1").arg(brief(first));
        }
        return std::array{
            tr("the top left box"),    tr("the top middle box"),    tr("the top right box"),
            tr("the middle left box"), tr("the centre box"),        tr("the middle right box"),
            tr("the bottom left box"), tr("the bottom middle box"), tr("the bottom right box")}[named.number];
    }

    [[nodiscard]] QString digits() const {
        QStringList items;
        for (const puzzle::Digit digit : step_.digits.digits()) {
            items << QChar(layout_.symbolOf(digit));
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
        for (const Cell cell : step_.struck.cells()) {
            if (!step_.struck[cell].isEmpty()) {
                items << brief(cell);
            }
        }
        return listed(items);
    }

    const hints::Step& step_;
    const puzzle::Layout& layout_;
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

QString explain(const hints::Step& step, const puzzle::Layout& layout) {
    return StepWording(step, layout).sentence();
}

const char* difficultyName(Technique hardest) {
    constexpr std::array kNames{
        QT_TRANSLATE_NOOP("StepWording", "easy"), QT_TRANSLATE_NOOP("StepWording", "medium"),
        QT_TRANSLATE_NOOP("StepWording", "hard"), QT_TRANSLATE_NOOP("StepWording", "expert"),
        QT_TRANSLATE_NOOP("StepWording", "extreme")};
    return kNames[static_cast<std::size_t>(hints::difficultyOf(hardest))];
}

QString describeDifficulty(Technique hardest) {
    return StepWording::tr("Difficulty: %1 (%2)")
        .arg(StepWording::tr(difficultyName(hardest)),
             hardest == Technique::reveal ? StepWording::tr("beyond XY-wing") : techniqueName(hardest));
}

} // namespace sudokucam::wording
