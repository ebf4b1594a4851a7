#include "overlay/overlay.h"

#include "mesh/opencv_geometry.h"
#include "overlay/canvas.h"
#include "overlay/stretch.h"
#include "overlay_fixture.h"

#include <gtest/gtest.h>

#include <set>

namespace sudokucam::overlay {
namespace {

using puzzle::Cell;

TEST_F(Overlay, WithoutLayersIsTheFrame) {
    cv::RNG(1).fill(frame, cv::RNG::UNIFORM, 0, 256);
    frame = frame(cv::Rect(1, 1, 101, 51));
    EXPECT_EQ(render({}), borrowImage(frame, QImage::Format_BGR888).convertToFormat(QImage::Format_RGB32));
}

TEST_F(Overlay, EachLayerDrawsFromJustTheTracesThatItAsksFor) {
    for (const Layer layer : allLayers()) {
        SCOPED_TRACE(layerName(layer).toStdString());
        scan::Result traced = result();
        if (!tracingFor({layer}).cellComponents) {
            traced.finderTrace->cellComponents.clear();
        }
        if (!tracingFor({layer}).hough && !tracingFor({layer}).cellComponents) {
            traced.finderTrace.reset();
        }
        if (!tracingFor({layer}).glyphs) {
            traced.puzzles[0].trace.reset();
        }
        EXPECT_NE(render({layer}), render({}));
        EXPECT_EQ(renderScan(frame, traced, {{layer}}), render({layer}));
    }
}

TEST_F(Overlay, ALayerWithoutItsDataIsLeftOut) {
    finder = {};
    found.trace = scan::ReadingTrace();
    for (const Layer layer : allLayers()) {
        if (tracingFor({layer}) != scan::Tracing()) {
            EXPECT_EQ(render({layer}), render({}));
            EXPECT_EQ(renderScan(frame, {}, {{layer}}), render({}));
        }
    }
}

TEST_F(Overlay, TheGridFollowsTheMeshInTheColourOfTheStatus) {
    found.mesh.at(0, 4).y -= 20;
    const QImage image = render({Layer::grid});
    EXPECT_EQ(colourAt(image, {4, 0}), palette::kGreen);
    EXPECT_NE(colourAt(image, {4, 4.5}), kPaper);
    EXPECT_EQ(colourAt(image, {4.5, 4.5}), kPaper);
    found.status = verdict::Status::uncertain;
    EXPECT_EQ(colourAt(render({Layer::grid}), {4, 0}), palette::kAmber);
}

TEST_F(Overlay, TheGridMarksDoubtfulRepairedAndClashingCells) {
    const QImage unmarked = render({Layer::grid});
    found.cells[Cell(0, 3)].doubtful = true;
    found.cells[Cell(2, 2)].repaired = true;
    found.clash = puzzle::Clash{Cell(4, 4), Cell(4, 7)};
    EXPECT_EQ(cellsTouched(difference(render({Layer::grid}), unmarked)), (std::set{3, 20, 40, 43}));
}

TEST_F(Overlay, OnlyTheMainOneOfSeveralPuzzlesGetsBrackets) {
    EXPECT_EQ(colourAt(render({Layer::grid}), {-0.25F, 0.3F}), kPaper);
    scan::Result several = result();
    several.puzzles.push_back(found);
    several.puzzles.back().mesh = found.mesh.shifted({10, 0});
    const QImage image = renderScan(frame, several, {});
    EXPECT_EQ(colourAt(image, {-0.25F, 0.3F}), palette::kGreen);
    EXPECT_EQ(colourAt(image, {9.75F, 0.3F}), kPaper);
}

TEST_F(Overlay, FlippingMirrorsWhatLiesOnThePageButNoCaption) {
    frame.colRange(0, 100) = cv::Vec3b::all(0);
    const auto flipped = [&](Layer layer) { return renderScan(frame, result(), {{layer}, true}); };
    const auto grey = [](const QImage& image) {
        QImage levels = image.convertToFormat(QImage::Format_Grayscale8);
        return cv::Mat1b(levels.height(), levels.width(), levels.bits(), levels.bytesPerLine()).clone();
    };
    for (const Layer layer :
         {Layer::blackPixels, Layer::cellComponents, Layer::digitBlobs, Layer::solution}) {
        EXPECT_LT(cv::norm(grey(flipped(layer).mirrored(true, false)), grey(render({layer})), cv::NORM_INF),
                  64);
    }
    // The tag's cell moves from x = 725 to x = 554. That is a whole number of pixels, so the text is drawn
    // alike.
    const QRect tag(705, 194, 40, 16);
    EXPECT_LT(cv::norm(grey(flipped(Layer::ocrDigits).copy(tag.translated(554 - 725, 0))),
                       grey(render({Layer::ocrDigits}).copy(tag)), cv::NORM_INF),
              64);
    frame = cv::Vec3b::all(200);
    EXPECT_EQ(flipped(Layer::stageTimings), render({Layer::stageTimings}));
}

TEST_F(Overlay, StaysInsideItsTargetAndScalesWithIt) {
    found.mesh = mesh::Mesh::fromCorners({{{-200, 100}, {850, 100}, {850, 900}, {-200, 900}}});
    QImage view(800, 600, QImage::Format_RGB32);
    view.fill(Qt::black);
    const QImage blank = view.copy();
    QPainter painter(&view);
    paintScan(painter, {100, 50, 640, 360}, frame, result(), {});
    EXPECT_FALSE(painter.hasClipping());
    EXPECT_EQ(cv::boundingRect(difference(view, blank)), cv::Rect(100, 50, 640, 360));
    EXPECT_EQ(view.pixelColor(100 + 850 / 2, 200), palette::kGreen);
}

TEST_F(Overlay, ALargePhotoKeepsItsThinLines) {
    frame = cv::Mat3b(800, 800, cv::Vec3b(255, 255, 255));
    frame.col(400) = cv::Vec3b(0, 0, 0);
    QImage view(100, 100, QImage::Format_RGB32);
    QPainter painter(&view);
    paintScan(painter, view.rect(), frame, {}, {});
    EXPECT_LT(qGray(view.pixel(50, 50)), 240);
}

TEST(Stretch, AgreesWithOpenCvAtAnySize) {
    cv::RNG random(1);
    const auto anySize = [&] { return cv::Size{random.uniform(1, 70), random.uniform(1, 70)}; };
    for (int trial = 0; trial < 200; ++trial) {
        cv::Mat3b picture(anySize());
        random.fill(picture, cv::RNG::UNIFORM, 0, 256);
        const cv::Size size = trial < 20 ? picture.size() : anySize();
        cv::Mat expected;
        cv::resize(picture, expected, size);
        cv::cvtColor(expected, expected, cv::COLOR_BGR2BGRA);
        if (trial % 2 == 1) {
            cv::flip(expected, expected, 1);
        }
        cv::Mat4b stretched = cv::Mat4b::zeros(size);
        stretch(picture, size, trial % 2 == 1, [&](int top, const cv::Mat4b& strip) {
            strip.copyTo(stretched.rowRange(top, top + strip.rows));
        });
        EXPECT_LE(cv::norm(stretched, expected, cv::NORM_INF), trial < 20 ? 0 : 2) << trial;
    }
}

} // namespace
} // namespace sudokucam::overlay
