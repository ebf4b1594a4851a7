#include "train/cell_examples.h"

#include "digits/notes.h"
#include "mesh/ridges.h"
#include "page/mark_features.h"

#include <QSaveFile>
#include <QtConcurrentMap>

#include <numeric>
#include <stdexcept>

namespace sudokucam::train {
namespace {

struct MarkRecord {
    std::int32_t page;
    std::int32_t kind;
    std::int32_t form;
    std::int32_t digit;
    std::int32_t reader;
    std::int32_t isDigital;
    page::MarkFeatures features;
    digits::CellInk pixels;
};

struct NoteRecord {
    std::array<std::uint8_t, digits::kDigitCount> isNoted;
    std::uint8_t isWritten;
    std::array<std::uint8_t, static_cast<std::size_t>(digits::kNotePixels) * digits::kNotePixels> pixels;
};

struct PageRecords {
    QByteArray marks;
    QByteArray notes;
};

void append(QByteArray& bytes, const auto& record) {
    bytes.append(reinterpret_cast<const char*>(&record), sizeof record);
}

/// Slightly off, as a found mesh is.
mesh::LocatedGrid locate(const synth::Scene& scene, const mesh::Pyramid& pyramid, synth::Draws& draws) {
    mesh::LocatedGrid located;
    located.mesh = synth::Projection(scene.pose).mesh();
    const float cell = located.mesh.cellSize();
    const float error = cell * (0.004F + draws.upTo(0.06F));
    const cv::Point2f shift = draws.pointWithin(0.02F * cell);
    for (cv::Point2f& crossing : located.mesh.crossings()) {
        crossing += shift + draws.pointWithin(error);
    }
    // A thick border, or one that the picture cuts off, draws its line aside.
    for (const mesh::Axis axis : mesh::kAxes) {
        for (const int line : {0, mesh::kCells}) {
            const float drawn = draws.chance(0.2F) ? draws.within(0.12F) : 0;
            for (int place = 0; place < mesh::kLines; ++place) {
                const auto at = [&](int across) -> cv::Point2f& {
                    return axis == mesh::Axis::x ? located.mesh.at(place, across)
                                                 : located.mesh.at(across, place);
                };
                at(line) += (at(line) - at(line == 0 ? 1 : line - 1)) * drawn;
            }
        }
    }
    const QColor ground =
        scene.style.tileGap > 0 ? scene.style.highlights[puzzle::Cell()] : scene.style.paper;
    located.linePolarity = scene.style.lineInk.green() > ground.green() ? mesh::Polarity::lightOnDark
                                                                        : mesh::Polarity::darkOnLight;
    located.ruling = mesh::Ruling(mesh::Ridges(pyramid, located.mesh, located.linePolarity));
    return located;
}

PageRecords recordsOf(std::uint64_t seed, const Materials& materials) {
    const LabelledPage drawn = drawPage(seed, materials);
    synth::Draws draws(seed ^ 1U);
    const mesh::Pyramid pyramid(synth::photograph(drawn.scene));
    const mesh::LocatedGrid located = locate(drawn.scene, pyramid, draws);
    const page::FrontView view = page::viewFromFront(pyramid, located);
    const page::PageInk marks = page::findMarks(view);
    const auto reader =
        draws.chance(0.7F) ? digits::Reader::automatic : static_cast<digits::Reader>(draws.below(4));
    const std::vector<page::MarkFeatures> features = page::describeMarks(view, marks, reader);

    PageRecords records;
    for (std::size_t index = 0; index < features.size(); ++index) {
        const puzzle::Cell cell = marks.marks[index].cell;
        const CellLabel& label = drawn.labels[cell];
        MarkRecord mark{static_cast<std::int32_t>(seed),
                        static_cast<std::int32_t>(label.kind),
                        static_cast<std::int32_t>(label.form),
                        label.digit.value(),
                        static_cast<std::int32_t>(reader),
                        static_cast<std::int32_t>(drawn.isDigital),
                        features[index],
                        {}};
        std::copy_n(digits::evenedOut(view.front(page::cellPixels(cell))).data, mark.pixels.size(),
                    mark.pixels.begin());
        append(records.marks, mark);
        if (!label.notes.isEmpty()) {
            NoteRecord note{};
            for (const puzzle::Digit digit : label.notes.digits()) {
                note.isNoted[digit.value() - 1] = 1;
            }
            note.isWritten = drawn.scene.style.highlights[cell].isValid() ? 0 : 1;
            std::copy_n(digits::closeUp(pyramid, located.mesh.cellCorners(cell.row(), cell.column())).data,
                        note.pixels.size(), note.pixels.begin());
            append(records.notes, note);
        }
    }
    return records;
}

} // namespace

void writeCellExamples(const Materials& materials, std::uint64_t firstSeed, int count, const QDir& folder,
                       const QString& name) {
    std::vector<std::uint64_t> seeds(count);
    std::iota(seeds.begin(), seeds.end(), firstSeed);
    const auto pages = QtConcurrent::blockingMapped<std::vector<PageRecords>>(
        seeds, [&](std::uint64_t seed) { return recordsOf(seed, materials); });
    for (const auto& [suffix, part] :
         {std::pair(".marks", &PageRecords::marks), std::pair(".notes", &PageRecords::notes)}) {
        QSaveFile file(folder.filePath(name + suffix));
        if (file.open(QIODevice::WriteOnly)) {
            for (const PageRecords& records : pages) {
                file.write(records.*part);
            }
        }
        if (!file.commit()) {
            throw std::runtime_error((file.fileName() + ": " + file.errorString()).toStdString());
        }
    }
}

} // namespace sudokucam::train
