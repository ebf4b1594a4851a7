#include "model/shelf.h"

#include <algorithm>

namespace sudokucam::model {

void Shelf::show(const Worksheet& sheet) {
    const Worksheet shown = sheet; // it may be one of the recent ones
    std::erase_if(recent, [&](const Worksheet& other) { return other.serial == shown.serial; });
    const bool isWorthKeeping =
        board.holdsOwnWork() || (!board.isBlank() && board.standing != Standing::unchecked);
    if (board.serial != shown.serial && isWorthKeeping) {
        recent.insert(recent.begin(), board);
    }
    board = shown;
    int count = 0;
    for (auto other = recent.begin(); other != recent.end();) {
        other = !other->holdsOwnWork() && ++count > kMostWithoutOwnWork ? recent.erase(other) : other + 1;
    }
}

const Worksheet* Shelf::find(Serial serial) const {
    if (board.serial == serial) {
        return &board;
    }
    const auto found = std::ranges::find(recent, serial, &Worksheet::serial);
    return found == recent.end() ? nullptr : &*found;
}

Shelf withOthersWork(Shelf own, const Shelf& ownBefore, const Shelf& stored) {
    const auto keep = [&](const Worksheet& sheet) {
        const auto isCopy = [&](Worksheet other) {
            other.serial = sheet.serial;
            return other == sheet;
        };
        if (sheet.holdsOwnWork() && !isCopy(ownBefore.board) &&
            std::ranges::none_of(ownBefore.recent, isCopy)) {
            own.recent.push_back(sheet);
        }
    };
    keep(stored.board);
    std::ranges::for_each(stored.recent, keep);
    return own;
}

} // namespace sudokucam::model
