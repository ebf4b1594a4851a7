#include "wording/place_wording.h"

#include "wording/joining.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

using puzzle::Cell;

struct PlaceText {
    Q_DECLARE_TR_FUNCTIONS(PlaceText)
};

} // namespace

QString placeName(Cell cell) {
    return PlaceText::tr("row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString briefName(Cell cell) {
    //: Short for row %1, column %2.
    return PlaceText::tr("r%1c%2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString listed(QStringList items, Conjunction conjunction) {
    QString last = items.takeLast();
    if (items.isEmpty()) {
        return last;
    }
    return (conjunction == Conjunction::all ? PlaceText::tr("%1 and %2") : PlaceText::tr("%1 or %2"))
        .arg(joinWithCommas(items), last);
}

QString listed(const std::vector<Cell>& cells, Conjunction conjunction) {
    QStringList items;
    std::ranges::transform(cells, std::back_inserter(items), briefName);
    return listed(items, conjunction);
}

QString listed(puzzle::DigitSet digits, const puzzle::Layout& layout, Conjunction conjunction) {
    QStringList items;
    for (const puzzle::Digit digit : digits) {
        items << textOf(digit, layout);
    }
    return listed(items, conjunction);
}

QString houseName(int house, const puzzle::Layout& layout) {
    const puzzle::House& named = layout.houses()[house];
    const Cell first = named.cells.front();
    // A samurai's rows and columns are numbered across the whole sheet, like its cells.
    const auto inGrid = [&](const QString& line) {
        //: %1 is a row or a column of a samurai.
        const std::array grids{
            PlaceText::tr("%1 of the top left grid"), PlaceText::tr("%1 of the top right grid"),
            PlaceText::tr("%1 of the middle grid"), PlaceText::tr("%1 of the bottom left grid"),
            PlaceText::tr("%1 of the bottom right grid")};
        return layout.rules() == puzzle::Rules::samurai ? grids[named.grid].arg(line) : line;
    };
    switch (named.kind) {
    case puzzle::House::Kind::row:
        //: The names of rows, columns and boxes stand in hints. Word those so that one form fits, as after
        //: "in".
        return inGrid(PlaceText::tr("row %1").arg(first.row() + 1));
    case puzzle::House::Kind::column:
        return inGrid(PlaceText::tr("column %1").arg(first.column() + 1));
    case puzzle::House::Kind::piece:
        return PlaceText::tr("the region that holds %1").arg(briefName(first));
    case puzzle::House::Kind::window:
        return PlaceText::tr("the window that holds %1").arg(briefName(first));
    case puzzle::House::Kind::diagonal:
        return named.number == 0 ? PlaceText::tr("the falling diagonal")
                                 : PlaceText::tr("the rising diagonal");
    case puzzle::House::Kind::box:
        break;
    }
    if (layout.side() != puzzle::kClassicSide) {
        return PlaceText::tr("the box that holds %1").arg(briefName(first));
    }
    return std::array{PlaceText::tr("the top left box"),    PlaceText::tr("the top middle box"),
                      PlaceText::tr("the top right box"),   PlaceText::tr("the middle left box"),
                      PlaceText::tr("the centre box"),      PlaceText::tr("the middle right box"),
                      PlaceText::tr("the bottom left box"), PlaceText::tr("the bottom middle box"),
                      PlaceText::tr("the bottom right box")}[named.number];
}

QString houseNames(const std::vector<int>& houses, const puzzle::Layout& layout) {
    using Kind = puzzle::House::Kind;
    const Kind kind = layout.houses()[houses.front()].kind;
    const bool areParallel =
        houses.size() > 1 && kind <= Kind::column && layout.rules() != puzzle::Rules::samurai &&
        std::ranges::all_of(houses, [&](int house) { return layout.houses()[house].kind == kind; });
    QStringList items;
    for (const int house : houses) {
        items << (areParallel ? QString::number(layout.houses()[house].number + 1)
                              : houseName(house, layout));
    }
    if (!areParallel) {
        return listed(items);
    }
    return (kind == Kind::row ? PlaceText::tr("rows %1") : PlaceText::tr("columns %1")).arg(listed(items));
}

QString kindName(const puzzle::Layout& layout) {
    const std::array names{PlaceText::tr("Sudoku"),        PlaceText::tr("Sudoku X"),
                           PlaceText::tr("Jigsaw Sudoku"), PlaceText::tr("Windoku"),
                           PlaceText::tr("Killer Sudoku"), PlaceText::tr("Samurai Sudoku")};
    QString name = names[static_cast<std::size_t>(layout.rules())];
    if (layout.rules() != puzzle::Rules::diagonal && layout.has(puzzle::House::Kind::diagonal)) {
        name = PlaceText::tr("%1 X").arg(name);
    }
    return layout.digitCount() == puzzle::kClassicSide
               ? name
               : PlaceText::tr("%1 %2 × %2").arg(name).arg(layout.side());
}

QString describeTotal(const puzzle::CageTotal& total) {
    return PlaceText::tr("The sums come to %1, and must come to %2.").arg(total.found).arg(total.wanted);
}

} // namespace sudokucam::wording
