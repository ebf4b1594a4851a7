#include "formats/xml_games.h"

#include "formats/ksudoku.h"
#include "notation/open_sudoku_cells.h"
#include "notation/string_utils.h"

#include <utility>

namespace sudokucam::formats {
namespace {

using notation::TextFault;
using notation::TextItem;

constexpr std::size_t kLongestToken = 1 << 20; // characters

TextItem itemOfGame(const QXmlStreamAttributes& attributes, std::int64_t line) {
    if (!attributes.hasAttribute("data")) {
        return {line, std::nullopt, {TextFault::Kind::gameWithoutData}};
    }
    return notation::readOpenSudokuCells(attributes.value("data").toString().toStdString(), line);
}

} // namespace

bool XmlGames::begins(std::string_view line) {
    constexpr std::array kOpenings{"<?xml", "<opensudoku", "<!DOCTYPE ksudoku", "<ksudoku"};
    return std::ranges::any_of(kOpenings, [start = notation::trimmed(line)](const char* opening) {
        return start.starts_with(opening);
    });
}

XmlGames::XmlGames(std::string_view start, std::int64_t firstLine)
    : unread_(start.substr(start.find('<'))), unreadLine_(firstLine), tagLine_(firstLine) {
    xml_.setNamespaceProcessing(false);
}

bool XmlGames::takeTag(TextInput& input) {
    std::size_t end = unread_.find('<', 1);
    for (std::string_view chunk; end == std::string::npos && unread_.size() < kLongestToken &&
                                 !(chunk = input.nextChunk()).empty();) {
        unread_ += chunk;
        end = unread_.find('<', std::max<std::size_t>(unread_.size() - chunk.size(), 1));
    }
    if (unread_.empty()) {
        return false;
    }
    tag_ = unread_.substr(0, end);
    unread_.erase(0, end);
    tagLine_ = std::exchange(unreadLine_, unreadLine_ + std::ranges::count(tag_, '\n'));
    isTagRetried_ = false;
    return true;
}

void XmlGames::feedTag() {
    // No game needs an entity. So none is expanded, and a bare ampersand in a title is no fault.
    xml_.addData(QString::fromLatin1(tag_.data(), std::ssize(tag_)).replace('&', "&amp;"));
}

void XmlGames::restart() {
    xml_.clear();
    xml_.setNamespaceProcessing(false);
    xml_.addData(QStringLiteral("<opensudoku>"));
    depth_ = 0;
}

/// Whether another XML document follows, as in concatenated files. If so, starts parsing it.
bool XmlGames::beginsAnother(TextInput& input) {
    if (!takeTag(input) || !begins(tag_)) {
        return false;
    }
    xml_.clear();
    xml_.setNamespaceProcessing(false);
    depth_ = 0;
    feedTag();
    return true;
}

TextItem XmlGames::takeKSudoku(TextInput& input) {
    isFinished_ = true; // reset below if the element is complete
    const std::int64_t line = tagLine_;
    std::string element = tag_;
    while (!tag_.starts_with("</ksudoku")) {
        if (element.size() > kLongestToken) {
            return {line, std::nullopt, {.kind = TextFault::Kind::tooLong, .wanted = kLongestToken}};
        }
        if (!takeTag(input)) {
            return {tagLine_, std::nullopt, {TextFault::Kind::xmlCutOff}};
        }
        element += tag_;
    }
    hasSeenGame_ = true;
    isFinished_ = !beginsAnother(input);
    return readKSudoku(element.substr(0, element.rfind('>') + 1), line);
}

std::optional<TextItem> XmlGames::takeToken(TextInput& input) {
    if (xml_.isStartElement() && xml_.qualifiedName() == u"ksudoku") {
        return takeKSudoku(input);
    }
    const bool isGame = xml_.qualifiedName() == u"game";
    if (xml_.isStartElement()) {
        ++depth_;
        if (isGame) {
            hasSeenGame_ = true;
            tag_.clear();
            return itemOfGame(xml_.attributes(), tagLine_);
        }
    } else if (xml_.isEndElement() && --depth_ == 0) {
        restart();
        isFinished_ = !isGame && !beginsAnother(input);
    }
    return std::nullopt;
}

std::optional<TextItem> XmlGames::skipFault() {
    restart();
    isFinished_ = tag_.starts_with("</opensudoku");
    if (!tag_.starts_with("<game")) {
        return std::nullopt;
    }
    if (std::exchange(isTagRetried_, true)) {
        hasSeenGame_ = true;
        return TextItem{tagLine_, std::nullopt, {TextFault::Kind::xmlMalformed}};
    }
    feedTag(); // the fault may have been in what came before
    return std::nullopt;
}

std::optional<TextItem> XmlGames::next(TextInput& input) {
    while (!isFinished_) {
        std::optional<TextItem> item;
        if (xml_.readNext() != QXmlStreamReader::Invalid) {
            item = takeToken(input);
        } else if (xml_.error() != QXmlStreamReader::PrematureEndOfDocumentError) {
            item = skipFault();
        } else if (takeTag(input)) {
            feedTag();
        } else {
            isFinished_ = true;
            item = {tagLine_, std::nullopt, {TextFault::Kind::xmlCutOff}};
        }
        if (item) {
            return item;
        }
        if (isFinished_ && !hasSeenGame_) {
            return TextItem{tagLine_, std::nullopt, {TextFault::Kind::xmlWithoutGame}};
        }
    }
    return std::nullopt;
}

std::string toOpenSudoku(const notation::PlayedPuzzle& game) {
    // State 0 is a game in play. Nothing here needs escaping.
    return R"(<?xml version="1.0" encoding="UTF-8"?>
<opensudoku version="2">
<folder name="SudokuCam" created="0">
<game created="0" state="0" time="0" last_played="0" data=")" +
           notation::toOpenSudokuCells(game) + "\"/>\n</folder>\n</opensudoku>\n";
}

} // namespace sudokucam::formats
