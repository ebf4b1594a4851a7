#include "page/cell_model.h"

#include "digits/model_file.h"
#include "embedded_context.h"
#include "page/thresholds.h"

#include <Eigen/Core>

// Each step mirrors one of app/train/cells/context.py, and so do the numbers. A column is a mark.
namespace sudokucam::page {

/// Marks by marks. No mark is related to itself.
struct Relations {
    std::array<Eigen::MatrixXf, 3> kernels; ///< One for each group.
    Eigen::MatrixXf opposite;
};

namespace {

using Eigen::ArrayXXf;
using Eigen::MatrixXf;
using Row = Eigen::Array<float, 1, Eigen::Dynamic>;
using digits::kDigitCount;

constexpr Eigen::Index kTraits = std::tuple_size_v<decltype(MarkFeatures::traits)>;
constexpr Eigen::Index kFacts = std::tuple_size_v<decltype(MarkFeatures::facts)>;
constexpr int kGroups = std::tuple_size_v<decltype(Relations::kernels)>;
constexpr int kAlike = 1; // the group
constexpr float kLeastLog = -15;

MatrixXf take(std::string_view& bytes) {
    const cv::Mat1f rows = digits::takeMatrix(bytes);
    return Eigen::Map<const MatrixXf>(rows[0], rows.cols, rows.rows).transpose();
}

/// The bias is the last column.
struct Linear {
    MatrixXf weights;

    MatrixXf operator()(const MatrixXf& inputs) const {
        MatrixXf outputs = weights.rightCols<1>().replicate(1, inputs.cols());
        outputs.noalias() += weights.leftCols(inputs.rows()) * inputs;
        return outputs;
    }
};

Relations relationsOf(const MatrixXf& places, const MatrixXf& thumbnails) {
    const Eigen::Index count = places.cols();
    const Row squares = places.colwise().squaredNorm();
    const ArrayXXf lengths = squares.replicate(count, 1) + squares.transpose().replicate(1, count);
    const ArrayXXf products = 2 * places.transpose() * places;
    const ArrayXXf likeness = thumbnails.transpose() * thumbnails;
    Relations relations{{4 / (4 + lengths - products), (0.1F / (1.006F - likeness)).square().square(),
                         MatrixXf::Ones(count, count)},
                        (lengths + products < 0.5F).cast<float>()};
    for (MatrixXf& kernel : relations.kernels) {
        kernel.diagonal().setZero();
    }
    relations.opposite.diagonal().setZero();
    return relations;
}

struct Round {
    MatrixXf floors;
    Linear votes, own, shared, update;

