#include "digits/readers.h"
#include "digits/vectors.h"
#include "digits/zones.h"
#include "fit_network.h"
#include "fit_templates.h"
#include "foreign_typefaces.h"
#include "model_inputs.h"
#include "model_writing.h"
#include "page_examples.h"
#include "specimens.h"
#include "store/file_access.h"
#include "writers.h"

#include <QDir>
#include <QGuiApplication>

#include <iomanip>
#include <iostream>
#include <opencv2/imgcodecs.hpp>

namespace sudokucam::train {
namespace {

constexpr int kTrainingPages = 5000;
constexpr int kCalibrationPages = 400;
constexpr int kPagesInAShard = 500;
constexpr std::uint64_t kFirstPageSeed = 10'000;
constexpr int kZoneTemplates = 80;   // a digit
constexpr int kShapeTemplates = 384; // a digit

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
    const std::array readers{std::pair{"zones", digits::Reader::zones},
                             std::pair{"network", digits::Reader::network},
                             std::pair{"shapes", digits::Reader::shapes}};
    for (const auto& [name, reader] : readers) {
        int right = 0;
        for (const Specimen& specimen : specimens) {
            right +=
                static_cast<int>(digits::likeliestDigit(digits::read(specimen.glyph, reader, models).costs) ==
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

ModelInputs inputsToRecord(const QDir& recorded) {
    return modelInputsOf(cv::imread(recorded.filePath("photo.jpg").toStdString()));
}

/// Saves the networks' test inputs beside the pages, only on the first run, so that they match the code that
/// rendered those pages. fit.py copies them to the tests.
void recordNetworkInputs(const QDir& recorded, const QDir& folder) {
    if (!folder.exists("front.png")) {
        const ModelInputs inputs = inputsToRecord(recorded);
        cv::imwrite(folder.filePath("close_ups.png").toStdString(), inputs.closeUps);
        cv::imwrite(folder.filePath("front.png").toStdString(), inputs.front);
    }
}

struct PageSet {
    const char* name;
    synth::FontSet fonts;
    Records (*exampleOf)(std::uint64_t, const Materials&);
    int firstShard; ///< Index among the shards of all sets, which keeps the sets' seeds apart.
    int shards;
    const char* lastSuffix = ".sums"; ///< Of the file that is written last, and so marks a complete shard.
};

// A whole page is one example of telling an app's entries from its clues, so the context network needs more
// screens.
constexpr std::array kPageSets{
    PageSet{"training", synth::FontSet::training, pageExample, 0, 80},
    PageSet{"unseen", synth::FontSet::unseen, pageExample, 1000, 4},
    PageSet{"written", synth::FontSet::training, writtenExample, 3000, 24, ".entries"},
    PageSet{"unseen-written", synth::FontSet::unseen, writtenExample, 4000, 1, ".entries"},
    PageSet{"screens", synth::FontSet::training, screenExample, 2000, 120}};

/// Existing shards are kept, so that an interrupted run resumes.
void renderPages(const QDir& handwriting, const QDir& folder, const PageSet& set) {
    const Materials materials{synth::loadTypefaces(set.fonts), synth::loadScripts(set.fonts),
                              foreignTypefaces(), loadWriters(handwriting, set.fonts)};
    for (int shard = 0; shard < set.shards; ++shard) {
        const QString stem = folder.filePath(QString("%1-%2").arg(set.name).arg(shard, 3, 10, QChar('0')));
        if (!QFile::exists(stem + set.lastSuffix)) {
            std::cout << stem.toStdString() << std::endl;
            writeRecords([&](std::uint64_t seed) { return set.exampleOf(seed, materials); },
                         kFirstPageSeed + static_cast<std::uint64_t>(set.firstShard + shard) * kPagesInAShard,
                         kPagesInAShard, stem);
        }
    }
}

void fitReaders(const QDir& folder, const QDir& recorded) {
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
        store::writeWholeFile(folder.filePath(name), QByteArray::fromStdString(encode(model)));
    };
    save("zones.bin", models.zones);
    save("shapes.bin", models.shapes);
    save("network.bin", models.network);
    cv::FileStorage(recorded.filePath("glyphs.yml").toStdString(), cv::FileStorage::WRITE)
        .write("glyphs", inputsToRecord(recorded).glyphs);
}

} // namespace
} // namespace sudokucam::train

int main(int argc, char** argv) {
    const QStringList arguments(argv + 1, argv + argc);
    const bool isReaders = arguments.size() == 3 && arguments[0] == "readers";
    if (!isReaders && (arguments.size() != 4 || arguments[0] != "pages")) {
        std::cerr << "Usage: sudokucam-train readers RECORDED MODELS\n"
                     "       sudokucam-train pages RECORDED HANDWRITING OUT\n"
                     "The first fits the readers of print. The second renders pages for the networks, 500 to "
                     "a shard.\n";
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    cv::setNumThreads(1);
    try {
        namespace train = sudokucam::train;
        const QDir recorded = train::existingFolder(arguments[1]);
        if (isReaders) {
            train::fitReaders(train::existingFolder(arguments[2]), recorded);
        } else {
            const QDir handwriting = train::existingFolder(arguments[2]);
            const QDir folder = train::existingFolder(arguments[3]);
            train::recordNetworkInputs(recorded, folder);
            for (const train::PageSet& set : train::kPageSets) {
                train::renderPages(handwriting, folder, set);
            }
        }
    } catch (const std::exception& error) {
        std::cerr << "sudokucam-train: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
