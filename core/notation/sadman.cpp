#include "notation/sadman.h"

#include "notation/string_utils.h"
#include "notation/text_reader.h"

namespace sudokucam::notation {
namespace {

constexpr std::size_t kLongestSection = 64; // lines

/// The lower-case name of the section that the line opens, or empty if it opens none.
std::string sectionOf(const Line& line) {
    const TextLine read =
        trimmed(line.text).starts_with('[') ? classifyLine(line.text, line.number) : TextLine();
    std::string name = read.kind == TextLine::Kind::section ? read.cells : "";
    std::ranges::transform(name, name.begin(), [](char symbol) { return static_cast<char>(symbol | ' '); });
    return name;
}

/// Consumes a section, and returns its first kLongestSection lines, heading included.
std::vector<Line> takeSection(Lines& lines) {
    std::vector<Line> section;
    for (; lines.ahead() != nullptr && (section.empty() || sectionOf(*lines.ahead()).empty()); lines.drop()) {
        if (section.size() < kLongestSection) {
            section.push_back(*lines.ahead());
        }
    }
    return section;
}

/// The section's grids, or one fault if it has none.
std::vector<TextItem> gridsOf(const std::vector<Line>& section) {
    TextReader reader([rest = std::span(section).subspan(1)]() mutable -> std::optional<TextLine> {
        if (rest.empty()) {
            return std::nullopt;
        }
        const Line& line = rest.front();
        rest = rest.subspan(1);
        return classifyLine(line.text, line.number);
    });
    std::vector<TextItem> items{
        reader.next().value_or(TextItem{section.front().number, std::nullopt, {TextFault::Kind::rowCount}})};
    while (std::optional<TextItem> item = reader.next()) {
        items.push_back(std::move(*item));
    }
    return items;
}

/// Reads pencil marks, nine fields to a row. Returns the fault, if there is one.
std::optional<TextItem> readMarks(std::vector<Line> section, puzzle::Candidates& notes) {
    std::erase_if(section, [](const Line& line) {
        return uncommented(line.text).find_first_of("[,") == std::string_view::npos;
    });
    if (section.size() != puzzle::kClassicSide + 1) {
        return TextItem{
            section.front().number, std::nullopt, {TextFault::Kind::rowCount, std::ssize(section) - 1}};
    }
    for (const puzzle::Cell cell : notes.cells()) {
        const Line& line = section[cell.row() + 1];
        const Substrings fields = splitAt(line.text, ",");
        if (fields.size() - (fields.size() > puzzle::kClassicSide && fields.back().empty() ? 1 : 0) !=
            puzzle::kClassicSide) {
            return TextItem{line.number, std::nullopt, {TextFault::Kind::rowLength, std::ssize(fields)}};
        }
        if (!consistsOf(fields[cell.column()], "123456789 ")) {
            return TextItem{line.number, std::nullopt, {TextFault::Kind::damagedCell, cell.column() + 1}};
        }
        notes[cell] = digitsIn(fields[cell.column()]);
    }
    return std::nullopt;
}

bool hasFurtherSection(Lines& lines) {
    for (std::size_t at = 1; at < kLongestSection && lines.ahead(at) != nullptr; ++at) {
        if (const std::string name = sectionOf(*lines.ahead(at)); !name.empty()) {
            return name != "puzzle";
        }
    }
    return false;
}

} // namespace

std::optional<std::vector<TextItem>> readSadman(Lines& lines) {
    if (sectionOf(*lines.ahead()) != "puzzle" || !hasFurtherSection(lines)) {
        return std::nullopt;
    }
    std::vector<TextItem> items = gridsOf(takeSection(lines));
    TextItem& item = items.back();
    Progress progress;
    while (lines.ahead() != nullptr && sectionOf(*lines.ahead()) != "puzzle") {
        const std::vector<Line> section = takeSection(lines);
        if (!item.board || std::all_of(section.begin() + 1, section.end(),
                                       [](const Line& line) { return trimmed(line.text).empty(); })) {
            continue;
        }
        if (sectionOf(section.front()) == "pencilmarks") {
            item = readMarks(section, progress.notes).value_or(item);
        } else if (sectionOf(section.front()) == "state") {
            const TextItem state = gridsOf(section).front();
            progress.entries = state.board.value_or(puzzle::Board());
            item = state.board ? item : state;
        }
    }
    if (item.board) {
        for (const puzzle::Cell cell : progress.entries.cells()) {
            progress.entries[cell] = (*item.board)[cell].isBlank() ? progress.entries[cell] : puzzle::Digit();
        }
        item.progress = progress;
    }
    return items;
}

} // namespace sudokucam::notation
