#include "wording/text_fault_wording.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

struct FaultText {
    Q_DECLARE_TR_FUNCTIONS(TextFault)
};

QString causeOf(const notation::TextFault& fault) {
    using enum notation::TextFault::Kind;
    const QString number = QString::number(fault.number);
    const bool isOne = fault.number == 1;
    switch (fault.kind) {
    case oddSymbol:
        return fault.symbol
                   ? FaultText::tr("'%1' in cell %2 is neither a digit nor a blank")
                         .arg(QChar(*fault.symbol), number)
                   : FaultText::tr("a character in cell %1 is neither a digit nor a blank").arg(number);
    case rowLength:
        return isOne ? FaultText::tr("the row has 1 cell, not 9")
                     : FaultText::tr("the row has %1 cells, not 9").arg(number);
    case puzzleLength:
        return isOne ? FaultText::tr("the puzzle has 1 cell, not 81")
                     : FaultText::tr("the puzzle has %1 cells, not 81").arg(number);
    case rowCount:
        return isOne ? FaultText::tr("the grid has 1 row, not 9")
                     : FaultText::tr("the grid has %1 rows, not 9").arg(number);
    case unevenGroups:
        return FaultText::tr("the cells are broken into uneven groups");
    case gameWithoutData:
        return FaultText::tr("the game has no data attribute");
    case xmlWithoutGame:
        return FaultText::tr("the XML holds no OpenSudoku game");
    case xmlCutOff:
        return FaultText::tr("the XML is cut off");
    case binary:
        return FaultText::tr("this is not text");
    case unreadable:
        return qt_error_string(static_cast<int>(fault.number));
    case noPuzzle:
        break;
    }
    return FaultText::tr("there is no puzzle in it");
}

} // namespace

QString describeFault(const notation::TextEntry& entry) {
    const QString cause = entry.fault.isOfTitle
                              ? FaultText::tr("there is no puzzle: %1").arg(causeOf(entry.fault))
                              : causeOf(entry.fault);
    return entry.line == 0 ? cause : FaultText::tr("line %1: %2").arg(QString::number(entry.line), cause);
}

QString describeFault(const formats::PuzzleList& list) {
    return list.name + ": " + describeFault(list.firstFault);
}

} // namespace sudokucam::wording
