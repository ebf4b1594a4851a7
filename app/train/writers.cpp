#include "train/writers.h"

#include "mesh/opencv_geometry.h"

#include <QFile>
#include <QImage>

#include <map>
#include <stdexcept>

namespace sudokucam::train {
namespace {

constexpr int kTilePixels = 48;
constexpr int kWritersPerUnseen = 8;

void addSample(synth::Writer& writer, int digit, const QPainterPath& line) {
    const QRectF bounds = line.boundingRect();
    if (digit > 0 && bounds.height() > 0.6 * bounds.width()) {
        const double scale = 1 / bounds.height();
        writer.at(digit - 1).push_back(QTransform::fromScale(scale, scale)
                                           .translate(-bounds.center().x(), -bounds.center().y())
                                           .map(line));
    }
}

/// Traces a tight contour round the dark core of each stroke, so that it can be redrawn with any pen. Specks
/// and ruled lines are left out.
QPainterPath traceTile(const cv::Mat1b& tile) {
    cv::Mat1b ink;
    cv::resize(255 - tile, ink, {}, 2, 2, cv::INTER_CUBIC);
    cv::Mat1b nearby;
    cv::dilate(ink, nearby, cv::Mat1b::ones(5, 5));
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours((ink > 0.68 * nearby) & (ink > 0.25 * cv::norm(ink, cv::NORM_INF) + 10), contours,
                     cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    const cv::Rect middle(ink.cols / 8, ink.rows / 8, 3 * ink.cols / 4, 3 * ink.rows / 4);
    QPainterPath line;
    for (std::vector<cv::Point>& contour : contours) {
        const cv::Rect bounds = cv::boundingRect(contour);
        if (std::max(bounds.width, bounds.height) > ink.cols / 12 && !(bounds & middle).empty()) {
            cv::approxPolyDP(contour, contour, 1, true);
            QPolygonF polygon;
            for (const cv::Point point : contour) {
                polygon << QPointF(point.x, point.y);
            }
            line.addPolygon(polygon);
            line.closeSubpath();
        }
    }
    return line;
}

/// Reads one writer's sheet, which has a row of tiles for each digit from 0.
synth::Writer readSheet(const QString& path) {
    QImage image = QImage(path).convertToFormat(QImage::Format_Grayscale8);
    if (image.height() != kTilePixels * (puzzle::kClassicSide + 1)) {
        throw std::runtime_error(path.toStdString() + ": this is no sheet of ten rows of 48-pixel tiles");
    }
    const cv::Mat1b sheet(image.height(), image.width(), image.bits(), image.bytesPerLine());
    synth::Writer writer;
    for (int digit = 1; digit <= puzzle::kClassicSide; ++digit) {
        for (int x = 0; x + kTilePixels <= sheet.cols; x += kTilePixels) {
            addSample(writer, digit,
                      traceTile(sheet(cv::Rect(x, digit * kTilePixels, kTilePixels, kTilePixels))));
        }
    }
    return writer;
}

/// Points are `x,y`, and `|` lifts the pen.
QPainterPath traceStrokes(const QByteArray& strokes) {
    QPainterPath line;
    for (const QByteArray& stroke : strokes.split('|')) {
        QPolygonF points;
        for (const QByteArray& point : stroke.simplified().split(' ')) {
            const QList<QByteArray> parts = point.split(',');
            points << QPointF(parts.front().toDouble(), parts.back().toDouble());
        }
        line.addPolygon(points);
    }
    return line;
}

/// Each line of the file holds a digit, a writer and the strokes, separated by tabs.
std::map<QByteArray, synth::Writer> readPenDigits(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error((path + ": " + file.errorString()).toStdString());
    }
    std::map<QByteArray, synth::Writer> writers;
    while (!file.atEnd()) {
        const QList<QByteArray> fields = file.readLine().split('\t');
        addSample(writers[fields.value(1)], fields.front().toInt(), traceStrokes(fields.back()));
    }
    return writers;
}

} // namespace

std::vector<synth::Writer> loadWriters(const QDir& folder, synth::FontSet set) {
    std::vector<synth::Writer> writers;
    int count = 0;
    const auto add = [&](const synth::Writer& writer, int copies) {
        const bool isUnseen = ++count % kWritersPerUnseen == 0;
        const bool hasEveryDigit =
            std::ranges::none_of(writer, [](const auto& samples) { return samples.empty(); });
        if (hasEveryDigit && isUnseen == (set == synth::FontSet::unseen)) {
            writers.insert(writers.end(), copies, writer);
        }
    };
    const QFileInfoList sheets =
        QDir(folder.filePath("numbers")).entryInfoList({"writer-*.png"}, QDir::Files, QDir::Name);
    if (sheets.isEmpty()) {
        throw std::runtime_error(folder.filePath("numbers").toStdString() + ": there is no writer-NN.png");
    }
    // The paper set has half as many writers as the tablet set, so each is added twice to balance them.
    for (const QFileInfo& sheet : sheets) {
        add(readSheet(sheet.filePath()), 2);
    }
    for (const auto& [name, writer] : readPenDigits(folder.filePath("pendigits.txt"))) {
        add(writer, 1);
    }
    return writers;
}

} // namespace sudokucam::train
