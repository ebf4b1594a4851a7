#pragma once

#include "model/worksheet.h"

#include <vector>

namespace sudokucam::model {

/// The worksheet on the board, and the recent ones. Each serial is on it once.
struct Shelf {
    static constexpr int kMostWithoutOwnWork = 20; ///< Those with some are never dropped.

    Worksheet board;
    std::vector<Worksheet> recent; ///< Newest first.

    /// Puts it on the board. What was there becomes recent, unless it is the same one or worth nothing.
    void show(const Worksheet& sheet);
    /// Null if it has been dropped.
    [[nodiscard]] const Worksheet* find(Serial serial) const;
    bool operator==(const Shelf&) const = default;
};

/// What one window is to store, so that the work of another is not lost: its own shelf, and whatever work is
/// stored that was not on it before.
Shelf withOthersWork(Shelf own, const Shelf& ownBefore, const Shelf& stored);

QByteArray toJson(const Shelf& shelf);

/// Nothing if any of it is damaged or it is in another format version. Serials count from 0, the board's.
std::optional<Shelf> shelfFromJson(const QByteArray& json);

} // namespace sudokucam::model
