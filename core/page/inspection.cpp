#include "page/inspection.h"

#include "page/orientation.h"

#include <utility>

namespace sudokucam::page {

Inspection inspect(const FrontView& view, digits::Reader reader) {
    Inspection inspection{{}, view, findMarks(view), {}};
    inspection.turn = voteOnTurn(inspection.marks);
    if (inspection.turn != digits::Turn()) {
        inspection.view = upright(view, inspection.turn);
        inspection.marks = findMarks(inspection.view);
    }
    inspection.reading = readMarks(inspection.view, inspection.marks, reader);
    return inspection;
}

Inspection inspectUpright(FrontView view, digits::Reader reader, const puzzle::PerCell<bool>& skipped) {
    Inspection inspection{{}, std::move(view), {}, {}};
    inspection.marks = findMarks(inspection.view, skipped);
    inspection.reading = readMarks(inspection.view, inspection.marks, reader);
    return inspection;
}

} // namespace sudokucam::page
