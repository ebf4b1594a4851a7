#pragma once

#include <QString>

namespace sudokucam::wording {

enum class Tone { neutral, success, warning, error };

/// Plain text for the user. It may hold file names, so it must never be shown as markup.
struct Message {
    Tone tone = Tone::neutral;
    QString headline; ///< What is happening, without a full stop.
    QString advice;   ///< Whole sentences on what to do about it; may be empty.

    /// The headline and the advice on one line.
    [[nodiscard]] QString text() const;
    bool operator==(const Message&) const = default;
};

} // namespace sudokucam::wording
