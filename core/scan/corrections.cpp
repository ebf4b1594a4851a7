#include "scan/corrections.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

using puzzle::Corrections;

constexpr float kBeyondDoubt = 100; // nats

Corrections correctionsFor(const Request& request, PuzzleId id) {
    const auto entry = request.corrections.find(id);
    return entry == request.corrections.end() ? Corrections() : entry->second;
}

digits::Evidence certainly(puzzle::Digit digit) {
    digits::DigitCosts costs{};
    if (digit.isBlank()) {
        return {-kBeyondDoubt, costs};
    }
    costs.fill(kBeyondDoubt);
    costs[digit.value() - 1] = 0;
    return {kBeyondDoubt, costs};
}

} // namespace

void applyCorrections(const Request& request, PuzzleId id, page::Reading& reading) {
    const Corrections corrections = correctionsFor(request, id);
    for (const puzzle::Cell cell : corrections.cells()) {
        if (const std::optional<puzzle::Digit> digit = corrections[cell]) {
            reading.evidence[cell] = certainly(*digit);
            reading.inked[cell] = reading.wellFormed[cell] = !digit->isBlank();
            reading.mayBeWritten[cell] = false;
            reading.corrected[cell] = true;
        }
    }
}

bool heedsCorrections(const verdict::Verdict& verdict, const Request& request, PuzzleId id) {
    const Corrections corrections = correctionsFor(request, id);
    return std::ranges::all_of(corrections.cells(), [&](puzzle::Cell cell) {
        const verdict::CellReading& read = verdict.cells[cell];
        return corrections[cell] == (read.corrected ? std::optional(read.digit) : std::nullopt);
    });
}

} // namespace sudokucam::scan
