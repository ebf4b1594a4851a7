#include "formats/ksudoku.h"

#include "notation/cell_string.h"

#include <QXmlStreamReader>

#include <set>

namespace sudokucam::formats {
namespace {

using notation::TextFault;
using notation::TextItem;
using puzzle::Rules;

/// A parsed KSudoku file. KSudoku numbers its cells column by column; here they are numbered row by row.
class KSudokuFile {
public:
    explicit KSudokuFile(std::string_view text) : xml_(QString::fromLatin1(text.data(), std::ssize(text))) {
        while (!xml_.atEnd()) {
            if (xml_.readNext() == QXmlStreamReader::StartElement) {
                takeElement();
            }
        }
    }

    [[nodiscard]] TextItem item(std::int64_t line) const {
        if (xml_.hasError()) {
            return {line + xml_.lineNumber() - 1, std::nullopt, {TextFault::Kind::xmlMalformed}};
        }
        const std::optional<puzzle::LayoutPlan> plan = isSudoku_ ? planOfGroups() : std::nullopt;
        if (!plan) {
            return {line, std::nullopt, {TextFault::Kind::unknownRules}};
        }
        TextItem item = notation::itemOfCellString(clueSymbols(), *plan, line);
        if (item.board && item.layout && !replay(*item.board, *item.layout, item.progress.emplace(side_))) {
            return {line, std::nullopt, {TextFault::Kind::badMove}};
        }
        return item;
    }

private:
    using Group = std::vector<int>;
    struct Event {
        int cell = 0;
        int value = 0;
        QString markers;
        bool isGiven = false;
    };

    [[nodiscard]] int numberOf(const char* attribute) const {
        return xml_.attributes().value(attribute).toInt();
    }

    /// Converts a column-major index to row-major. An index that is out of range is returned unchanged.
    [[nodiscard]] int byRows(int index) const {
        return index >= 0 && index < side_ * side_ ? index % side_ * side_ + index / side_ : index;
    }

    Group readGroup() {
        Group cells;
        for (const QString& word : xml_.readElementText().simplified().split(' ')) {
            cells.push_back(byRows(word.toInt()));
        }
        std::ranges::sort(cells);
        return cells;
    }

    void takeElement() {
        constexpr int kAddition = 4; // a cage's operator; a lone cell has none
        const QStringView name = xml_.name();
        if (name == u"graph") {
            side_ = std::clamp(std::max(numberOf("order"), numberOf("sizeX")), 0, kFarTooLarge);
            isSudoku_ = xml_.attributes().value("type") != u"roxdoku" && numberOf("sizeZ") <= 1;
            hasBoxes_ = xml_.attributes().value("type") == u"sudoku";
        } else if (name == u"sudokugroups") {
            hasBoxes_ |= numberOf("withblocks") != 0;
        } else if (name == u"clique") {
            cliques_.insert(readGroup());
        } else if (name == u"cage") {
            isSudoku_ &= numberOf("operator") == kAddition || numberOf("size") == 1;
            cages_.push_back({numberOf("value"), readGroup()});
        } else if (name == u"values") {
            values_ = xml_.readElementText().trimmed().toStdString();
        } else if (name == u"simple-event") {
            events_.push_back({byRows(numberOf("index")), numberOf("value"),
                               xml_.attributes().value("markers").toString(),
                               xml_.attributes().value("given") == u"true"});
        }
    }

    /// The cliques are houses of a layout with boxes, or else the pieces of a jigsaw.
    [[nodiscard]] std::optional<puzzle::LayoutPlan> planOfGroups() const {
        puzzle::LayoutPlan plan{
            side_, side_ == puzzle::kLargestSide ? Rules::samurai : Rules::classic, {}, cages_};
        for (const Rules rules : {plan.rules, Rules::diagonal, Rules::windoku}) {
            puzzle::LayoutPlan boxed = plan;
            boxed.rules = rules;
            if (puzzle::findFault(boxed) ? cliques_.empty() && hasBoxes_
                                         : hasHousesOf(puzzle::makeLayout(boxed))) {
                return boxed;
            }
        }
        plan.regions.assign(static_cast<std::size_t>(side_) * side_, '?');
        for (char letter = 'a'; const Group& clique : cliques_) {
            for (const int cell : clique) {
                if (hasBoxes_ || cell < 0 || cell >= std::ssize(plan.regions) || plan.regions[cell] != '?') {
                    return std::nullopt;
                }
                plan.regions[cell] = letter;
            }
            ++letter;
        }
        return cliques_.empty() ? std::nullopt : std::optional(plan);
    }

    /// Whether each clique is a house of the layout, and each house is a clique or implicit: a row, a column,
    /// or a box if the file has boxes.
    [[nodiscard]] bool hasHousesOf(const puzzle::Layout& layout) const {
        std::set<Group> unmatched = cliques_;
        for (const puzzle::House& house : layout.houses()) {
            Group cells;
            std::ranges::transform(house.cells, std::back_inserter(cells),
                                   [&](puzzle::Cell cell) { return cell.number(side_); });
            unmatched.erase(cells);
            if (!cliques_.contains(cells) &&
                house.kind > (hasBoxes_ ? puzzle::House::Kind::box : puzzle::House::Kind::column)) {
                return false;
            }
        }
        return unmatched.empty();
    }

    /// `_` is empty, and `b` is 1.
    [[nodiscard]] std::string clueSymbols() const {
        constexpr std::string_view kSymbols = "123456789ABCDEFG";
        std::string symbols = values_;
        for (int index = 0; std::ssize(values_) == side_ * side_ && index < std::ssize(values_); ++index) {
            const int digit = values_[index] - 'b';
            symbols[byRows(index)] =
                digit >= 0 && digit < std::ssize(kSymbols) ? kSymbols[digit] : values_[index];
        }
        return symbols;
    }

    /// Applies the move history. False if a move is invalid. Each move replaces both the value and the
    /// markers of its cell.
    bool replay(puzzle::Board& clues, const puzzle::Layout& layout, notation::Progress& progress) const {
        for (const Event& event : events_) {
            if (event.cell < 0 || event.cell >= clues.size() || event.value < 0 ||
                event.value > layout.digitCount() || event.markers.size() > layout.digitCount()) {
                return false;
            }
            const puzzle::Cell cell = puzzle::Cell::numbered(event.cell, side_);
            if (!layout.has(cell) || !clues[cell].isBlank()) {
                continue;
            }
            progress.entries[cell] = {};
            (event.isGiven ? clues : progress.entries)[cell] = puzzle::Digit(event.value);
            progress.notes[cell] = {};
            for (int value = 0; const QChar marker : event.markers) {
                const puzzle::DigitSet digit{puzzle::Digit(++value)};
                progress.notes[cell] = marker == u'1' ? progress.notes[cell] | digit : progress.notes[cell];
            }
        }
        return true;
    }

    static constexpr int kFarTooLarge = 99; // cells a side
    QXmlStreamReader xml_;
    int side_ = 0;
    bool isSudoku_ = false;
    bool hasBoxes_ = false;
    std::set<Group> cliques_;
    std::vector<puzzle::LayoutPlan::CagePlan> cages_;
    std::string values_;
    std::vector<Event> events_;
};

} // namespace

TextItem readKSudoku(std::string_view xml, std::int64_t line) {
    return KSudokuFile(xml).item(line);
}

} // namespace sudokucam::formats
