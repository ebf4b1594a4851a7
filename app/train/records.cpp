#include "train/records.h"

#include <QSaveFile>
#include <QtConcurrentMap>

#include <numeric>
#include <set>
#include <stdexcept>

namespace sudokucam::train {

mesh::Mesh roughMesh(const synth::Scene& scene, bool isFlat, synth::Draws& draws) {
    mesh::Mesh rough = synth::Projection(scene.pose).mesh(scene.clues.side());
    const float cell = rough.cellSize();
    const float error = isFlat ? 0 : cell * draws.upTo(scene.style.layout.cages().empty() ? 0.05F : 0.03F);
    const cv::Point2f shift = draws.pointWithin((0.02F + draws.upTo(0.05F)) * cell);
    for (cv::Point2f& crossing : rough.crossings()) {
        crossing += shift + draws.pointWithin(error);
    }
    // A border that is thick, or cut off by the picture's edge, displaces its fitted line.
    for (const mesh::Axis axis : mesh::kAxes) {
        for (const int line : {0, rough.cells()}) {
            const float drawn = draws.chance(0.2F) ? draws.within(0.12F) : 0;
            for (int place = 0; place < rough.lines(); ++place) {
                const auto at = [&](int across) -> cv::Point2f& {
                    return axis == mesh::Axis::x ? rough.at(place, across) : rough.at(across, place);
                };
                at(line) += (at(line) - at(line == 0 ? 1 : line - 1)) * drawn;
            }
        }
    }
    return rough;
}

void writeRecords(const std::function<Records(std::uint64_t seed)>& recordsOf, std::uint64_t firstSeed,
                  int count, const QString& stem) {
    std::vector<std::uint64_t> seeds(count);
    std::iota(seeds.begin(), seeds.end(), firstSeed);
    const auto pages = QtConcurrent::blockingMapped<std::vector<Records>>(seeds, recordsOf);
    std::set<QString> suffixes;
    for (const Records& records : pages) {
        suffixes.insert(records.keyBegin(), records.keyEnd());
    }
    for (const QString& suffix : suffixes) {
        QSaveFile file(stem + suffix);
        if (file.open(QIODevice::WriteOnly)) {
            for (const Records& records : pages) {
                file.write(records[suffix]);
            }
        }
        if (!file.commit()) {
            throw std::runtime_error((file.fileName() + ": " + file.errorString()).toStdString());
        }
    }
}

} // namespace sudokucam::train
