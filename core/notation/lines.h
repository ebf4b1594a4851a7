#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>

namespace sudokucam::notation {

struct Line {
    std::string text;        ///< ASCII, as converted by plainSymbol.
    std::int64_t number = 0; ///< From 1.
};

/// The lines of a text, with look-ahead. Lines are read lazily, since a pipe may not have the next one yet.
class Lines {
public:
    using Source = std::function<std::optional<Line>()>;

    explicit Lines(Source source) : source_(std::move(source)) {}

    /// The line `count` lines ahead, or null past the end. It stays valid until it is dropped.
    const Line* ahead(std::size_t count = 0);
    /// Consumes lines, which ahead() must have read already.
    void drop(std::size_t count = 1);

    /// Marks the next lines as a plain grid, so that no other format is matched from the middle of it.
    void markAsPlain(std::size_t count) { plainLeft_ = count; }
    [[nodiscard]] bool isAtPlainLine() const { return plainLeft_ > 0; }

private:
    Source source_;
    std::deque<Line> held_;
    std::size_t plainLeft_ = 0;
};

} // namespace sudokucam::notation
