#include "train/model_writing.h"

#include <cstring>

namespace sudokucam::train {
namespace {

std::string encodeMatrix(const cv::Mat1f& matrix) {
    std::vector<float> values{static_cast<float>(matrix.rows), static_cast<float>(matrix.cols)};
    values.insert(values.end(), matrix.begin(), matrix.end());
    std::string bytes(values.size() * sizeof(float), '\0');
    std::memcpy(bytes.data(), values.data(), bytes.size());
    return bytes;
}

} // namespace

std::string encode(const digits::Templates& templates) {
    const cv::Mat1f calibration({1, 3}, {templates.steepness, templates.softness, templates.strangeDistance});
    return encodeMatrix(templates.columns) + encodeMatrix(calibration);
}

std::string encode(const digits::Network& network) {
    return encodeMatrix(network.components) + encodeMatrix(network.hidden) + encodeMatrix(network.output);
}

std::string encode(const digits::ShapeModel& model) {
    return encodeMatrix(model.weights) + encodeMatrix(model.sixAndNine) + encode(model.templates);
}

} // namespace sudokucam::train
