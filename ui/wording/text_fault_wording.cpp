#include "wording/text_fault_wording.h"

#include "formats/choice_names.h"

#include <QCoreApplication>

#include <climits>

namespace sudokucam::wording {
namespace {

struct FaultText {
    Q_DECLARE_TR_FUNCTIONS(FaultText)
};

QString describeLayoutFault(const puzzle::LayoutFault& fault) {
    using enum puzzle::LayoutFault::Kind;
    const QString found = QString::number(fault.found);
    const QString wanted = QString::number(fault.wanted);
    const QString cage = QString::number(fault.subject);
    switch (fault.kind) {
    case side:
        return FaultText::tr("the size is %1, and must be from %2 to %3, or %4 for a samurai")
            .arg(found)
            .arg(puzzle::kSmallestSide)
            .arg(puzzle::kMostDigits)
            .arg(puzzle::kLargestSide);
    case sideForRules:
        return FaultText::tr("the size is %1, and these rules need %2").arg(found, wanted);
    case noRegions:
        return FaultText::tr("a jigsaw, or a size that no boxes fit, needs \"regions\"");
    case samuraiRegions:
        return FaultText::tr("a samurai takes no \"regions\", \"diagonals\" or \"windows\"");
    case regionsLength:
        return FaultText::tr("\"regions\" has %1 cells, not %2").arg(found, wanted);
    case regionSize:
        return FaultText::tr("the size of region '%1' is %2, not %3")
            .arg(QChar::isPrint(fault.subject) ? QChar(fault.subject) : QChar('?'), found, wanted);
    case noCages:
        return FaultText::tr("a killer needs \"cages\"");
    case cageSize:
        return FaultText::tr("cage %1 has %2 cells, and must have from 1 to %3").arg(cage, found, wanted);
    case cageCell:
        return FaultText::tr("cage %1 has cell %2, which is not in the puzzle").arg(cage, found);
    case cagesOverlap:
        return fault.wanted == fault.subject
                   ? FaultText::tr("cage %1 has cell %2 twice").arg(cage, found)
                   : FaultText::tr("cages %1 and %2 overlap in cell %3").arg(wanted, cage, found);
    case cageSum:
        break;
    }
    return FaultText::tr("cage %1 has the sum %2, which a cage of size %3 cannot have")
        .arg(cage, found, wanted);
}

/// The form that a field of a JSON record must have.
QString describeField(std::string_view field) {
    if (field == "rules") {
        return FaultText::tr("it must be one of %1")
            .arg(QStringList(formats::kRulesNames.begin(), formats::kRulesNames.end()).join(", "));
    }
    if (field == "cages") {
        return FaultText::tr("it must be a list such as %1").arg(R"([{"sum": 12, "cells": [0, 1, 9]}])");
    }
    if (field == "notes") {
        return FaultText::tr("it must be a list with a string of digits for each cell");
    }
    if (field == "struck") {
        return FaultText::tr("it must be a list of pairs of a cell and a digit");
    }
    return field == "size" ? FaultText::tr("it must be a whole number")
                           : FaultText::tr("it must be a string");
}

/// Describes a fault in a saved game, in XML or in JSON.
QString causeInFormat(const notation::TextFault& fault) {
    using enum notation::TextFault::Kind;
    const QString number = QString::number(fault.number);
    switch (fault.kind) {
    case damagedCell:
        return FaultText::tr("the game is damaged or cut off at cell %1").arg(number);
    case badCandidate:
        return FaultText::tr("a struck candidate is not a digit, a row and a column, each from 1 to 9");
    case badMove:
        return FaultText::tr("a move names no cell or digit of the puzzle");
    case laterVersion:
        return FaultText::tr("the game is in a version of its format that is not known");
    case unknownRules:
        return FaultText::tr("the game is of a kind whose rules are not known");
    case foreignLink:
        return FaultText::tr("this is a link to another site, and links are never fetched; copy the puzzle's "
                             "digits, or scan a screenshot");
    case gameId:
        return FaultText::tr(
            "this is another program's game id; copy the puzzle's digits, or scan a screenshot");
    case gameWithoutData:
        return FaultText::tr("the game has no data attribute");
    case xmlWithoutGame:
        return FaultText::tr("the XML holds no game of OpenSudoku or KSudoku");
    case xmlCutOff:
        return FaultText::tr("the XML is cut off");
    case xmlMalformed:
        return FaultText::tr("the XML is not well formed");
    case jsonMalformed:
        return FaultText::tr("the JSON is malformed or cut off, at about character %1").arg(number);
    default:
        return FaultText::tr("the record is longer than the limit of %1 characters").arg(fault.wanted);
    }
}

QString causeOf(const notation::TextFault& fault) {
    using enum notation::TextFault::Kind;
    const QString number = QString::number(fault.number);
    const int count = static_cast<int>(std::min<std::int64_t>(fault.number, INT_MAX));
    const bool isOne = count == 1;
    switch (fault.kind) {
    case oddSymbol:
        if (fault.symbol >= '1' && fault.symbol <= '9') {
            return FaultText::tr("'%1' in cell %2 is too high for a puzzle of this size")
                .arg(QChar(fault.symbol.value()), number);
        }
        return fault.symbol
                   ? FaultText::tr("'%1' in cell %2 is neither a digit nor a blank")
                         .arg(QChar(*fault.symbol), number)
                   : FaultText::tr("a character in cell %1 is neither a digit nor a blank").arg(number);
    case rowLength:
        return isOne ? FaultText::tr("the row has 1 cell, not 9")
                     : FaultText::tr("the row has %n cells, not 9", nullptr, count);
    case puzzleLength:
        return isOne ? FaultText::tr("the puzzle has 1 cell, not %1").arg(fault.wanted)
                     : FaultText::tr("the puzzle has %n cells, not %1", nullptr, count).arg(fault.wanted);
    case noSquare:
        return FaultText::tr("the puzzle's cells number %1, which is no square").arg(number);
    case rowCount:
        return isOne ? FaultText::tr("the grid has 1 row, not 9")
                     : FaultText::tr("the grid has %n rows, not 9", nullptr, count);
    case unevenGroups:
        return FaultText::tr("the cells are broken into uneven groups");
    case noClues:
        return FaultText::tr("the JSON record has no string \"clues\"");
    case badField:
        return describeField(fault.field);
    case layout:
        return describeLayoutFault(fault.layout);
    case binary:
        return FaultText::tr("this is not text");
    case unreadable:
        return qt_error_string(static_cast<int>(fault.number));
    case noPuzzle:
        return FaultText::tr("there is no puzzle in it");
    default:
        return causeInFormat(fault);
    }
}

} // namespace

QString describeFault(const notation::TextItem& item) {
    QString cause = item.fault.isOfTitle ? FaultText::tr("there is no puzzle: %1").arg(causeOf(item.fault))
                                         : causeOf(item.fault);
    if (!item.fault.field.empty()) {
        cause =
            FaultText::tr("in \"%1\", %2").arg(QString::fromStdString(std::string(item.fault.field)), cause);
    }
    return item.line == 0 ? cause : FaultText::tr("line %1: %2").arg(QString::number(item.line), cause);
}

QString describeFault(const formats::PuzzleList& list) {
    return list.name + ": " + describeFault(list.firstFault);
}

} // namespace sudokucam::wording
