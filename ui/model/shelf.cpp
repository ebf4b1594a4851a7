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

} // namespace sudokucam::model
