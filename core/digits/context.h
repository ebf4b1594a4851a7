#pragma once

#include <Eigen/Core>

namespace sudokucam::digits {

/// A column for each cell.
using Columns = Eigen::MatrixXf;
using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// The second half of the page network: attention among all the cells, which corrects the scores that each
/// got alone. The places say whether a cell is on a diagonal, and whether in a windoku's window.
Columns scoresInContext(const Columns& alone, const Columns& measures, const Columns& places);

} // namespace sudokucam::digits
