#include "cell_examples.h"
#include "digits/model_file.h"
#include "digits/readers.h"
#include "digits/vectors.h"
#include "digits/zones.h"
#include "fit_network.h"
#include "fit_templates.h"
#include "specimens.h"
#include "store/file_access.h"
#include "variant_examples.h"
#include "writers.h"

#include <QDir>
#include <QGuiApplication>

#include <iomanip>
#include <iostream>

namespace sudokucam::train {
namespace {

constexpr int kTrainingPages = 5000;
constexpr int kCalibrationPages = 400;
constexpr int kCellPages = 36'000;
constexpr int kSpottedPages = 7200;
constexpr int kVariantPages = 13'500;
constexpr int kPagesPerUnseen = 24;
constexpr std::uint64_t kFirstCellSeed = 10'000;
constexpr int kZoneTemplates = 80;   // a digit
constexpr int kShapeTemplates = 256; // a digit

using Specimens = std::vector<Specimen>;

template <typename Describe>
Examples examplesOf(const Specimens& specimens, Describe describe) {
    Examples examples;
    for (const Specimen& specimen : specimens) {
        examples.add(describe(specimen.glyph.patch), specimen.digit.value() - 1);
    }
    return examples;
}

void reportStep(int step, double loss) {
    if (step % 10 == 0) {
        std::cout << "  step " << step << ", loss " << loss << std::endl;
    }
}

digits::Models fitModels(const Specimens& training, const Specimens& calibration) {
    digits::Models models;
    std::cout << "Zones" << std::endl;
    models.zones = train::fitTemplates(examplesOf(training, digits::zoneFeatures),
                                       examplesOf(calibration, digits::zoneFeatures), kZoneTemplates);
    std::cout << "Shapes" << std::endl;
    models.shapes = train::fitShapeModel(examplesOf(training, digits::shapeFeatures),
                                         examplesOf(calibration, digits::shapeFeatures), kShapeTemplates);
    std::cout << "Network" << std::endl;
    const auto pixels = digits::standardised<digits::kPatchSize>;
    models.network =
        train::fitNetwork(examplesOf(training, pixels), examplesOf(calibration, pixels), {}, reportStep);
    return models;
}

void reportAccuracy(const digits::Models& models, const Specimens& specimens) {
    const std::array readers{
        std::pair{"zones", &digits::readZones}, std::pair{"network", &digits::readNetwork},
        std::pair{"shapes", &digits::readShapes}, std::pair{"auto", &digits::readZonesThenNetwork}};
    for (const auto& [name, read] : readers) {
        int right = 0;
        for (const Specimen& specimen : specimens) {
            right += static_cast<int>(digits::likeliestDigit(read(specimen.glyph, models).costs) ==
                                      specimen.digit.value());
        }
        std::cout << "  " << name << ": " << std::setprecision(4)
                  << 100. * right / static_cast<double>(specimens.size()) << "%\n";
    }
}

QDir existingFolder(const QString& path) {
    if (!QDir(path).exists()) {
        throw std::runtime_error(path.toStdString() + ": there is no such folder");
    }
    return {path};
}

void renderExamples(Records (*examplesOf)(std::uint64_t, const Materials&), int pages,
                    const QDir& handwriting, const QDir& folder) {
    std::cout << "Rendering " << pages << " pages" << std::endl;
    for (const synth::FontSet set : {synth::FontSet::unseen, synth::FontSet::training}) {
        const Materials materials{synth::loadTypefaces(set), synth::loadScripts(set),
                                  loadWriters(handwriting, set)};
        const bool isUnseen = set == synth::FontSet::unseen;
        writeRecords([&](std::uint64_t seed) { return examplesOf(seed, materials); },
                     kFirstCellSeed + (isUnseen ? pages : 0), isUnseen ? pages / kPagesPerUnseen : pages,
                     folder.filePath(isUnseen ? "unseen" : "training"));
    }
}

void fitReaders(const QDir& folder) {
    const std::vector<synth::Typeface> typefaces = synth::loadTypefaces(synth::FontSet::training);
    std::cout << "Rendering " << kTrainingPages << " pages in " << typefaces.size() << " typefaces"
              << std::endl;
    const Specimens training = collectSpecimens(typefaces, 0, kTrainingPages);
    // Confidence must hold for a typeface that the models have never seen.
    const Specimens calibration =
        collectSpecimens(synth::loadTypefaces(synth::FontSet::unseen), kTrainingPages, kCalibrationPages);
    digits::Models models = fitModels(training, calibration);
    std::cout << "Fitted to " << training.size() << " digits. Right of " << calibration.size()
              << " in unseen typefaces:\n";
    reportAccuracy(models, calibration);
    const auto save = [&](const char* name, const auto& model) {
        store::writeWholeFile(folder.filePath(name), QByteArray::fromStdString(digits::encode(model)));
    };
    save("zones.bin", models.zones);
    save("shapes.bin", models.shapes);
    save("network.bin", models.network);
}

} // namespace
} // namespace sudokucam::train

int main(int argc, char** argv) {
    const QStringList arguments(argv + 1, argv + argc);
    const bool isReaders = arguments.size() == 2 && arguments[0] == "readers";
    if (!isReaders && (arguments.size() != 3 || (arguments[0] != "cells" && arguments[0] != "variants"))) {
        std::cerr
            << "Usage: sudokucam-train readers MODELS         fit the readers of print\n"
               "       sudokucam-train cells HANDWRITING OUT  render examples for the cell model\n"
               "       sudokucam-train variants HANDWRITING OUT  the same for symbols, sums and borders\n";
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    cv::setNumThreads(1);
    try {
        namespace train = sudokucam::train;
        if (isReaders) {
            train::fitReaders(train::existingFolder(arguments[1]));
        } else {
            const QDir handwriting = train::existingFolder(arguments[1]);
            const QDir folder = train::existingFolder(arguments[2]);
            if (arguments[0] == "cells") {
                train::renderExamples(train::cellExamples, train::kCellPages, handwriting, folder);
                train::renderExamples(train::spottedExamples, train::kSpottedPages, handwriting, folder);
            } else {
                train::renderExamples(train::variantExamples, train::kVariantPages, handwriting, folder);
            }
        }
    } catch (const std::exception& error) {
        std::cerr << "sudokucam-train: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
