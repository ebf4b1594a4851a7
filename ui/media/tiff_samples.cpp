#include "media/tiff_samples.h"

#include "media/image_frame.h"
#include "media/media_file.h"

#include <opencv2/core.hpp>
#include <tiffio.h>

#include <algorithm>
#include <climits>
#include <vector>

namespace sudokucam::media {
namespace {

constexpr int kMostTiffSamples = 5; // CMYK and transparency

/// `Value` must be the type that the format gives the tag.
template <typename Value = std::uint16_t>
Value tiffField(TIFF* tiff, ttag_t tag) {
    Value value{};
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

cv::Size tiffSize(const QString& path, TIFF* tiff, ttag_t widthTag, ttag_t heightTag) {
    const auto side = [&](ttag_t tag) {
        return static_cast<int>(std::min<std::uint32_t>(tiffField<std::uint32_t>(tiff, tag), INT_MAX));
    };
    const cv::Size size(side(widthTag), side(heightTag));
    requireSensibleSize(path, {size.width, size.height});
    return size;
}

/// 0 for a colour model that is left to Qt.
int colourCountOf(std::uint16_t photometric) {
    switch (photometric) {
    case PHOTOMETRIC_MINISWHITE:
    case PHOTOMETRIC_MINISBLACK:
        return 1;
    case PHOTOMETRIC_RGB:
        return 3;
    case PHOTOMETRIC_SEPARATED:
        return 4;
    default:
        return 0;
    }
}

/// One of 8 bits for each sample, or none if the file is damaged. It is read a tile or a row at a time.
std::vector<cv::Mat> readChannels(const QString& path, TIFF* tiff, int sampleCount, int sampleBits) {
    const cv::Size size = tiffSize(path, tiff, TIFFTAG_IMAGEWIDTH, TIFFTAG_IMAGELENGTH);
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const bool isPlanar = tiffField(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    cv::Mat block(isTiled ? tiffSize(path, tiff, TIFFTAG_TILEWIDTH, TIFFTAG_TILELENGTH)
                          : cv::Size(size.width, 1),
                  CV_MAKETYPE(sampleBits == 8 ? CV_8U : CV_16U, isPlanar ? 1 : sampleCount));
    const std::uint64_t blockBytes = isTiled ? TIFFTileSize64(tiff) : TIFFScanlineSize64(tiff);
    if (size.empty() || block.empty() || blockBytes != block.total() * block.elemSize()) {
        return {};
    }
    std::vector<cv::Mat> channels(sampleCount);
    for (int first = 0; first < sampleCount; first += block.channels()) {
        cv::Mat plane(size, CV_8UC(block.channels()));
        for (int y = 0; y < size.height; y += block.rows) {
            for (int x = 0; x < size.width; x += block.cols) {
                if ((isTiled ? TIFFReadTile(tiff, block.data, x, y, 0, first)
                             : TIFFReadScanline(tiff, block.data, y, first)) < 0) {
                    return {};
                }
                const cv::Rect place = cv::Rect({x, y}, block.size()) & cv::Rect({}, size);
                block(cv::Rect({}, place.size()))
                    .convertTo(plane(place), CV_8U, 255. / ((1 << sampleBits) - 1));
            }
        }
        cv::split(plane, &channels[first]);
    }
    return channels;
}

std::vector<cv::Mat> redGreenBlueOf(const std::vector<cv::Mat>& channels, std::uint16_t photometric) {
    const auto light = [&](int colour) -> cv::Mat {
        switch (photometric) {
        case PHOTOMETRIC_MINISWHITE:
            return ~channels[0];
        case PHOTOMETRIC_MINISBLACK:
            return channels[0];
        case PHOTOMETRIC_SEPARATED:
            return (~channels[colour]).mul(~channels[3], 1. / 255);
        default:
            return channels[colour];
        }
    };
    return {light(0), light(1), light(2)};
}

QImage::Format imageFormatOf(TIFF* tiff, std::uint16_t photometric) {
    std::uint16_t extraCount = 0;
    std::uint16_t* extras = nullptr;
    TIFFGetFieldDefaulted(tiff, TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    const int extra = extraCount > 0 ? extras[0] : EXTRASAMPLE_UNSPECIFIED;
    if (extra == EXTRASAMPLE_ASSOCALPHA) {
        // Ink that is premultiplied lies on white already.
        const bool isInk = photometric == PHOTOMETRIC_MINISWHITE || photometric == PHOTOMETRIC_SEPARATED;
        return isInk ? QImage::Format_RGB888 : QImage::Format_RGBA8888_Premultiplied;
    }
    // Beside colours, a sample of no stated meaning may be a further ink or a scanner's infrared.
    const bool isAlpha = extra == EXTRASAMPLE_UNASSALPHA || colourCountOf(photometric) == 1;
    return isAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888;
}

} // namespace

std::optional<cv::Mat3b> decodeTiffSamples(const QString& path) {
    // Read, and unmapped.
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> file(TIFFOpen(store::nativePath(path).c_str(), "rm"),
                                                           TIFFClose);
    TIFF* tiff = file.get();
    if (tiff == nullptr || tiffField(tiff, TIFFTAG_SAMPLEFORMAT) != SAMPLEFORMAT_UINT) {
        return std::nullopt;
    }
    const std::uint16_t photometric = tiffField(tiff, TIFFTAG_PHOTOMETRIC);
    const int colourCount = colourCountOf(photometric);
    const int sampleCount = tiffField(tiff, TIFFTAG_SAMPLESPERPIXEL);
    const int sampleBits = tiffField(tiff, TIFFTAG_BITSPERSAMPLE);
    const bool hasExtra = sampleCount > colourCount;
    const bool isMisread = sampleBits == 16 || (sampleBits == 8 && colourCount == 1 && hasExtra);
    if (!isMisread || colourCount == 0 || sampleCount < colourCount || sampleCount > kMostTiffSamples) {
        return std::nullopt;
    }

    const std::vector<cv::Mat> channels = readChannels(path, tiff, sampleCount, sampleBits);
    if (channels.empty()) {
        return cv::Mat3b();
    }
    const QImage::Format format = hasExtra ? imageFormatOf(tiff, photometric) : QImage::Format_RGB888;
    std::vector<cv::Mat> shown = redGreenBlueOf(channels, photometric);
    if (format != QImage::Format_RGB888) {
        shown.push_back(channels[colourCount]);
    }
    cv::Mat pixels;
    cv::merge(shown, pixels);
    const QImage image(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step), format);
    return turnedUpright(toFrame(image), Orientation{tiffField(tiff, TIFFTAG_ORIENTATION)});
}

} // namespace sudokucam::media
