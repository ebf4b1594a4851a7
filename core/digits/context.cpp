#include "digits/context.h"

#include "digits/model_file.h"
#include "digits/page_network.h"
#include "embedded_models.h"

namespace sudokucam::digits {
namespace {

constexpr int kHeads = 4;

/// The softmax of each column. Clamping avoids denormal numbers, which are slow.
Columns softmax(Columns scores) {
    for (auto column : scores.colwise()) {
        column = (column.array() - column.maxCoeff()).max(-40.F).exp();
        column /= column.sum();
    }
    return scores;
}

class Linear {
public:
    /// Takes a matrix with a row for each output, and the bias in its last column.
    explicit Linear(std::string_view& bytes) {
        const cv::Mat1f stored = takeMatrix(bytes);
        weights_ = Eigen::Map<const RowMajor>(stored[0], stored.rows, stored.cols);
    }

    Columns operator()(const Columns& inputs) const {
        return (weights_.leftCols(inputs.rows()) * inputs).colwise() + weights_.col(inputs.rows());
    }

private:
    Eigen::MatrixXf weights_;
};

Columns layerNorm(const Columns& state) {
    const Columns centred = state.rowwise() - state.colwise().mean();
    return centred.array().rowwise() * (centred.array().square().colwise().mean() + 1e-5F).rsqrt();
}

class Block {
public:
    explicit Block(std::string_view& bytes) : attend_(bytes), gather_(bytes), widen_(bytes), narrow_(bytes) {}

    void update(Columns& state) const {
        const Columns all = attend_(layerNorm(state));
        const Eigen::Index width = state.rows() / kHeads;
        Columns gathered(state.rows(), state.cols());
        for (int head = 0; head < kHeads; ++head) {
            const auto part = [&](int index) {
                return all.middleRows(index * state.rows() + head * width, width);
            };
            gathered.middleRows(head * width, width).noalias() =
                part(2) * softmax(part(1).transpose() * part(0) / std::sqrt(static_cast<float>(width)));
        }
        state += gather_(gathered);
        state += narrow_(widen_(layerNorm(state)).cwiseMax(0));
    }

private:
    Linear attend_; ///< To the queries, keys and values.
    Linear gather_;
    Linear widen_;
    Linear narrow_;
};

struct Layers {
    explicit Layers(std::string_view bytes)
        : entrance(bytes), narrow(bytes), blocks{Block(bytes), Block(bytes), Block(bytes)}, exit(bytes) {}

    Linear entrance;
    Linear narrow;
    std::array<Block, 3> blocks;
    Linear exit;
};

/// Z-scores: each feature's distance from its weighted mean over the page, in standard deviations.
Columns zScoresOf(const Columns& features, Eigen::VectorXf weights) {
    weights /= weights.sum();
    const Columns centred = features.colwise() - features * weights;
    const Eigen::ArrayXf scales = ((centred.cwiseAbs2() * weights).array() + 0.002F).rsqrt();
    return (centred.array().colwise() * scales).min(5).max(-5);
}

} // namespace

Columns scoresInContext(const Columns& alone, const Columns& features, const Columns& places) {
    static const Layers layers(embedded::context());
    constexpr int kSymbols = kSymbolCount + 1;
    constexpr int kTurns = kAllTurns.size();
    const Columns kinds = softmax(alone.topRows(kKindCount));
    const Eigen::VectorXf isDigit = (kinds.row(1) + kinds.row(2)).transpose();
    Columns inputs(alone.rows() + kKindCount + 3 * features.rows() + places.rows(), alone.cols());
    inputs << 2 * kinds, kinds.array().log().matrix() / 8,
        softmax(alone.middleRows(kKindCount, kSymbols)) * isDigit.asDiagonal(),
        softmax(alone.middleRows(kKindCount + kSymbols, kTurns)),
        alone.bottomRows(alone.rows() - kKindCount - kSymbols - kTurns) / 4, features,
        zScoresOf(features, isDigit.array() + 0.002F),
        zScoresOf(features, Eigen::VectorXf::Ones(alone.cols())), 2 * places;
    Columns state = layers.narrow(layers.entrance(inputs).cwiseMax(0));
    for (const Block& block : layers.blocks) {
        block.update(state);
    }
    return alone + 2 * layers.exit(layerNorm(state));
}

} // namespace sudokucam::digits
