#pragma once

#include "formats/text_input.h"
#include "notation/text_item.h"

#include <QXmlStreamReader>

namespace sudokucam::formats {

/// Reads the games of OpenSudoku's XML one by one, or the one of KSudoku's. The former are often edited by
/// hand, so a slip in them costs no more than the tag that it is in.
class XmlGames {
public:
    static bool begins(std::string_view line);

    /// `start` is what has been taken from the input, on line `firstLine`.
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
    std::string tag_; ///< With the text after it. Empty once its game is read.
    std::int64_t tagLine_;
    bool isTagRetried_ = false;
    int depth_ = 0;
    bool isFinished_ = false;
    bool hasSeenGame_ = false;
};

std::string toOpenSudoku(const notation::PlayedPuzzle& game);

} // namespace sudokucam::formats
