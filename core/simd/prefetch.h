#pragma once

#include <cstddef>

namespace sudokucam::simd {

inline constexpr std::ptrdiff_t kCacheLine = 64; // bytes

/// Asks for that memory to be cached, where the compiler has a way to.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace sudokucam::simd
