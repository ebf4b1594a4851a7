#include "formats/open_sudoku.h"

#include "notation/text_line.h"

#include <utility>

namespace sudokucam::formats {
namespace {

using notation::TextFault;
using notation::TextItem;

constexpr std::size_t kLongestToken = 1 << 20; // characters

std::string_view unindented(std::string_view line) {
    return line.substr(std::min(line.size(), line.find_first_not_of(" \t")));
}

TextItem itemOfGame(const QXmlStreamAttributes& attributes, std::int64_t line) {
    if (!attributes.hasAttribute("data")) {
        return {line, std::nullopt, {TextFault::Kind::gameWithoutData}};
    }
    const std::string cells = attributes.value("data").toString().toStdString();
    const std::optional<TextFault> fault = notation::faultInCells(cells, puzzle::kClassicCellCount);
    return fault ? TextItem{line, std::nullopt, *fault} : TextItem{line, notation::boardFromCells(cells)};
}

} // namespace

bool OpenSudokuReader::begins(std::string_view line) {
    return unindented(line).starts_with("<?xml") || unindented(line).starts_with("<opensudoku");
}

OpenSudokuReader::OpenSudokuReader(std::string_view start, std::int64_t firstLine)
    : unread_(unindented(start)), unreadLine_(firstLine), tagLine_(firstLine) {
    xml_.setNamespaceProcessing(false);
}

bool OpenSudokuReader::takeTag(TextInput& input) {
    std::size_t end = unread_.find('<', 1);
    for (std::string_view piece; end == std::string::npos && unread_.size() < kLongestToken &&
                                 !(piece = input.nextPiece()).empty();) {
        unread_ += piece;
        end = unread_.find('<', std::max<std::size_t>(unread_.size() - piece.size(), 1));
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

void OpenSudokuReader::feedTag() {
    // No game needs an entity. So none is expanded, and a bare ampersand in a title is no fault.
    xml_.addData(QString::fromLatin1(tag_.data(), std::ssize(tag_)).replace('&', "&amp;"));
}

void OpenSudokuReader::restart() {
    xml_.clear();
    xml_.setNamespaceProcessing(false);
    xml_.addData(QStringLiteral("<opensudoku>"));
    depth_ = 0;
}

std::optional<TextItem> OpenSudokuReader::takeToken() {
    const bool isGame = xml_.qualifiedName() == u"game";
    if (xml_.isStartElement()) {
        ++depth_;
        if (isGame) {
            hasSeenGame_ = true;
            tag_.clear();
            return itemOfGame(xml_.attributes(), tagLine_);
        }
    } else if (xml_.isEndElement() && --depth_ == 0) {
        isFinished_ = !isGame;
        restart();
    }
    return std::nullopt;
}

std::optional<TextItem> OpenSudokuReader::skipFault() {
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

std::optional<TextItem> OpenSudokuReader::next(TextInput& input) {
    while (!isFinished_) {
        std::optional<TextItem> item;
        if (xml_.readNext() != QXmlStreamReader::Invalid) {
            item = takeToken();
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

} // namespace sudokucam::formats
