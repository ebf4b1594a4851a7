#include "session/debug_view.h"

#include "explain/tour.h"

namespace sudokucam::session {

overlay::LayerSet DebugView::visibleLayers(const overlay::LayerSet& chosen) const {
    return tourStop ? explain::layersAt(*tourStop) : chosen;
}

scan::Tracing DebugView::tracing(const overlay::LayerSet& chosen) const {
    if (tourStop || pendingLayerExport) {
        return {true, true, true};
    }
    scan::Tracing needed = overlay::tracingFor(chosen);
    needed.glyphs |= inspected.has_value();
    return needed;
}

DebugView DebugView::withTourMoved(int stops, const scan::Result& result) const {
    const std::vector<overlay::Layer> all = explain::tourStops(result);
    const auto here = std::ranges::find(all, tourStop);
    DebugView next = *this;
    next.tourStop = here == all.end()
                        ? all.front()
                        : all[std::clamp<std::ptrdiff_t>(here - all.begin() + stops, 0, std::ssize(all) - 1)];
    next.enlarged =
        std::ranges::count(overlay::kInsetLayers, next.tourStop) > 0 ? next.tourStop : std::nullopt;
    return next;
}

DebugView DebugView::withNextInsetEnlarged(const overlay::LayerSet& chosen) const {
    const auto& insets = overlay::kInsetLayers;
    const auto* const from = enlarged ? std::ranges::find(insets, enlarged) + 1 : insets.begin();
    const auto found = std::find_if(from, insets.end(),
                                    [&](overlay::Layer inset) { return visibleLayers(chosen).has(inset); });
    DebugView next = *this;
    next.enlarged = found == insets.end() ? std::nullopt : std::optional(*found);
    return next;
}

DebugView DebugView::withLastClosed() const {
    return inspected ? DebugView{tourStop, enlarged, {}, pendingLayerExport}
                     : DebugView{{}, {}, {}, pendingLayerExport};
}

} // namespace sudokucam::session
