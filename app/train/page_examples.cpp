#include "train/page_examples.h"

#include "digits/cell_ink.h"
#include "digits/fine_print.h"
#include "mesh/mesh_fit.h"
#include "mesh/rectify.h"
#include "page/front_view.h"
#include "train/written_pages.h"

namespace sudokucam::train {
namespace {

/// The true mesh with random errors, like those of a detected mesh.
mesh::Mesh noisyMesh(const synth::Scene& scene, bool isFlat, synth::RandomSource& random) {
    mesh::Mesh noisy = synth::Projection(scene.pose).mesh(scene.clues.side());
    const float cell = noisy.cellSize();
    const float error =
        isFlat ? 0 : cell * random.skewedUpTo(scene.style.layout.cages().empty() ? 0.05F : 0.03F);
    const cv::Point2f shift = random.pointWithin((0.02F + random.skewedUpTo(0.05F)) * cell);
    for (cv::Point2f& crossing : noisy.crossings()) {
        crossing += shift + random.pointWithin(error);
    }
    // A border that is thick, or cut off by the picture's edge, displaces its fitted line.
    for (const mesh::Axis axis : mesh::kAxes) {
        for (const int line : {0, noisy.cells()}) {
            const float displacement = random.chance(0.2F) ? random.within(0.12F) : 0;
            for (int place = 0; place < noisy.lines(); ++place) {
                const auto at = [&](int across) -> cv::Point2f& {
                    return axis == mesh::Axis::x ? noisy.at(place, across) : noisy.at(across, place);
                };
                at(line) += (at(line) - at(line == 0 ? 1 : line - 1)) * displacement;
            }
        }
    }
    return noisy;
}

void appendPixels(QByteArray& bytes, const cv::Mat& pixels) {
    bytes.append(pixels.ptr<char>(), pixels.dataend - pixels.datastart);
}

/// Each record is the sum, or 0 for none, and then the pixels.
QByteArray sumsOf(const puzzle::Layout& layout, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh,
                  synth::RandomSource& random) {
    puzzle::PerCell<std::int8_t> sums(layout.side());
    for (const puzzle::Cage& cage : layout.cages()) {
        sums[cage.cells.front()] = static_cast<std::int8_t>(cage.sum);
    }
    const mesh::Mesh turned = page::upright(mesh, digits::kAllTurns[1 + random.below(7)]);
    QByteArray bytes;
    for (const puzzle::Cell cell : layout.cells()) {
        const cv::Point place(cell.column(), cell.row());
        if (sums[cell] > 0 || random.chance(0.15F)) {
            append(bytes, sums[cell]);
            appendPixels(bytes, digits::closeUpOfSum(pyramid, mesh, place));
        } else if (random.chance(0.07F)) {
            append(bytes, std::int8_t{0});
            appendPixels(bytes, digits::closeUpOfSum(pyramid, turned, place));
        }
    }
    return bytes;
}

/// Each record is a byte for each digit, 1 if it is noted, and then the pixels.
QByteArray notesOf(const LabelledPage& page, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh) {
    QByteArray bytes;
    for (const puzzle::Cell cell : page.labels.cells()) {
        if (page.labels[cell].kind == static_cast<std::int8_t>(page::Kind::notes)) {
            for (int digit = 1; digit <= digits::kDigitCount; ++digit) {
                append(bytes, page.notes[cell].has(puzzle::Digit(digit)));
            }
            appendPixels(bytes, digits::closeUpOfNotes(pyramid, mesh, {cell.column(), cell.row()}));
        }
    }
    return bytes;
}

Records recordsOf(const LabelledPage& page, std::uint64_t seed) {
    constexpr int kShift = 1; // pixels by which the fit may move the page either way
    synth::RandomSource random(seed ^ 1U);
    const cv::Mat3b picture = synth::photograph(page.scene);
    const mesh::Mesh mesh = noisyMesh(page.scene, page.isDigital && random.chance(0.7F), random);
    Records records;
    QByteArray& bytes = records[QString(".side%1").arg(page.labels.side())];
    append(bytes, std::array{page.isScreen, page.marksDiagonals, page.marksWindows});
    for (const CellLabel& label : page.labels) {
        append(bytes, label);
    }
    appendPixels(
        bytes, mesh::rectifySmoothly(picture, mesh, {digits::kCellPixels, digits::kCellPixels / 2 + kShift}));

    const mesh::Pyramid pyramid(picture);
    records[".notes"] = notesOf(page, pyramid, mesh);
    if (!page.scene.style.layout.cages().empty()) {
        records[".sums"] = sumsOf(page.scene.style.layout, pyramid, mesh, random);
    }
    return records;
}

} // namespace

Records pageExample(std::uint64_t seed, const Materials& materials) {
    return recordsOf(drawPage(seed, materials), seed);
}

Records screenExample(std::uint64_t seed, const Materials& materials) {
    const LabelledPage page = drawPage(seed, materials);
    return page.isScreen ? recordsOf(page, seed) : Records();
}

Records writtenExample(std::uint64_t seed, const Materials& materials) {
    const LabelledPage page = drawWrittenPage(seed, materials);
    synth::RandomSource random(seed ^ 1U);
    const mesh::Pyramid pyramid(synth::photograph(page.scene));
    const mesh::Mesh mesh = noisyMesh(page.scene, false, random);
    QByteArray bytes;
    for (const puzzle::Cell cell : page.labels.cells()) {
        append(bytes, page.labels[cell].symbol);
        appendPixels(bytes, digits::closeUpOfEntry(pyramid, mesh, {cell.column(), cell.row()}));
    }
    return {{".entries", bytes}};
}

} // namespace sudokucam::train
