#pragma once

#include "formats/puzzle_reader.h"

#include <sstream>

namespace sudokucam::formats {

inline std::vector<notation::TextItem> itemsOf(const std::string& text, Sizes sizes = Sizes::classic) {
    std::istringstream input(text);
    PuzzleReader reader(input, sizes);
    std::vector<notation::TextItem> items;
    while (std::optional<notation::TextItem> item = reader.next()) {
        items.push_back(std::move(*item));
    }
    return items;
}

} // namespace sudokucam::formats
