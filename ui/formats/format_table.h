#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

#include <QString>

#include <span>

namespace sudokucam::formats {

using Items = std::vector<notation::TextItem>;

/// One form in which games come in or go out. It is known by its content; the suffixes are for file dialogs.
struct Format {
    const char* title = "";    ///< See titleOf.
    const char* suffixes = ""; ///< Divided by spaces, the usual one first.
    /// Takes the next lines if they are in this form. Null for plain clues, which TextReader gathers from the
    /// lines that are left, and for XML, which XmlGames reads as a stream.
    std::optional<Items> (*read)(notation::Lines&) = nullptr;
    /// Null if we only read it.
    std::string (*write)(const notation::PlayedPuzzle&) = nullptr;
    bool writesCluesAlone = false;
    bool writesAnyLayout = false;

    [[nodiscard]] bool writes(const puzzle::Layout& layout) const {
        return write != nullptr && (writesAnyLayout || layout == puzzle::Layout::classic());
    }
};

std::span<const Format> allFormats();

/// In the user's language.
QString titleOf(const Format& format);
QStringList suffixesOf(const Format& format);

} // namespace sudokucam::formats
