#include "digits/model_file.h"

#include <bit>
#include <cstring>
#include <stdexcept>

namespace sudokucam::digits {
namespace {

static_assert(std::endian::native == std::endian::little);

std::string encodeMatrix(const cv::Mat1f& matrix) {
    std::vector<float> values{static_cast<float>(matrix.rows), static_cast<float>(matrix.cols)};
    values.insert(values.end(), matrix.begin(), matrix.end());
    std::string bytes(values.size() * sizeof(float), '\0');
    std::memcpy(bytes.data(), values.data(), bytes.size());
    return bytes;
}

cv::Mat1f takeFloats(std::string_view& bytes, int rows, int columns) {
    const std::size_t size = sizeof(float) * rows * columns;
    if (rows < 1 || columns < 1 || size > bytes.size()) {
        throw std::runtime_error("a digit model is cut off; ./dev train writes it again");
    }
    cv::Mat1f matrix(rows, columns);
    std::memcpy(matrix.data, bytes.data(), size);
    bytes.remove_prefix(size);
    return matrix;
}

} // namespace

std::string encode(const Templates& templates) {
    const cv::Mat1f calibration({1, 3}, {templates.steepness, templates.softness, templates.strangeDistance});
    return encodeMatrix(templates.columns) + encodeMatrix(calibration);
}

std::string encode(const Network& network) {
    return encodeMatrix(network.components) + encodeMatrix(network.hidden) + encodeMatrix(network.output);
}

std::string encode(const ShapeModel& model) {
    return encodeMatrix(model.weights) + encodeMatrix(model.sixAndNine) + encode(model.templates);
}

cv::Mat1f takeMatrix(std::string_view& bytes) {
    const cv::Mat1f size = takeFloats(bytes, 1, 2);
    return takeFloats(bytes, cvRound(size(0)), cvRound(size(1)));
}

Templates decodeTemplates(std::string_view bytes) {
    const cv::Mat1f columns = takeMatrix(bytes);
    const cv::Mat1f calibration = takeMatrix(bytes);
    return {columns, calibration(0), calibration(1), calibration(2)};
}

Network decodeNetwork(std::string_view bytes) {
    return {takeMatrix(bytes), takeMatrix(bytes), takeMatrix(bytes)};
}

ShapeModel decodeShapeModel(std::string_view bytes) {
    return {takeMatrix(bytes), takeMatrix(bytes), decodeTemplates(bytes)};
}

} // namespace sudokucam::digits
