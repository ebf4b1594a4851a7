#include "overlay/ink/typography.h"

#include "mesh/statistics.h"
#include "overlay/digit_shapes.h"

#include <QImage>
#include <QPainter>
#include <opencv2/imgproc.hpp>

namespace sudokucam::overlay {

namespace {

using digits::kCellPixels;

struct Typeface {
    const char* family;
    QFont::Weight weight;
};

constexpr std::array<Typeface, 12> kTypefaces{{{"Liberation Sans", QFont::Normal},
                                               {"Liberation Sans", QFont::Bold},
                                               {"Open Sans", QFont::Light},
                                               {"Open Sans", QFont::Normal},
                                               {"Open Sans", QFont::DemiBold},
                                               {"Open Sans", QFont::Bold},
                                               {"DejaVu Sans", QFont::Normal},
                                               {"DejaVu Sans", QFont::Bold},
                                               {"DejaVu Serif", QFont::Normal},
                                               {"DejaVu Serif", QFont::Bold},
                                               {"Liberation Serif", QFont::Normal},
                                               {"Liberation Serif", QFont::Bold}}};
constexpr std::array kSlants{0.F, 0.21F};
constexpr std::array kBlurs{0.F, 0.025F, 0.04F, 0.06F, 0.09F, 0.13F}; // digit heights
/// Multiplies the misfit of serif and of slanted type. Blur hides both features, and most puzzles have
/// neither.
constexpr double kRareStylePenalty = 1.12;

constexpr float kShortestPrint = 0.4F;   // cells
constexpr float kTallestPrint = 0.76F;   // cells
constexpr float kFurthestOffset = 0.08F; // cells
constexpr float kMostStretch = 1.25F;
constexpr float kMostBlur = 0.055F; // digit heights

QPainterPath outlineIn(int typeface, const QString& text) {
    QFont font(QStringList{kTypefaces[typeface].family});
    font.setWeight(kTypefaces[typeface].weight);
    return outlineOf(text, font);
}

cv::Mat1b filled(const QPainterPath& path, cv::Size size) {
    QImage image(size.width, size.height, QImage::Format_Alpha8);
    image.fill(0);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(image.rect()).center());
    painter.fillPath(path, Qt::black);
    painter.end();
    return cv::Mat1b(size.height, size.width, image.bits(), image.bytesPerLine()).clone();
}

/// The nine digits in one typeface, slant and blur, as the scanner sees them.
struct Specimen {
    Typography typography;
    std::array<digits::Glyph, digits::kDigitCount> glyphs{};
};

digits::Glyph asScanned(const cv::Mat1b& cell, float blur) {
    constexpr float kScannerBlur = 0.6F; // pixels, from rectifying and smoothing
    digits::CellInk ink{};
    cv::GaussianBlur(cell, cv::Mat1b(cell.rows, cell.cols, ink.data()), {}, std::hypot(blur, kScannerBlur));
    return digits::findGlyph(ink).value_or(digits::Glyph());
}

void addSpecimens(int typeface, std::vector<Specimen>& specimens) {
    const float pixels = Typography().height * kCellPixels;
    const std::size_t first = specimens.size();
    specimens.resize(first + kSlants.size() * kBlurs.size());
    for (int digit = 0; digit < digits::kDigitCount; ++digit) {
        const QPainterPath outline = outlineIn(typeface, QString::number(digit + 1));
        std::size_t next = first;
        for (const float slant : kSlants) {
            const cv::Mat1b cell = filled(QTransform::fromScale(pixels, pixels).shear(-slant, 0).map(outline),
                                          {kCellPixels, kCellPixels});
            for (const float blur : kBlurs) {
                Specimen& specimen = specimens[next++];
                specimen.typography = {.typeface = typeface, .slant = slant, .offset = {}, .blur = blur};
                specimen.glyphs[digit] = asScanned(cell, blur * pixels);
            }
        }
    }
}

const std::vector<Specimen>& allSpecimens() {
    static const std::vector<Specimen> specimens = [] {
        std::vector<Specimen> made;
        for (int typeface = 0; typeface < std::ssize(kTypefaces); ++typeface) {
            addSpecimens(typeface, made);
        }
        return made;
    }();
    return specimens;
}

/// Picks the blur by edge sharpness alone. In a comparison of pixels, blur could be mistaken for another
/// shape.
const Specimen& closestInSharpness(std::span<const Specimen> blurs, const scan::PrintSample& sample) {
    return *std::ranges::min_element(blurs, {}, [&](const Specimen& specimen) {
        float excess = 0;
        for (const scan::PrintSample::Clue& clue : sample.clues) {
            excess += clue.glyph.sharpness - specimen.glyphs[clue.number - 1].sharpness;
        }
        return std::abs(excess);
    });
}

double misfit(const Specimen& specimen, const scan::PrintSample& sample) {
    double sum = 0;
    for (const scan::PrintSample::Clue& clue : sample.clues) {
        sum += cv::norm(clue.glyph.patch, specimen.glyphs[clue.number - 1].patch, cv::NORM_L2SQR);
    }
    return sum * (isSerifTypeface(specimen.typography.typeface) ? kRareStylePenalty : 1) *
           (specimen.typography.slant > 0 ? kRareStylePenalty : 1);
}

} // namespace

