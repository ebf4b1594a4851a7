#pragma once

#include "formats/text_input.h"
#include "notation/text_item.h"

#include <QXmlStreamReader>

namespace sudokucam::formats {

/// Streams the games of an OpenSudoku or a KSudoku XML file. OpenSudoku files are often edited by hand, so a
/// syntax error in one loses only the tag that it is in.
class XmlGames {
public:
    static bool begins(std::string_view line);

    /// `start` is the text already consumed from the input, on line `firstLine`.
    XmlGames(std::string_view start, std::int64_t firstLine);

    /// Nothing after the last.
    std::optional<notation::TextItem> next(TextInput& input);

private:
    /// False at the end of the input.
    bool takeTag(TextInput& input);
    void feedTag();
    void restart();
    bool beginsAnother(TextInput& input);
    std::optional<notation::TextItem> takeToken(TextInput& input);
    notation::TextItem takeKSudoku(TextInput& input);
    std::optional<notation::TextItem> skipFault();

    QXmlStreamReader xml_;
    std::string unread_;
    std::int64_t unreadLine_;
    std::string tag_; ///< The current tag and the text after it. Empty once its game is read.
    std::int64_t tagLine_;
    bool isTagRetried_ = false;
    int depth_ = 0;
    bool isFinished_ = false;
    bool hasSeenGame_ = false;
};

std::string toOpenSudoku(const notation::PlayedPuzzle& game);

} // namespace sudokucam::formats
