#include "digits/model_file.h"

#include <bit>
#include <cstring>
#include <stdexcept>

namespace sudokucam::digits {
namespace {

static_assert(std::endian::native == std::endian::little);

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