    void apply(MatrixXf& state, const ArrayXXf& traits, const Relations& relations) const {
        const ArrayXXf weights = votes(state).array().logistic().square();
        ArrayXXf owns(own.weights.cols() - 1, state.cols());
        Eigen::ArrayXf shares(shared.weights.cols() - 1);
        owns.topRows(state.rows()) = state;
        shares.head(state.rows()) = state.rowwise().sum() / 50;
        for (int group = 0; group < kGroups; ++group) {
            const Row weight = weights.row(group);
            MatrixXf weighted(kTraits + 1, state.cols());
            weighted << traits.rowwise() * weight, weight;
            const ArrayXXf sums = weighted * relations.kernels[group];
            const Row mass = sums.row(kTraits);
            const ArrayXXf departure =
                (traits.rowwise() * mass - sums.topRows(kTraits)).rowwise() / (mass + 0.01F);
            const Row support = (mass + 0.001F).log() / 4;
            const float total = weight.sum() + 0.1F;
            const Eigen::ArrayXf spread = (departure.abs().rowwise() * weight).rowwise().sum() / total +
                                          floors.row(group).transpose().array();
            const float usual = (weight * support).sum() / total;
            const ArrayXXf distance = (1 + departure.abs().colwise() / spread).log();
            owns.middleRows(state.rows() + group * (2 * kTraits + 2), 2 * kTraits + 2)
                << distance * departure / (departure.abs() + 1e-9F),
                distance, support, support - usual;
            shares.segment(state.rows() + group * (kTraits + 2), kTraits + 2) << spread.log() / 2, usual,
                std::log(total) / 2;
        }
        const Row weight = weights.row(0);
        const Row facing = weight.matrix() * relations.opposite;
        owns.bottomRows<1>() = facing;
        shares.tail<1>() = (weight * facing).sum() / (weight.square().sum() + 0.1F);
        state += update((own(owns).colwise() + shared(shares).col(0)).cwiseMax(0));
    }
};

/// Some apps show an entry just like a clue, and no look can tell. The model is taught to call both clues.
void allowForPlainApps(CellOdds& odds, float screenOdds) {
    const float onScreen = -digits::logSum(std::array{0.F, -screenOdds});
    float& entry = odds.kindLogs[static_cast<std::size_t>(Kind::entry)];
    entry = std::max(entry, odds.logOf(Kind::clue) + onScreen - kThresholds.model.surestOnScreen);
}

/// A spot that leaves a look-alike misleads the reader and the likeness to other clues, and only the look
/// sees it. So print on paper is never much surer than its look.
void allowForSpots(CellOdds& odds, const Eigen::ArrayXf& lookLogs, float screenOdds) {
    const float beyond = kThresholds.model.beyondLook + digits::logSum(std::array{0.F, screenOdds});
    const float best = lookLogs(std::ranges::min_element(odds.costs) - odds.costs.begin());
    for (int digit = 0; digit < kDigitCount; ++digit) {
        odds.costs[digit] = std::min(odds.costs[digit], std::max(best - lookLogs(digit), 0.F) + beyond);
    }
    digits::normalise(odds.costs);
}

struct Judge {
    Linear kinds, voice, bases, weights;

