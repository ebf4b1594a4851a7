#include "digits/symbols.h"

#include "digits/onnx_network.h"
#include "embedded_models.h"

#include <algorithm>

namespace sudokucam::digits {

int symbolFor(int digit, Alphabet alphabet) {
    constexpr int kLetters = 7;
    if (alphabet == Alphabet::fromZero) {
        return digit - 1;
    }
    return digit + (alphabet == Alphabet::numbers && digit > kDigitCount ? kLetters : 0);
}

SymbolLook lookAtSymbol(const cv::Mat1b& evenedCell) {
    thread_local OnnxNetwork network(embedded::symbols());
    const std::span<const float> scores = network.run(evenedCell);
    CV_Assert(scores.size() == kFormCount + kSymbolCount);
    SymbolLook look;
    std::ranges::copy(scores.first(kFormCount), look.formLogs.begin());
    std::ranges::copy(scores.subspan(kFormCount), look.symbolLogs.begin());
    return {logSoftmax(look.formLogs), logSoftmax(look.symbolLogs)};
}

} // namespace sudokucam::digits
