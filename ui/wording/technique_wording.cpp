#include "wording/technique_wording.h"

#include "wording/joining.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

struct TechniqueText {
    Q_DECLARE_TR_FUNCTIONS(TechniqueText)
};

struct TechniqueEntry {
    const char* name = "";
    const char* description = "";
};

/// In the order of hints::Technique.
constexpr std::array<TechniqueEntry, hints::kTechniqueCount> kTechniqueEntries{{
    {QT_TRANSLATE_NOOP("TechniqueText", "Naked single"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Pick an empty cell, and rule out every digit that its row, its column "
                       "and its box already hold. If one digit is left, it goes there.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Hidden single"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Pick a digit, and a row, column or box that lacks it. If only one of the cells there "
                       "can take the digit, it goes there, whatever else that cell might have held.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Locked candidates"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "If all of a digit's places in a box lie on one line, the box will give that line its "
                       "digit, so the rest of the line cannot hold it. It works from a line to a box too.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Naked pair"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Two cells of one row, column or box have only the same two digits left. "
                       "They will use up both, so no other cell there can hold either.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Hidden pair"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "In one row, column or box, two digits fit only in the same two cells. "
                       "They need both cells, so every other pencil mark there can go.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Naked triple"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "Three cells of one row, column or box have only three digits left between them, though each need "
         "not have all three. They will use up those digits, so no other cell there can hold one.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Hidden triple"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "In one row, column or box, three digits fit only in the same three "
                       "cells. They need all three, so every other pencil mark there can go.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "X-wing"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "In two rows, a digit fits only in the same two columns. Whichever way "
                       "round it falls, those rows give both columns their digit, so the rest "
                       "of the columns cannot hold it. Rows and columns may change roles.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "XY-wing"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "A cell with two digits, the pivot, sees two other cells with two each. Either of the pivot's "
         "digits forces one of those to the digit that they share. So no cell that sees both of them can "
         "hold it.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Swordfish"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "In three rows, a digit fits only in the same three columns. Those rows give all three columns "
         "their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Skyscraper"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A digit has just two places in each of two parallel lines, and one place of each "
                       "lies on the same line across them. At most one of those two holds it, so one of the "
                       "other ends does. No cell that sees both of these ends can.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Two-string kite"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A digit has just two places in a row and two in a column, and one place "
                       "of each lies in the same box. At most one of those two holds it, so one "
                       "of the other ends does. No cell that sees both of these ends can.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Finned X-wing"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "In two rows, a digit fits only in the same two columns, but for a place or two in one box, the "
         "fins. Either a fin holds the digit, or the two rows give both columns theirs. A cell of those "
         "columns in the fins' box loses it both ways. Rows and columns may change roles.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Empty rectangle"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "A digit's places in a box all lie on one row and one column. Elsewhere a line has just two places "
         "for it, one of them on that row. If that one holds the digit, the box has its own in the column; "
         "if not, the other one holds it. A cell of the column that sees the other one loses both ways.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "XYZ-wing"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "A cell with three digits sees two cells with two of them each, and all three share one digit. One "
         "of the three cells must hold that digit, so no cell that sees all three can.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "W-wing"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "Two cells have the same two digits left. If both held the first, some row, column or box would "
         "have no place for it. So one of them holds the second, and no cell that sees both can.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Unique rectangle"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "If four cells in two rows, two columns and two boxes held only two digits, those could change "
         "places and give a second solution. A proper puzzle has one, so anything that would lead to this "
         "pattern is false. It is used only where the clues are proved to have one solution.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Simple colouring"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Where a digit has just two places in a row, column or box, give them opposite "
                       "colours, and go on from each. All the cells of one colour hold the digit. A cell "
                       "that sees both colours cannot, and a colour that sees itself is the false one.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Naked quad"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Four cells of one row, column or box have only four digits left between them. They "
                       "will use up those digits, so no other cell there can hold one.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Jellyfish"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "In four rows, a digit fits only in the same four columns. Those rows give all four columns their "
         "digit, so the rest of the columns cannot hold it. Rows and columns may change roles.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Hidden quad"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "In one row, column or box, four digits fit only in the same four cells. "
                       "They need all four, so every other pencil mark there can go.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Finned swordfish"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "In three rows, a digit fits only in the same three columns, but for a few places in one box, the "
         "fins. Either a fin holds the digit, or the three rows give all three columns theirs. A cell of "
         "those columns in the fins' box loses it both ways. Rows and columns may change roles.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "BUG"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "If every empty cell had two digits left, and every digit two places in each row, "
                       "column and box, the puzzle would have two solutions or none. This is called a "
                       "bivalue universal grave. Where a single pencil mark keeps the puzzle out of it, that "
                       "mark is true. It is used only where the clues are proved to have one solution.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Almost locked sets"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Find a group of cells in one row, column or box with one digit to spare, such as "
                       "three cells that can hold only four digits. If it loses one digit, it must use all "
                       "the rest. Now find two such groups that cannot both hold a certain digit. One of "
                       "them loses it, and so uses any other digit that they have in common. That digit is "
                       "ruled out of each cell that sees all its places in both groups.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Finned jellyfish"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "In four rows, a digit fits only in the same four columns, but for a few places in one box, the "
         "fins. Either a fin holds the digit, or the four rows give all four columns theirs. A cell of those "
         "columns in the fins' box loses it both ways. Rows and columns may change roles.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "X-chain"),
     QT_TRANSLATE_NOOP(
         "TechniqueText",
         "Follow one digit. A solid arrow joins its only two places in a row, column or box: if not here, "
         "then there. A dashed one joins two places that see each other: if here, then not there. Where they "
         "alternate, from solid to solid, one end holds the digit, and no cell that sees both ends can.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "XY-chain"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Follow cells with two digits each. If the first is not one digit it is the other, "
                       "which the next cell then cannot be, and so on. If the last ends up as the digit that "
                       "the first was denied, one of the two holds it, and no cell that sees both can.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Sue de Coq"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Take two or three cells where a row or column crosses a box, and add a few more from "
                       "that line and from that box. If they have just as many digits left as there are "
                       "cells, and no digit can be in two of them, each digit is used exactly once. It is "
                       "then ruled out of the rest of its line or box.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Alternating chain"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Follow a chain of consequences. A solid arrow says: if this cell is not that digit, "
                       "the next mark must be true. A dashed one says: if this mark is true, the next must "
                       "be false. If the first mark is false, the last one turns out true. So one of the two "
                       "ends is true, and whatever both of them rule out is ruled out.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Forcing net"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Suppose that a cell holds a certain digit, and fill in whatever follows from that. "
                       "If some cell is left with no digit, or some digit with no place, the guess was wrong "
                       "and that digit is ruled out. It is the last resort, for where no pattern is left.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Cage sum"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "In a killer, list the ways in which a cage can make its sum with no digit twice. Two "
                       "cells that come to 14 are 5+9 or 6+8, so neither can be 7.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Rule of 45"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "Every row, column and box has the same sum: 45 with nine digits, and 10 with four. "
                       "Set that against the cages of a killer that lie there, and you know the sum of the "
                       "few cells that are left over, or that stick out.")},
    {QT_TRANSLATE_NOOP("TechniqueText", "Out of techniques"),
     QT_TRANSLATE_NOOP("TechniqueText",
                       "A few puzzles are made to defeat every technique here, even forcing nets. Then a "
                       "cell with the fewest digits left is given away, and the hints go on from there.")},
}};

const TechniqueEntry& entryOf(hints::Technique technique) {
    return kTechniqueEntries[static_cast<std::size_t>(technique)];
}

} // namespace

