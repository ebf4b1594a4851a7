#include "digits/model_file.h"
#include "digits/readers.h"
#include "digits/vectors.h"
#include "digits/zones.h"
#include "fit_network.h"
#include "fit_sorting.h"
#include "fit_templates.h"
#include "specimens.h"
#include "store/file_access.h"

#include <QDir>
#include <QGuiApplication>

#include <iomanip>
#include <iostream>

namespace sudokucam::train {
namespace {

constexpr int kTrainingPages = 5000;
constexpr int kCalibrationPages = 400;
constexpr int kFilledPages = 10'000;
constexpr std::uint64_t kFirstFilledSeed = 10'000;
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

void trainInto(const QDir& folder) {
    if (!folder.exists()) {
        throw std::runtime_error(folder.path().toStdString() + ": there is no such folder");
    }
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
    std::cout << "Print and handwriting" << std::endl;
    const std::vector<FilledPage> unseen =
        collectFilledPages(synth::FontSet::unseen, kFirstFilledSeed + kFilledPages, kCalibrationPages);
    fitSorting(collectFilledPages(synth::FontSet::training, kFirstFilledSeed, kFilledPages), unseen, models);
    std::cout << "  sorted rightly: " << 100 * sortingAccuracy(unseen, models) << "%\n";
    const auto save = [&](const char* name, const auto& model) {
        store::writeWholeFile(folder.filePath(name), QByteArray::fromStdString(digits::encode(model)));
    };
    save("strokes.bin", models.strokes);
    save("sorter.bin", models.sorter);
    save("zones.bin", models.zones);
    save("shapes.bin", models.shapes);
    save("network.bin", models.network);
}

} // namespace
} // namespace sudokucam::train

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr << "Usage: sudokucam-train FOLDER\nTrains the digit models on rendered fonts and writes "
                     "them there.\n";
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    cv::setNumThreads(1);
    try {
        sudokucam::train::trainInto(QDir(QString::fromLocal8Bit(argv[1])));
    } catch (const std::exception& error) {
        std::cerr << "sudokucam-train: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
