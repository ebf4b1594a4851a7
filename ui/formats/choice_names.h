#pragma once

#include <QString>

#include <algorithm>
#include <array>

namespace sudokucam::formats {

// The names of choices on the command line and in stored files, so none may ever change.
// Each list is in the order of its enumeration.

inline constexpr std::array kFinderNames{"auto", "hough", "cells"};
inline constexpr std::array kReaderNames{"auto", "zones", "network", "shapes"};
inline constexpr std::array kRulesChoiceNames{"auto", "classic", "diagonal", "jigsaw", "windoku", "killer"};
inline constexpr std::array kTextRulesChoiceNames{"auto", "classic", "diagonal"};
inline constexpr std::array kRulesNames{"classic", "diagonal", "jigsaw", "windoku", "killer", "samurai"};
inline constexpr std::array kSizesNames{"9", "any"};
inline constexpr std::array kModeNames{"everything", "mistakes", "step"};
inline constexpr std::array kThemeNames{"system", "light", "dark"};
inline constexpr std::array kMirrorNames{"auto", "on", "off"};
inline constexpr std::array kRotationNames{"none", "right", "half", "left"};
inline constexpr std::array kOriginNames{"typed", "opened", "scanned"};
inline constexpr std::array kTrustNames{"unchecked", "settled", "vouched"};

template <typename Choice, std::size_t count>
const char* nameOf(Choice choice, const std::array<const char*, count>& names) {
    return names[static_cast<std::size_t>(choice)];
}

/// False for an unknown name, and then `choice` stays as it is.
template <typename Choice, std::size_t count>
bool readChoice(const QString& name, const std::array<const char*, count>& names, Choice& choice) {
    const auto named = std::find(names.begin(), names.end(), name);
    if (named != names.end()) {
        choice = static_cast<Choice>(named - names.begin());
    }
    return named != names.end();
}

} // namespace sudokucam::formats
