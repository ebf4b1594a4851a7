#pragma once

#include "mesh/mesh_fit.h"
#include "synth/draws.h"
#include "synth/scene.h"

#include <QDir>

#include <functional>

// Writes the shards of training examples for the convolutional networks.
namespace sudokucam::train {

/// The true mesh with random errors, like those of a detected mesh.
mesh::Mesh roughMesh(const synth::Scene& scene, bool isFlat, synth::Draws& draws);

void append(QByteArray& bytes, const auto& record) {
    bytes.append(reinterpret_cast<const char*>(&record), sizeof record);
}

/// The bytes of one page's examples, by the suffix of the file that they go to.
using Records = QMap<QString, QByteArray>;

/// Writes the records of `count` pages to the files whose path begins with `stem`. It uses every core.
void writeRecords(const std::function<Records(std::uint64_t seed)>& recordsOf, std::uint64_t firstSeed,
                  int count, const QString& stem);

} // namespace sudokucam::train
