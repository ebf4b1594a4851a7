#include "scan/inspection.h"

#include "scan/orientation.h"

#include <utility>

namespace sudokucam::scan {

Inspection inspect(const Sheet& sheet, Reader reader) {
    Inspection inspection{{}, sheet, findMarks(sheet), {}};
    inspection.turn = voteOnTurn(inspection.marks);
    if (inspection.turn != digits::Turn()) {
        inspection.sheet = upright(sheet, inspection.turn);
        inspection.marks = findMarks(inspection.sheet);
    }
    inspection.reading = readMarks(inspection.sheet, inspection.marks, reader);
    return inspection;
}

Inspection inspectUpright(Sheet sheet, Reader reader, const puzzle::PerCell<bool>& skipped) {
    Inspection inspection{{}, std::move(sheet), {}, {}};
    inspection.marks = findMarks(inspection.sheet, skipped);
    inspection.reading = readMarks(inspection.sheet, inspection.marks, reader);
    return inspection;
}

} // namespace sudokucam::scan
