#include "find/hough.h"
#include "find/line_families.h"
#include "mesh/filters.h"
#include "mesh/rectify.h"

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

namespace sudokucam::mesh {
namespace {

cv::Mat3b noisePicture(cv::Size size) {
    cv::Mat3b picture(size);
    cv::RNG(5).fill(picture, cv::RNG::UNIFORM, 0, 256);
    return picture;
}

TEST(Pyramid, AgreesWithOpenCvAtOddSizes) {
    const cv::Mat3b picture = noisePicture({277, 141});
    const Pyramid pyramid(picture);
    cv::Mat1b green;
    cv::extractChannel(picture, green, 1);
    cv::Mat1b half;
    cv::resize(green(cv::Rect(0, 0, 276, 140)), half, {138, 70}, 0, 0, cv::INTER_AREA);
    EXPECT_EQ(cv::norm(pyramid.level(0), green, cv::NORM_INF), 0);
    EXPECT_LE(cv::norm(pyramid.level(1), half, cv::NORM_INF), 1);
}

TEST(Rectify, CopiesAGridThatAlreadyFacesTheFrontAndIsWhiteBeyondThePicture) {
    const Pyramid pyramid(noisePicture({200, 100}));
    const Mesh mesh = Mesh::fromCorners({{{9.5F, 9.5F}, {117.5F, 9.5F}, {117.5F, 117.5F}, {9.5F, 117.5F}}});
    const cv::Mat1b front = rectify(pyramid, mesh, {12, 0}, Polarity::darkOnLight);
    EXPECT_LE(cv::norm(front.rowRange(0, 90), pyramid.level(0)(cv::Rect(10, 10, 108, 90)), cv::NORM_INF), 1);
    EXPECT_EQ(cv::countNonZero(front.rowRange(91, 108) != 255), 0);
}

TEST(InkMap, FindsALineInLightAndInShadow) {
    cv::Mat3b picture(400, 640, cv::Vec3b::all(220));
    picture.colRange(320, 640) = cv::Vec3b::all(50);
    picture.rowRange(200, 202) *= 0.7;
    find::InkMap map;
    find::mapInk(Pyramid(picture), 640 * 400, Polarity::darkOnLight, map);
    for (const int x : {100, 500}) {
        EXPECT_EQ(map.ink(200, x), 255);
        EXPECT_EQ(map.ink(100, x), 0);
    }
}

TEST(Hough, MeasuresTheRotationOfRuledPaperAtAnyAngle) {
    for (int degrees = -40; degrees <= 40; degrees += 10) {
        cv::Mat3b picture(400, 640, cv::Vec3b::all(220));
        const cv::Point2f along =
            cv::Point2d(std::cos(degrees * CV_PI / 180), std::sin(degrees * CV_PI / 180));
        const cv::Point2f across(-along.y, along.x);
        for (int line = -2; line <= 2; ++line) {
            for (const auto& [run, step] : {std::pair(along, across), std::pair(across, along)}) {
                const cv::Point2f middle = cv::Point2f(320, 200) + step * (50 * line);
                cv::line(picture, middle - run * 120, middle + run * 120, cv::Scalar::all(30), 1,
                         cv::LINE_AA);
            }
        }
        find::InkMap map;
        find::mapInk(Pyramid(picture), 640 * 400, Polarity::darkOnLight, map);
        const auto families =
            find::findLineFamilies(find::houghTransform(find::findLinePoints(map)).lines).value();
        EXPECT_NEAR(families[0].direction().cross(along), 0, 0.02) << degrees;
        EXPECT_EQ(families[0].lines.size(), 5U) << degrees;
        EXPECT_EQ(families[1].lines.size(), 5U) << degrees;
    }
}

TEST(Filters, AgreeWithOpenCvAtAnySize) {
    cv::RNG random(1);
    for (int trial = 0; trial < 60; ++trial) {
        cv::Mat1b picture(1 + trial, random.uniform(1, 90));
        random.fill(picture, cv::RNG::UNIFORM, 0, 256);
        cv::Mat1b expected;
        cv::Mat1b mean;
        mesh::boxMean(picture, mean);
        cv::blur(picture, expected, {mesh::kMeanWindow, mesh::kMeanWindow});
        EXPECT_LE(cv::norm(mean, expected, cv::NORM_INF), 1) << trial;
    }
}

} // namespace
} // namespace sudokucam::mesh