QString techniqueName(hints::Technique technique) {
    return TechniqueText::tr(entryOf(technique).name);
}

QString describeTechnique(hints::Technique technique) {
    const TechniqueEntry& entry = entryOf(technique);
    const QString description = TechniqueText::tr(entry.description);
    // Define "see" wherever the English description uses the word.
    return std::string_view(entry.description).find(" see") == std::string_view::npos
               ? description
               : joinSentences(
                     {description,
                      TechniqueText::tr("Two cells see each other if they share a row, column or box.")});
}

QString toString(hints::Rating rating) {
    return QString::number(static_cast<int>(rating) / 10., 'f', 1);
}

const char* difficultyName(const hints::Grade& grade) {
    constexpr std::array kNames{
        QT_TRANSLATE_NOOP("TechniqueText", "easy"), QT_TRANSLATE_NOOP("TechniqueText", "medium"),
        QT_TRANSLATE_NOOP("TechniqueText", "hard"), QT_TRANSLATE_NOOP("TechniqueText", "expert"),
        QT_TRANSLATE_NOOP("TechniqueText", "extreme")};
    return kNames[static_cast<std::size_t>(hints::difficultyOf(grade.rating))];
}

QString describeDifficulty(const hints::Grade& grade) {
    return TechniqueText::tr("Difficulty: %1 (%2)")
        .arg(TechniqueText::tr(difficultyName(grade)), techniqueName(grade.hardest));
}

QString describeRating(const hints::Grade& grade) {
    return TechniqueText::tr("Rating: %1 (%2)").arg(toString(grade.rating), techniqueName(grade.hardest));
}

} // namespace sudokucam::wording
