#pragma once

#include "overlay/layers.h"
#include "puzzle/cell.h"
#include "scan/result.h"
#include "session/snapshot.h"

namespace sudokucam::session {

/// The state of the views into the scanner's work: the tour, an enlarged inset and the cell inspector. It is
/// not saved.
struct DebugView {
    std::optional<overlay::Layer> tourStop;
    std::optional<overlay::Layer> enlarged; ///< The inset that fills the view.
    std::optional<puzzle::Cell> inspected;  ///< A cell of the main puzzle.
    /// Set until a fully traced frame arrives, to be saved in this form.
    std::optional<SnapshotForm> pendingLayerExport;

    /// The layers to draw: those of the tour's stop during the tour, and otherwise `chosen`.
    [[nodiscard]] overlay::LayerSet visibleLayers(const overlay::LayerSet& chosen) const;
    [[nodiscard]] scan::Tracing tracing(const overlay::LayerSet& chosen) const;

    /// Moves by `stops`, clamped to the ends of the tour. Outside the tour, goes to its first stop.
    [[nodiscard]] DebugView withTourMoved(int stops, const scan::Result& result) const;
    /// Enlarges the next visible inset, or none after the last.
    [[nodiscard]] DebugView withNextInsetEnlarged(const overlay::LayerSet& chosen) const;
    /// Closes the cell inspector if it is open, and otherwise the tour and the enlarged inset.
    [[nodiscard]] DebugView withLastClosed() const;

    bool operator==(const DebugView&) const = default;
};

} // namespace sudokucam::session
