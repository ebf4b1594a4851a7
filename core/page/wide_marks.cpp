#include "page/wide_marks.h"

#include "page/thresholds.h"
#include <algorithm>
#include <cmath>

namespace sudokucam::page {

namespace {

using digits::Alphabet;

digits::Costs costsIn(Alphabet alphabet, const digits::SymbolLook& look, int digitCount) {
    digits::Costs costs(digitCount);
    for (int digit = 1; digit <= digitCount; ++digit) {
        costs[digit - 1] = -look.symbolLogs[digits::symbolFor(digit, alphabet)];
    }
    return costs;
}

/// Nats against the print being of that alphabet.
float misfitOf(Alphabet alphabet, std::span<const digits::SymbolLook> looks, int digitCount) {
    float misfit = 0;
    for (const digits::SymbolLook& look : looks) {
        misfit += std::exp(look.formLogs[static_cast<std::size_t>(digits::Form::typeset)]) *
                  std::min(std::ranges::min(costsIn(alphabet, look, digitCount)), kThresholds.model.plainDigit);
    }
    return misfit;
}

} // namespace

WideMarks readWideMarks(const FrontView& view, const PageInk& marks, std::optional<Alphabet> alphabet) {
    std::vector<digits::SymbolLook> looks;
    looks.reserve(marks.marks.size());
    for (const Mark& mark : marks.marks) {
        looks.push_back(digits::lookAtSymbol(digits::evenedOut(view.front(cellPixels(mark.cell)))));
    }
    std::vector<std::pair<float, Alphabet>> fits;
    for (const Alphabet each : {Alphabet::fromOne, Alphabet::fromZero, Alphabet::numbers}) {
        fits.emplace_back(misfitOf(each, looks, view.side()), each);
    }
    std::ranges::sort(fits);
    const bool isSure = alphabet || fits[1].first - fits[0].first > kThresholds.model.plainKind;
    const Alphabet chosen = alphabet.value_or(fits[0].second);

    WideMarks read{{}, isSure ? std::optional(chosen) : std::nullopt};
    for (const digits::SymbolLook& look : looks) {
        // The forms are in the order of the kinds that they stand for.
        CellOdds& odds = read.odds.emplace_back(CellOdds{look.formLogs});
        odds.writtenOdds = odds.logOf(Kind::entry) - odds.logOf(Kind::clue);
        odds.keepTo(costsIn(chosen, look, view.side()));
    }
    return read;
}

} // namespace sudokucam::page
