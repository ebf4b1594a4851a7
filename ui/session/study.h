#pragma once

#include "overlay/layers.h"
#include "puzzle/cell.h"
#include "scan/result.h"
#include "session/snapshot.h"

namespace sudokucam::session {

/// How the user is looking into the scanner's work. None of it is remembered.
struct Study {
    std::optional<overlay::Layer> tourStop;
    std::optional<overlay::Layer> enlarged;     ///< An inset.
    std::optional<puzzle::Cell> inspected;      ///< Of the main puzzle.
    std::optional<SnapshotForm> wantsAllLayers; ///< To save so. It lasts until a frame has come with them.

    /// The tour sets the user's layers aside.
    [[nodiscard]] overlay::LayerSet shown(const overlay::LayerSet& chosen) const;
    [[nodiscard]] scan::Tracing tracing(const overlay::LayerSet& chosen) const;

    /// So many stops on, as far as the tour goes. From outside the tour, to its first stop.
    [[nodiscard]] Study touredOn(int stops, const scan::Result& result) const;
    /// With the next of the insets on show enlarged, and after the last with none.
    [[nodiscard]] Study enlargingNext(const overlay::LayerSet& chosen) const;
    /// Without whatever was opened last.
    [[nodiscard]] Study backedOut() const;

    bool operator==(const Study&) const = default;
};

} // namespace sudokucam::session
