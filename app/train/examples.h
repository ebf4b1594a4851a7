#pragma once

#include <opencv2/core/mat.hpp>

#include <span>
#include <vector>

namespace sudokucam::train {

/// Labelled feature vectors, all of one length.
struct Examples {
    cv::Mat1f features;      ///< A row for each example.
    std::vector<int> labels; ///< Classes count from 0.

    void add(std::span<const float> example, int label) {
        features.push_back(cv::Mat1f(std::vector<float>(example.begin(), example.end()), true).reshape(1, 1));
        labels.push_back(label);
    }

    [[nodiscard]] int count() const { return features.rows; }
    [[nodiscard]] std::span<const float> operator[](int index) const {
        return {features[index], static_cast<std::size_t>(features.cols)};
    }

    [[nodiscard]] cv::Mat1f ofClass(int label) const {
        cv::Mat1f rows;
        for (int index = 0; index < count(); ++index) {
            if (labels[index] == label) {
                rows.push_back(features.row(index));
            }
        }
        return rows;
    }
};

} // namespace sudokucam::train
