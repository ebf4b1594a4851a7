#include "notation/lines.h"

#include <algorithm>

namespace sudokucam::notation {

const Line* Lines::ahead(std::size_t count) {
    while (held_.size() <= count) {
        std::optional<Line> line = source_();
        if (!line) {
            return nullptr;
        }
        held_.push_back(std::move(*line));
    }
    return &held_[count];
}

void Lines::drop(std::size_t count) {
    plainLeft_ -= std::min(plainLeft_, count);
    for (; count > 0; --count) {
        held_.pop_front();
    }
}

} // namespace sudokucam::notation
