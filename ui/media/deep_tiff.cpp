#include "media/deep_tiff.h"

#include "media/exif.h"
#include "media/media_file.h"

#include <QCoreApplication>
#include <opencv2/core.hpp>
#include <tiffio.h>

#include <algorithm>
#include <climits>
#include <mutex>

namespace sudokucam::media {
namespace {

struct TiffText {
    Q_DECLARE_TR_FUNCTIONS(DeepTiff)
};

constexpr int kMostTiffSamples = 5; // CMYK and transparency

/// `Value` must be the type that the format gives the tag.
template <typename Value>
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

/// In 8 bits, with a channel for each sample. The file is read a tile or a row at a time.
cv::Mat readSamples(const QString& path, TIFF* tiff, int sampleCount) {
    const cv::Size size = tiffSize(path, tiff, TIFFTAG_IMAGEWIDTH, TIFFTAG_IMAGELENGTH);
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const bool isPlanar = tiffField<std::uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    cv::Mat block(isTiled ? tiffSize(path, tiff, TIFFTAG_TILEWIDTH, TIFFTAG_TILELENGTH)
                          : cv::Size(size.width, 1),
                  CV_16UC(isPlanar ? 1 : sampleCount));
    const tmsize_t blockBytes = isTiled ? TIFFTileSize(tiff) : TIFFScanlineSize(tiff);
    const bool fits =
        blockBytes > 0 && static_cast<std::size_t>(blockBytes) == block.total() * block.elemSize();

    std::vector<cv::Mat> planes(isPlanar ? sampleCount : 1);
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        planes[plane].create(size, CV_8UC(block.channels()));
        for (int y = 0; y < size.height; y += block.rows) {
            for (int x = 0; x < size.width; x += block.cols) {
                if (!fits || (isTiled ? TIFFReadTile(tiff, block.data, x, y, 0, plane)
                                      : TIFFReadScanline(tiff, block.data, y, plane)) < 0) {
                    throw store::FileError(path, TiffText::tr("the picture is damaged or cut off"));
                }
                const cv::Rect place = cv::Rect({x, y}, block.size()) & cv::Rect({}, size);
                block(cv::Rect({}, place.size())).convertTo(planes[plane](place), CV_8U, 255. / UINT16_MAX);
            }
        }
    }
    if (isPlanar) {
        cv::Mat merged;
        cv::merge(planes, merged);
        return merged;
    }
    return planes.front();
}

QRgb colourOfSamples(const uchar* samples, std::uint16_t photometric, int alpha) {
    const auto light = [&](int channel) -> int {
        switch (photometric) {
        case PHOTOMETRIC_MINISWHITE:
            return 255 - samples[0];
        case PHOTOMETRIC_MINISBLACK:
            return samples[0];
        case PHOTOMETRIC_SEPARATED:
            return (255 - samples[channel]) * (255 - samples[3]) / 255;
        default:
            return samples[channel];
        }
    };
    return qRgba(light(0), light(1), light(2), alpha);
}

QImage::Format imageFormatOf(TIFF* tiff, std::uint16_t photometric) {
    std::uint16_t extraCount = 0;
    std::uint16_t* extras = nullptr;
    TIFFGetFieldDefaulted(tiff, TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    const int extra = extraCount > 0 ? extras[0] : EXTRASAMPLE_UNSPECIFIED;
    // Ink that is premultiplied lies on white already.
    const bool isInk = photometric == PHOTOMETRIC_MINISWHITE || photometric == PHOTOMETRIC_SEPARATED;
    if (extra == EXTRASAMPLE_ASSOCALPHA && !isInk) {
        return QImage::Format_ARGB32_Premultiplied;
    }
    return extra == EXTRASAMPLE_UNASSALPHA ? QImage::Format_ARGB32 : QImage::Format_RGB32;
}

} // namespace

std::optional<QImage> decodeDeepTiff(const QString& path) {
    // Qt shares the library, whose complaints name no real file.
    static std::once_flag quietened;
    std::call_once(quietened, [] {
        TIFFSetErrorHandler(nullptr);
        TIFFSetWarningHandler(nullptr);
    });
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> file(TIFFOpen(store::nativePath(path).c_str(), "r"),
                                                           TIFFClose);
    TIFF* tiff = file.get();
    if (tiff == nullptr || tiffField<std::uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE) != 16 ||
        tiffField<std::uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT) != SAMPLEFORMAT_UINT) {
        return std::nullopt;
    }
    const auto photometric = tiffField<std::uint16_t>(tiff, TIFFTAG_PHOTOMETRIC);
    const int colourCount = colourCountOf(photometric);
    const int sampleCount = tiffField<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL);
    if (colourCount == 0 || sampleCount < colourCount || sampleCount > kMostTiffSamples) {
        return std::nullopt;
    }

    const cv::Mat samples = readSamples(path, tiff, sampleCount);
    QImage image(samples.cols, samples.rows, imageFormatOf(tiff, photometric));
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    const bool hasAlpha = image.hasAlphaChannel() && sampleCount > colourCount;
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < samples.cols; ++x) {
            const uchar* pixel = samples.ptr(y, x);
            row[x] = colourOfSamples(pixel, photometric, hasAlpha ? pixel[colourCount] : 255);
        }
    }
    return turnedUpright(image, tiffField<std::uint16_t>(tiff, TIFFTAG_ORIENTATION));
}

} // namespace sudokucam::media
