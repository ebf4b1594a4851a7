#include "digits/notes.h"

#include "digits/onnx_network.h"
#include "embedded_models.h"

namespace sudokucam::digits {

cv::Mat1b closeUpOfNotes(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell) {
    return closeUp(pyramid, mesh, cornersOf({cell, cv::Size2f(1, 1)}), kNotePixels);
}

NoteOdds readNotes(const cv::Mat1b& cellCloseUp) {
    thread_local OnnxNetwork network(embedded::notes());
    const std::span<const float> scores = network.run(cellCloseUp);
    CV_Assert(scores.size() == kDigitCount);
    NoteOdds odds{};
    std::ranges::copy(scores, odds.begin());
    return odds;
}

} // namespace sudokucam::digits
