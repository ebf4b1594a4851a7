#include "formats/open_sudoku.h"

#include "notation/text_line.h"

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
    : linesBefore_(firstLine - 1) {
    xml_.setNamespaceProcessing(false);
    feed(unindented(start));
}

void OpenSudokuReader::feed(std::string_view piece) {
    // No game needs an entity. So none is expanded, and a bare ampersand in a title is no fault.
    xml_.addData(QString::fromLatin1(piece.data(), std::ssize(piece)).replace('&', "&amp;"));
}

bool OpenSudokuReader::readToken(TextInput& input) {
    for (std::size_t fed = 0; xml_.readNext() == QXmlStreamReader::Invalid;) {
        const std::string_view piece =
            xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError ? input.nextPiece() : "";
        fed += piece.size();
        if (piece.empty() || fed > kLongestToken) {
            return false;
        }
        feed(piece);
    }
    return true;
}

std::optional<TextItem> OpenSudokuReader::next(TextInput& input) {
    while (!isFinished_) {
        const std::int64_t line = linesBefore_ + xml_.lineNumber();
        if (!readToken(input)) {
            isFinished_ = true;
            const bool isCut = xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError;
            return TextItem{linesBefore_ + xml_.lineNumber(),
                            std::nullopt,
                            {isCut ? TextFault::Kind::xmlCutOff : TextFault::Kind::xmlMalformed}};
        }
        depth_ += static_cast<int>(xml_.isStartElement()) - static_cast<int>(xml_.isEndElement());
        isFinished_ = xml_.isEndElement() && depth_ == 0;
        if (isFinished_ && !hasSeenGame_) {
            return TextItem{line, std::nullopt, {TextFault::Kind::xmlWithoutGame}};
        }
        if (xml_.isStartElement() && xml_.qualifiedName() == u"game") {
            hasSeenGame_ = true;
            return itemOfGame(xml_.attributes(), line);
        }
    }
    return std::nullopt;
}

} // namespace sudokucam::formats
