#include "formats/choice_names.h"
#include "items_of.h"
#include "variants/variants.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <gtest/gtest.h>

namespace sudokucam::formats {
namespace {

using Cause = notation::TextFault::Kind;

QJsonObject recordOf(const variants::Sample& sample) {
    const puzzle::Layout& layout = sample.layout;
    QJsonArray cages;
    for (const puzzle::Cage& cage : layout.cages()) {
        QJsonArray cells;
        for (const puzzle::Cell cell : cage.cells) {
            cells.append(cell.number(layout.side()));
        }
        cages.append(QJsonObject{{"sum", cage.sum}, {"cells", cells}});
    }
    const std::optional<std::string> regions = regionLetters(layout);
    return {{"size", layout.side()},
            {"rules", nameOf(layout.rules(), kRulesNames)},
            {"clues", QString::fromStdString(toString(sample.clues, layout))},
            {"regions", regions ? QJsonValue(QString::fromStdString(*regions)) : QJsonValue()},
            {"cages", cages}};
}

TEST(JsonRecords, EveryLayoutReadsBackOnOneLineOrMany) {
    for (const variants::Kind& kind : variants::kKinds) {
        const variants::Sample sample = variants::randomSample(kind, 3);
        for (const auto form : {QJsonDocument::Compact, QJsonDocument::Indented}) {
            const auto items = itemsOf(QJsonDocument(recordOf(sample)).toJson(form).toStdString());
            ASSERT_EQ(items.size(), 1U) << kind;
            EXPECT_EQ(items[0].board, sample.clues) << kind;
            EXPECT_EQ(items[0].layout, sample.layout) << kind;
        }
    }
}

TEST(JsonRecords, CluesAloneLeaveTheRulesToTheReader) {
    const std::string clues = R"({"clues": ")" + std::string(81, '.') + '"';
    EXPECT_EQ(itemsOf(clues + "}").at(0).layout, std::nullopt);
    EXPECT_EQ(itemsOf(clues + R"(, "rules": "classic"})").at(0).layout, puzzle::Layout::classic());
}

TEST(JsonRecords, AFaultyRecordCostsOnlyItsOwnLine) {
    const std::string sound = R"({"clues": "1..............2")";
    for (const auto& [line, cause] : std::vector<std::pair<std::string, Cause>>{
             {sound, Cause::jsonMalformed},
             {R"({"clue": "1...", "rules": "killer"})", Cause::noClues},
             {R"({"clue": "1..............2"})", Cause::noClues},
             {"{}", Cause::noClues},
             {R"({"clues": "\u4e2d..............2"})", Cause::oddSymbol},
             {R"({"clues": "1..............5"})", Cause::oddSymbol},
             {R"({"clues": "1.2"})", Cause::noSquare},
             {sound + R"(, "size": 6})", Cause::puzzleLength},
             {sound + R"(, "size": 25})", Cause::layout},
             {sound + R"(, "size": 4.5})", Cause::badField},
             {sound + R"(, "rules": "thermo"})", Cause::badField},
             {sound + R"(, "struck": [[16, 1]]})", Cause::badField},
             {sound + R"(, "regions": "aaaaabbbccccdddd"})", Cause::layout},
             {sound + R"(, "cages": [{"sum": 3, "cells": [0, 1]}, {"sum": 3, "cells": [1, 2]}]})",
              Cause::layout}}) {
        const auto items =
            itemsOf(std::string(sound).append("}\n").append(line).append("\n").append(sound) + "}\n");
        ASSERT_EQ(items.size(), 3U) << line;
        EXPECT_TRUE(items[0].board && !items[1].board && items[2].board) << line;
        EXPECT_EQ(items[1].line, 2) << line;
        EXPECT_EQ(items[1].fault.kind, cause) << line;
    }
}

TEST(JsonRecords, AScanGivesEachOfItsPuzzles) {
    const std::string record = R"({"status": "solved", "clues": ")" + std::string(80, '.') + R"(?"})";
    const auto items = itemsOf(R"({"file": "a.png", "puzzles": [)" + record + ", " + record + "]}");
    ASSERT_EQ(items.size(), 2U);
    EXPECT_EQ(items[1].board, puzzle::Board());
}

TEST(OtherSizes, ABareLineNeedsLeave) {
    const variants::Sample sample = variants::randomSample({"", puzzle::Rules::classic, 6, 12}, 1);
    const std::string line = toString(sample.clues, sample.layout);
    EXPECT_EQ(itemsOf(line).at(0).board, std::nullopt);
    EXPECT_EQ(itemsOf(line, Sizes::any).at(0).board, sample.clues);
}

TEST(JsonRecords, AVariantNeverPassesForAClassicPuzzle) {
    const std::string cells(81, '.');
    for (const char* form :
         {"{'rules': 'windoku', 'clues': '%1'}", R"(a.txt: {"rules": "windoku", "clues": "%1"})"}) {
        const auto items = itemsOf(QString(form).arg(cells.c_str()).toStdString());
        ASSERT_EQ(items.size(), 1U) << form;
        EXPECT_EQ(items[0].board, std::nullopt) << form;
    }
    const auto wrapped = itemsOf("{\"rules\": \"windoku\",\n \"clues\": \"" + cells + "\"}\n" + cells);
    ASSERT_EQ(wrapped.size(), 2U);
    EXPECT_EQ(wrapped[0].layout.value().rules(), puzzle::Rules::windoku);
}

TEST(JsonRecords, OtherProgramsJsonIsReadForItsCells) {
    const QString list = "{\"name\": \"set\"}\n[{\"puzzle\": \"%1\"},\n{\"puzzle\": \"%1\"}]\n";
    const auto items = itemsOf(list.arg(QString(81, '0')).toStdString());
    ASSERT_EQ(items.size(), 2U);
    EXPECT_TRUE(items[0].board && items[1].board);
}

} // namespace
} // namespace sudokucam::formats
