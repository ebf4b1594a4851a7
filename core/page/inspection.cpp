#include "page/inspection.h"

#include "page/orientation.h"

#include <utility>

namespace sudokucam::page {

Inspection inspect(const FrontView& view, digits::Reader reader, Care care) {
    const Attention attention = evenAttention(view.side(), care);
    const PageInk lying = findMarks(view, attention);
    const auto readTurned = [&](digits::Turn turn) {
        if (turn == digits::Turn()) {
            return Inspection{turn, view, lying, readMarks(view, lying, reader, attention)};
        }
        Inspection inspection = inspectUpright(upright(view, turn), reader, attention);
        inspection.turn = turn;
        return inspection;
    };
    Inspection inspection = readTurned(voteOnTurn(lying));
    // The templates know only print, and handwriting can outvote it.
    if (inspection.reading.turnedOdds > 0) {
        if (const digits::Turn turn = lookForTurn(view, lying); turn != inspection.turn) {
            return readTurned(turn);
        }
    }
    return inspection;
}

Inspection inspectUpright(FrontView view, digits::Reader reader, const Attention& attention) {
    Inspection inspection{{}, std::move(view), {}, {}};
    inspection.marks = findMarks(inspection.view, attention);
    inspection.reading = readMarks(inspection.view, inspection.marks, reader, attention);
    return inspection;
}

} // namespace sudokucam::page
