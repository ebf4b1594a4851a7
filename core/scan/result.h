#pragma once

#include "digits/glyph.h"
#include "find/finder_trace.h"
#include "mesh/mesh.h"
#include "puzzle/board.h"
#include "scan/obstacle.h"
#include "scan/request.h"
#include "verdict/verdict.h"

#include <opencv2/core/mat.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sudokucam::scan {

/// One cell's glyph as the readers saw it in this frame, the right way up.
struct GlyphTrace {
    puzzle::Cell cell;
    cv::Rect2f box;             ///< The area that the glyph's patch spans, in grid coordinates.
    puzzle::Digit digit;        ///< The readers' first choice; blank for "not a digit".
    float confidence = 0;       ///< 0..1.
    bool isHandwriting = false; ///< If true, `confidence` is the probability of an entry.
    digits::Glyph glyph{};
};

/// Both pictures are square, the right way up, and span the grid.
struct ReadingTrace {
    cv::Mat1b rectified;
    cv::Mat1b blobs; ///< 255 where a pixel belongs to a glyph.
    std::vector<GlyphTrace> glyphs;
    page::GridOdds odds; ///< The page network's, pooled over the views so far.
};

/// A few of a page's clues, so that the answer can be drawn in matching type.
struct PrintSample {
    struct Clue {
        int number = 0; ///< As printed, from 1 to 9.
        digits::Glyph glyph;
    };

    std::vector<Clue> clues;
    float sharpness = 0; ///< Of the frame that they are from.
};

/// A verdict on a grid in the picture. Rows and columns are as a person reads the page, however it lies.
struct Puzzle : verdict::Verdict {
    PuzzleId id{};
    mesh::Mesh mesh;
    bool isPartOfSamurai = false;        ///< One grid of five, whose whole was not found.
    page::EdgeOdds walls;                ///< As read. Empty in most frames of a solved puzzle.
    std::optional<page::CageOdds> cages; ///< As read, if there is no answer.
    Obstacle obstacle = Obstacle::none;
    std::shared_ptr<const PrintSample> print; ///< Only when solved. In a video it seldom changes.
    float sharpness = 0;                      ///< Of the printed digits in this frame; see digits::Glyph.
    std::optional<ReadingTrace> trace;
};

/// The clues, with blanks for empty and unknown cells.
puzzle::Board cluesOf(const Puzzle& found);

/// A character for each cell: the clue, `.` for empty, `?` for unknown.
std::string cluesText(const Puzzle& found);

/// Like cluesText for the player's entries, with `?` for one that cannot be read.
std::string entriesText(const Puzzle& found);

/// Such as "259"; empty for none, and `?` if they cannot be read.
std::string notesText(const verdict::Attempt& attempt);

enum class Stage { reduce, track, find, read, decide };
inline constexpr int kStageCount = 5;

struct Timings {
    std::array<double, kStageCount> stageMs{}; ///< Indexed by Stage.
    double totalMs = 0;
};

struct Result {
    std::vector<Puzzle> puzzles; ///< The main one first.
    std::optional<find::FinderTrace> finderTrace;
    Timings timings;
    std::uint64_t generation = 0;
    bool hasMoreGrids = false; ///< More grids were found than the limit, which `puzzles` has reached.
};

int countSolved(const Result& result);

} // namespace sudokucam::scan
