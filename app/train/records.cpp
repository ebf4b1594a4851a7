#include "train/records.h"

#include <QSaveFile>
#include <QtConcurrentMap>

#include <numeric>
#include <set>
#include <stdexcept>
#include <vector>

namespace sudokucam::train {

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