bool isSerifTypeface(int typeface) {
    return std::string_view(kTypefaces[typeface].family).ends_with("Serif");
}

bool isBoldTypeface(int typeface) {
    return kTypefaces[typeface].weight >= QFont::DemiBold;
}

Typography matchPrint(const scan::PrintSample& sample) {
    if (sample.clues.empty()) {
        return {};
    }
    std::vector<const Specimen*> candidates;
    for (std::size_t first = 0; first < allSpecimens().size(); first += kBlurs.size()) {
        candidates.push_back(
            &closestInSharpness(std::span(allSpecimens()).subspan(first, kBlurs.size()), sample));
    }
    const Specimen& best = **std::ranges::min_element(
        candidates, {}, [&](const Specimen* specimen) { return misfit(*specimen, sample); });

    // Patches are normalised to their windows, so size and offset come from comparing the windows.
    const auto typical = [&](const auto& compare) {
        std::vector<float> values;
        std::ranges::transform(sample.clues, std::back_inserter(values),
                               [&](const scan::PrintSample::Clue& clue) {
                                   return compare(clue.glyph.window, best.glyphs[clue.number - 1].window);
                               });
        return mesh::median(values);
    };
    using Window = const cv::Rect2f&;
    const float taller = typical([](Window seen, Window rendered) { return seen.height / rendered.height; });
    const float wider = typical([](Window seen, Window rendered) { return seen.width / rendered.width; });
    const float across = typical(
        [](Window seen, Window rendered) { return seen.x - rendered.x + (seen.width - rendered.width) / 2; });
    const float down = typical([](Window seen, Window rendered) {
        return seen.y - rendered.y + (seen.height - rendered.height) / 2;
    });

    Typography typography = best.typography;
    typography.height = std::clamp(typography.height * taller, kShortestPrint, kTallestPrint);
    typography.stretch = std::clamp(wider / taller, 1 / kMostStretch, kMostStretch);
    typography.offset = {std::clamp(across, -kFurthestOffset, kFurthestOffset),
                         std::clamp(down, -kFurthestOffset, kFurthestOffset)};
    typography.blur = std::min(typography.blur, kMostBlur);
    return typography;
}

cv::Mat1b renderMask(const QString& text, int typeface, int pixels, float blur) {
    const QPainterPath path = QTransform::fromScale(pixels, pixels).map(outlineIn(typeface, text));
    const int margin = 2 * cvCeil(2 * blur + 1);
    cv::Mat1b ink =
        filled(path, {cvCeil(path.boundingRect().width()) + margin, cvCeil(1.04 * pixels) + margin});
    if (blur > 0) {
        cv::GaussianBlur(ink, ink, {}, blur);
        cv::normalize(ink, ink, 255, 0, cv::NORM_INF); // a thin stroke must not fade away
    }
    return ink;
}

} // namespace sudokucam::overlay
