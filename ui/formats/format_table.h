#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

#include <QString>

#include <span>

namespace sudokucam::formats {

using Items = std::vector<notation::TextItem>;

/// A file format for games. It is detected by content; the suffixes are only for file dialogs.
struct Format {
    const char* title = "";    ///< See titleOf.
    const char* suffixes = ""; ///< Separated by spaces, the usual one first.
    /// Consumes the next lines if they are in this format. Null for plain clues, which TextReader parses from
    /// the remaining lines, and for XML, which XmlGames reads as a stream.
    std::optional<Items> (*read)(notation::Lines&) = nullptr;
    /// Null for a read-only format.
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