    [[nodiscard]] std::vector<CellOdds> judge(const MatrixXf& state, const ArrayXXf& reader,
                                              const ArrayXXf& look, const Relations& relations) const {
        const Row voices = voice(state).array().logistic();
        ArrayXXf beliefs = (reader / 2 + look).exp();
        beliefs.rowwise() /= Row(beliefs.colwise().sum());
        beliefs = beliefs.square().rowwise() * voices;
        const ArrayXXf likeness = ((beliefs.matrix() * relations.kernels[kAlike]).array() + 1e-4F).log() / 8;
        const float usual = (voices * likeness.colwise().maxCoeff()).sum() / (voices.sum() + 0.1F);
        const ArrayXXf examples = (((-beliefs).colwise() + beliefs.rowwise().sum()).max(0) + 0.1F).log() / 2;

        MatrixXf support(4, reader.size());
        support << reader.reshaped().transpose() / 5, look.reshaped().transpose() / 5,
            likeness.reshaped().transpose() - usual, examples.reshaped().transpose();
        MatrixXf terms(weights.weights.rows(), reader.size());
        terms << support.topRows(2), ArrayXXf(bases(support).array().tanh());

        const MatrixXf termWeights = weights(state);
        const MatrixXf kindScores = kinds(state);
        std::vector<CellOdds> all(state.cols());
        for (Eigen::Index mark = 0; mark < state.cols(); ++mark) {
            CellOdds& odds = all[mark];
            std::copy_n(&kindScores(0, mark), kKindCount, odds.kindLogs.begin());
            for (int digit = 0; digit < kDigitCount; ++digit) {
                odds.costs[digit] = -terms.col(mark * kDigitCount + digit).dot(termWeights.col(mark));
            }
            allowForPlainApps(odds, kindScores(kKindCount + 1, mark));
            odds.kindLogs = digits::logSoftmax(odds.kindLogs);
            digits::normalise(odds.costs);
            odds.writtenOdds = kindScores(kKindCount, mark);
            const bool hasLook = look.col(mark).maxCoeff() > look.col(mark).minCoeff();
            if (hasLook && odds.writtenOdds < 0) {
                allowForSpots(odds, look.col(mark), kindScores(kKindCount + 1, mark));
            }
        }
        return all;
    }
};

/// In the order of the file.
struct Context {
    MatrixXf meanAndDeviation;
    Linear entrance, embedding;
    Round firstRound;
    Judge firstJudge;
    Linear looks;
    std::array<Round, 2> laterRounds;
    Judge lastJudge;
};

Context decodeContext(std::string_view bytes) {
    const auto layer = [&] { return Linear{take(bytes)}; };
    const auto round = [&] { return Round{take(bytes), layer(), layer(), layer(), layer()}; };
    const auto judge = [&] { return Judge{layer(), layer(), layer(), layer()}; };
    return {take(bytes), layer(), layer(), round(), judge(), layer(), {round(), round()}, judge()};
}

const Context& context() {
    static const Context decoded = decodeContext(embedded::context());
    return decoded;
}

template <std::size_t Count>
auto columnOf(const std::array<float, Count>& values) {
    return Eigen::Map<const Eigen::ArrayXf>(values.data(), Count);
}

template <std::size_t Count>
ArrayXXf gather(std::span<const MarkFeatures> marks, std::array<float, Count> MarkFeatures::*part) {
    ArrayXXf all(Count, marks.size());
    for (Eigen::Index mark = 0; mark < all.cols(); ++mark) {
        all.col(mark) = columnOf(marks[mark].*part);
    }
    return all;
}

} // namespace

struct CellModel::Page {
    Relations relations;
    ArrayXXf traits;
    ArrayXXf readerLogs;
    MatrixXf state;
};

CellModel::CellModel(std::span<const MarkFeatures> marks) : page_(std::make_unique<Page>()) {
    CV_Assert(!marks.empty());
    const Context& network = context();
    ArrayXXf values(kTraits + kFacts, marks.size());
    values << gather(marks, &MarkFeatures::traits), gather(marks, &MarkFeatures::facts);
    values.colwise() -= network.meanAndDeviation.row(0).transpose().array();
    values.colwise() /= network.meanAndDeviation.row(1).transpose().array();
    *page_ = {relationsOf(gather(marks, &MarkFeatures::place), gather(marks, &MarkFeatures::thumbnail)),
              values.topRows(kTraits), (-gather(marks, &MarkFeatures::costs)).max(kLeastLog),
              network.embedding(network.entrance(values).cwiseMax(0))};
    network.firstRound.apply(page_->state, page_->traits, page_->relations);
}

CellModel::~CellModel() = default;

std::vector<CellOdds> CellModel::glance() const {
    return context().firstJudge.judge(page_->state, page_->readerLogs,
                                      ArrayXXf::Zero(kDigitCount, page_->state.cols()), page_->relations);
}

std::vector<CellOdds> CellModel::study(std::span<const std::optional<digits::Look>> looks) const {
    const Context& network = context();
    ArrayXXf lookLogs = ArrayXXf::Zero(kDigitCount, page_->state.cols());
    ArrayXXf seen = ArrayXXf::Zero(network.looks.weights.cols() - 1, page_->state.cols());
    for (Eigen::Index mark = 0; mark < seen.cols(); ++mark) {
        if (const std::optional<digits::Look>& look = looks[mark]) {
            const Eigen::ArrayXf logs = (-columnOf(look->costs)).max(kLeastLog);
            lookLogs.col(mark) = logs;
            seen.col(mark) << columnOf(look->formLogs).max(kLeastLog) / 5,
                std::log(1.001F - std::exp(logs.maxCoeff())) / 5,
                (logs.exp() * page_->readerLogs.col(mark)).sum() / 5, 1;
        }
    }
    MatrixXf state = page_->state + network.looks(seen);
    for (const Round& round : network.laterRounds) {
        round.apply(state, page_->traits, page_->relations);
    }
    std::vector<CellOdds> all = network.lastJudge.judge(state, page_->readerLogs, lookLogs, page_->relations);
    for (std::size_t mark = 0; mark < all.size(); ++mark) {
        if (const std::optional<digits::Look>& look = looks[mark]) {
            all[mark].writtenLook = look->logOf(digits::Form::written);
        }
    }
    return all;
}

} // namespace sudokucam::page
