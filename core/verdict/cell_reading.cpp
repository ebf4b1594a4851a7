#include "verdict/cell_reading.h"

namespace sudokucam::verdict {
namespace {

constexpr float kReadableMargin = 1; // nats; below it a cell is reported as unknown

} // namespace

CellReading readCell(const std::optional<digits::Evidence>& evidence) {
    CellReading read;
    if (evidence) {
        read.digit = puzzle::Digit(evidence->likeliest());
        read.confidence = evidence->probability(evidence->likeliest());
        read.doubtful = evidence->margin() < kSureMargin;
        if (evidence->margin() >= kReadableMargin) {
            read.content = read.digit.isBlank() ? Content::empty : Content::clue;
        }
    }
    return read;
}

} // namespace sudokucam::verdict
