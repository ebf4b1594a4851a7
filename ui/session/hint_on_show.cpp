#include "session/hint_on_show.h"

#include "hints/focus.h"

namespace sudokucam::session {

std::optional<overlay::Hint> hintOnShow(const game::BoardFace& face) {
    if (face.mistake && face.mistake->kind == hints::Mistake::Kind::wronglyStruck) {
        return overlay::Hint{.layout = face.layout, .framed = face.mistake->cells};
    }
    if (!face.step || !face.position) {
        return std::nullopt;
    }
    const hints::Step& step = *face.step;
    if (face.stage != game::Stage::why) {
        return overlay::Hint{face.layout, hints::housesOf(step, face.layout)};
    }
    return overlay::Hint{face.layout, step.houses,
                         step.placed.isBlank() ? hints::Cells() : hints::Cells{step.cells.front()}, step,
                         face.position->candidates()};
}

} // namespace sudokucam::session
