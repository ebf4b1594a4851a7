#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace sudokucam::media {

/// 0 beyond the end.
inline std::uint8_t byteAt(std::string_view bytes, std::size_t offset) {
    return offset < bytes.size() ? static_cast<std::uint8_t>(bytes[offset]) : 0;
}

inline std::uint64_t numberAt(std::string_view bytes, std::size_t offset, std::size_t length,
                              std::endian order) {
    std::uint64_t number = 0;
    for (std::size_t index = 0; index < length; ++index) {
        number =
            number << 8 | byteAt(bytes, offset + (order == std::endian::big ? index : length - 1 - index));
    }
    return number;
}

inline std::endian byteOrderOfTiff(std::string_view bytes) {
    return bytes.starts_with('I') ? std::endian::little : std::endian::big;
}

} // namespace sudokucam::media
