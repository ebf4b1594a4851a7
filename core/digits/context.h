#pragma once

#include <Eigen/Core>

namespace sudokucam::digits {

/// A column for each cell.
using Columns = Eigen::MatrixXf;
using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// The page network's transformer: attention among all cells corrects the scores that the CNN gave each cell
/// `alone`. The two rows of `places` say whether a cell is on a diagonal, and whether in a windoku's window.
Columns scoresInContext(const Columns& alone, const Columns& features, const Columns& places);

} // namespace sudokucam::digits
