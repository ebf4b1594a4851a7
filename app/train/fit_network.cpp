#include "fit_network.h"

#include <opencv2/core.hpp>

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace sudokucam::train {
namespace {

using Matrix = Eigen::MatrixXf; // An example is a column.
using Vector = Eigen::VectorXf;
using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr int kBatch = 1024; // examples at a time, to stay in the cache
constexpr int kCurvatureExamples = 8000;
constexpr int kGradientRounds = 24; // of conjugate gradients, for each step
constexpr int kComponentExamples = 30000;
constexpr float kFirstDamping = 0.03F;
constexpr float kWarmStartShare = 0.8F; // share of the last step that warm-starts the next solve

/// Principal components, half whitened: low-variance ones are amplified, but not to the level of the first.
cv::Mat1f principalComponents(const cv::Mat1f& rows, int count) {
    cv::Mat1f spread;
    const int stride = std::max(1, rows.rows / kComponentExamples);
    for (int row = 0; row < rows.rows; row += stride) {
        spread.push_back(rows.row(row));
    }
    const cv::PCA analysis(spread, cv::noArray(), cv::PCA::DATA_AS_ROW, count);
    const cv::Mat1f variances = analysis.eigenvalues;
    cv::Mat1f layer(count, rows.cols + 1);
    for (int index = 0; index < count; ++index) {
        const cv::Mat1f axis =
            analysis.eigenvectors.row(index) * 2 / std::pow(variances(index) * variances(0), 0.25);
        axis.copyTo(layer.row(index).colRange(0, rows.cols));
        // Not Mat::dot, whose rounding depends on the processor's SIMD width. The fit magnifies such
        // differences.
        const cv::Mat1d products = cv::Mat1d(axis).mul(cv::Mat1d(analysis.mean));
        layer(index, rows.cols) = -static_cast<float>(std::accumulate(products.begin(), products.end(), 0.));
    }
    return layer;
}

/// The components of each example, and a 1 for the bias.
Matrix reduceInputs(const cv::Mat1f& rows, const cv::Mat1f& components) {
    const Eigen::Map<const RowMajor> layer(components[0], components.rows, components.cols);
    Matrix inputs = Matrix::Ones(components.rows + 1, rows.rows);
    inputs.topRows(components.rows) = layer.leftCols(rows.cols) * Matrix::Map(rows[0], rows.cols, rows.rows);
    inputs.topRows(components.rows).colwise() += layer.col(rows.cols);
    return inputs;
}

/// The two layers' weights in one vector, so that the solver can treat them alike.
class Layers {
public:
    explicit Layers(const NetworkPlan& plan) : plan_(plan) {}

    [[nodiscard]] int size() const { return hiddenSize() + plan_.classes * (plan_.hiddenUnits + 1); }
    [[nodiscard]] auto hidden(auto& weights) const {
        return Matrix::Map(weights.data(), plan_.hiddenUnits, plan_.components + 1);
    }
    [[nodiscard]] auto output(auto& weights) const {
        return Matrix::Map(weights.data() + hiddenSize(), plan_.classes, plan_.hiddenUnits + 1);
    }

    struct Pass {
        Matrix inputs;
        Matrix activations; ///< With a last row of ones.
        Matrix probabilities;
    };

    [[nodiscard]] Pass forward(const Vector& weights, Matrix inputs) const {
        Pass pass{std::move(inputs), {}, {}};
        pass.activations = Matrix::Ones(plan_.hiddenUnits + 1, pass.inputs.cols());
        pass.activations.topRows(plan_.hiddenUnits) = (hidden(weights) * pass.inputs).array().tanh();
        const Matrix scores = output(weights) * pass.activations;
        pass.probabilities = (scores.rowwise() - scores.colwise().maxCoeff()).array().exp();
        pass.probabilities.array().rowwise() /= pass.probabilities.colwise().sum().eval().array();
        return pass;
    }

    /// Adds the transposed Jacobian times `scoreErrors` to `sum`.
    void backward(const Vector& weights, const Pass& pass, const Matrix& scoreErrors, Vector& sum) const {
        output(sum) += scoreErrors * pass.activations.transpose();
        const Matrix errors = output(weights).leftCols(plan_.hiddenUnits).transpose() * scoreErrors;
        hidden(sum) += throughTanh(pass, errors) * pass.inputs.transpose();
    }

    /// The Jacobian times `direction`, then the softmax's Hessian times that.
    [[nodiscard]] Matrix curve(const Vector& weights, const Pass& pass, const Vector& direction) const {
        const Matrix change =
            output(direction) * pass.activations +
            output(weights).leftCols(plan_.hiddenUnits) * throughTanh(pass, hidden(direction) * pass.inputs);
        const Matrix weighted = pass.probabilities.cwiseProduct(change);
        return weighted - pass.probabilities * weighted.colwise().sum().asDiagonal();
    }

private:
    [[nodiscard]] int hiddenSize() const { return plan_.hiddenUnits * (plan_.components + 1); }
    [[nodiscard]] Matrix throughTanh(const Pass& pass, const Matrix& values) const {
        return values.array() * (1 - pass.activations.topRows(plan_.hiddenUnits).array().square());
    }

    NetworkPlan plan_;
};

struct Problem {
    Layers layers;
    Matrix inputs;
    std::vector<int> labels;
    float weightDecay = 0;
};

/// The loss and its gradient at some weights, and the Gini impurity of the prediction for each example.
struct Evaluation {
    Vector weights;
    double loss = 0;
    Vector gradient;
    Vector uncertainties;
};

Evaluation evaluate(const Problem& problem, const Vector& weights) {
    const auto count = static_cast<int>(problem.labels.size());
    Evaluation state{weights, 0, Vector::Zero(weights.size()), Vector(count)};
    for (int first = 0; first < count; first += kBatch) {
        const int size = std::min(kBatch, count - first);
        const Layers::Pass pass = problem.layers.forward(weights, problem.inputs.middleCols(first, size));
        state.uncertainties.segment(first, size) = 1 - pass.probabilities.colwise().squaredNorm().array();
        Matrix errors = pass.probabilities;
        for (int index = 0; index < size; ++index) {
            float& truth = errors(problem.labels[first + index], index);
            state.loss -= std::log(truth + 1e-12) / count;
            truth -= 1;
        }
        problem.layers.backward(weights, pass, errors / count, state.gradient);
    }
    state.loss += problem.weightDecay * weights.squaredNorm() / 2;
    state.gradient += problem.weightDecay * weights;
    return state;
}

/// Multiplies by the Gauss-Newton matrix without forming it. Examples are importance-sampled in proportion to
/// their uncertainty, since confident ones add almost nothing to the matrix.
class Curvature {
public:
    Curvature(const Problem& problem, const Evaluation& state, cv::RNG& random)
        : problem_(problem), weights_(state.weights) {
        const float scale = kCurvatureExamples / (state.uncertainties.sum() + 1e-6F);
        std::vector<int> chosen;
        std::vector<float> shares;
        for (int index = 0; index < state.uncertainties.size(); ++index) {
            const float chance = std::min(1.F, state.uncertainties[index] * scale);
            if (random.uniform(0.F, 1.F) < chance) {
                chosen.push_back(index);
                shares.push_back(1 / (chance * static_cast<float>(state.uncertainties.size())));
            }
        }
        for (int first = 0; first < std::ssize(chosen); first += kBatch) {
            const int size = std::min(kBatch, static_cast<int>(chosen.size()) - first);
            batches_.emplace_back(
                problem.layers.forward(weights_, problem.inputs(Eigen::indexing::all,
                                                                Eigen::VectorXi::Map(&chosen[first], size))),
                Vector::Map(&shares[first], size));
        }
    }

    [[nodiscard]] Vector times(const Vector& direction, float damping) const {
        Vector product = (damping + problem_.weightDecay) * direction;
        for (const auto& [pass, shares] : batches_) {
            problem_.layers.backward(weights_, pass,
                                     problem_.layers.curve(weights_, pass, direction) * shares.asDiagonal(),
                                     product);
        }
        return product;
    }

private:
    const Problem& problem_;
    Vector weights_;
    std::vector<std::pair<Layers::Pass, Vector>> batches_;
};

/// Solves the damped normal equations by conjugate gradients.
Vector solveStep(const Curvature& curvature, const Vector& gradient, float damping, Vector step) {
    Vector residual = -gradient - curvature.times(step, damping);
    Vector direction = residual;
    for (int round = 0; round < kGradientRounds && residual.squaredNorm() > 1e-20F; ++round) {
        const Vector curved = curvature.times(direction, damping);
        const float before = residual.squaredNorm();
        const float length = before / direction.dot(curved);
        step += length * direction;
        residual -= length * curved;
        direction = residual + residual.squaredNorm() / before * direction;
    }
    return step;
}

Vector levenbergMarquardt(const Problem& problem, int steps, const Progress& progress) {
    cv::RNG random(1);
    Vector weights(problem.layers.size());
    for (float& weight : weights) {
        weight = static_cast<float>(random.gaussian(0.1));
    }
    Evaluation state = evaluate(problem, weights);
    Vector step = Vector::Zero(weights.size());
    float damping = kFirstDamping;
    for (int index = 0; index < steps; ++index) {
        const Curvature curvature(problem, state, random);
        step = solveStep(curvature, state.gradient, damping, kWarmStartShare * step);
        const double predictedFall = -step.dot(state.gradient + curvature.times(step, 0) / 2);
        Evaluation next = evaluate(problem, state.weights + step);
        // Marquardt's rule: damp less when the quadratic model predicted the fall in loss well.
        const double gainRatio = (state.loss - next.loss) / predictedFall;
        damping *= gainRatio > 0.6 ? 0.6F : (gainRatio < 0.25 ? 1.7F : 1.F);
        if (next.loss < state.loss) {
            state = std::move(next);
        } else {
            step.setZero();
        }
        progress(index + 1, state.loss);
    }
    return state.weights;
}

/// Temperature scaling: shrinks the output layer until the loss on the examples stops falling.
Vector calibrated(const Problem& examples, Vector weights) {
    while (true) {
        Vector scaled = weights;
        examples.layers.output(scaled) *= 0.97F;
        if (evaluate(examples, scaled).loss >= evaluate(examples, weights).loss) {
            return weights;
        }
        weights = scaled;
    }
}

cv::Mat1f toMat(const Matrix& matrix) {
    cv::Mat1f result(static_cast<int>(matrix.rows()), static_cast<int>(matrix.cols()));
    RowMajor::Map(result[0], result.rows, result.cols) = matrix;
    return result;
}

} // namespace

digits::Network fitNetwork(const Examples& training, const Examples& calibration, const NetworkPlan& plan,
                           const Progress& progress) {
    // Eigen blocks its products by the cache's size, which would make the sums differ between machines.
    Eigen::setCpuCacheSizes(32 << 10, 512 << 10, 4 << 20);
    const Layers layers(plan);
    const cv::Mat1f components = principalComponents(training.features, plan.components);
    const Vector fitted = levenbergMarquardt(
        {layers, reduceInputs(training.features, components), training.labels, plan.weightDecay}, plan.steps,
        progress);
    const Vector weights =
        calibrated({layers, reduceInputs(calibration.features, components), calibration.labels, 0}, fitted);
    return {components, toMat(layers.hidden(weights)), toMat(layers.output(weights))};
}

} // namespace sudokucam::train
