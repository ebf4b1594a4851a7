#pragma once

// JSON is put together here because QJsonObject would sort the fields by name.

#include <string>
#include <string_view>
#include <vector>

namespace sudokucam::formats {

std::string jsonString(std::string_view text);

/// To two decimals.
std::string jsonNumber(double number);

template <typename Items, typename Format>
std::string joinedByCommas(const Items& items, Format format) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "" : ", ") + format(item);
    }
    return text;
}

template <typename Items, typename Format>
std::string jsonArray(const Items& items, Format format) {
    return '[' + joinedByCommas(items, format) + ']';
}

/// Each value is JSON already.
using JsonFields = std::vector<std::pair<std::string_view, std::string>>;

std::string jsonObject(const JsonFields& fields);

} // namespace sudokucam::formats
