#pragma once

#include "mesh/mesh_fit.h"
#include "synth/draws.h"
#include "synth/scene.h"

#include <QDir>

#include <functional>

// What the examples of all the convolutional networks share.
namespace sudokucam::train {

/// Slightly off, as a found mesh is.
mesh::Mesh roughMesh(const synth::Scene& scene, bool isFlat, synth::Draws& draws);

void append(QByteArray& bytes, const auto& record) {
    bytes.append(reinterpret_cast<const char*>(&record), sizeof record);
}

/// By the suffix of their file.
using Records = QMap<QString, QByteArray>;

/// Writes the records of `count` pages to the files whose path begins with `stem`. It uses every core.
void writeRecords(const std::function<Records(std::uint64_t seed)>& recordsOf, std::uint64_t firstSeed,
                  int count, const QString& stem);

} // namespace sudokucam::train
