#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <cstdint>
#include <functional>

// Writes the shards of training examples for the convolutional networks.
namespace sudokucam::train {

void append(QByteArray& bytes, const auto& record) {
    bytes.append(reinterpret_cast<const char*>(&record), sizeof record);
}

/// The bytes of one page's examples, by the suffix of the file that they go to.
using Records = QMap<QString, QByteArray>;

/// Writes the records of `count` pages to the files whose path begins with `stem`. It uses every core.
void writeRecords(const std::function<Records(std::uint64_t seed)>& recordsOf, std::uint64_t firstSeed,
                  int count, const QString& stem);

} // namespace sudokucam::train
