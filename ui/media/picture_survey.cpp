#include "media/picture_survey.h"

#include "media/media_file.h"

#include <QtEndian>

#include <csetjmp>
#include <cstdio>
#include <memory>
#include <mutex>

#include <gif_lib.h>
#include <jpeglib.h>
// After jpeglib.h, whose settings number the messages.
#include <jerror.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <tiffio.h>
#include <webp/demux.h>

namespace sudokucam::media {
namespace {

struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};

std::unique_ptr<std::FILE, CloseStream> openStream(const InputFile& file) {
    return std::unique_ptr<std::FILE, CloseStream>(std::fopen(store::nativePath(file.path()).c_str(), "rb"));
}

/// libjpeg and libpng leave by `onError` when they fail, so `steps` must hold nothing that has a destructor.
template <typename Steps>
bool runsToItsEnd(std::jmp_buf& onError, Steps steps) {
    if (setjmp(onError) != 0) {
        return false;
    }
    steps();
    return true;
}

std::optional<Orientation> orientationInExif(const std::uint8_t* bytes, std::size_t length) {
    // libexif wants the prefix that JPEG has, and that only some programs carry over.
    const QByteArray prefix("Exif\0\0", 6);
    QByteArray block(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(length));
    if (!block.startsWith(prefix)) {
        block.prepend(prefix);
    }
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(reinterpret_cast<const uchar*>(block.constData()), block.size()),
        exif_data_unref);
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->size < sizeof(ExifShort)) {
        return std::nullopt;
    }
    return Orientation{exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))};
}

struct JpegLog : jpeg_error_mgr {
    std::jmp_buf onError;
    bool hasFileEnded;
    bool lacksData;
};

/// Some cameras leave out the closing marker and nothing else, and phones add data after it. Only decoding
/// tells those from a cut.
PictureSurvey surveyJpeg(InputFile& file) {
    const auto stream = file.bytesAt(file.size() - 2, 2) == "\xFF\xD9" ? nullptr : openStream(file);
    if (!stream) {
        return {};
    }
    JpegLog log{};
    jpeg_decompress_struct jpeg{};
    jpeg.err = jpeg_std_error(&log);
    log.error_exit = [](j_common_ptr from) { std::longjmp(static_cast<JpegLog*>(from->err)->onError, 1); };
    log.emit_message = [](j_common_ptr from, int level) {
        auto& messages = *static_cast<JpegLog*>(from->err);
        const bool isEnd = messages.msg_code == JWRN_JPEG_EOF;
        messages.lacksData |= level < 0 && messages.hasFileEnded && !isEnd;
        messages.hasFileEnded |= isEnd;
    };
    const std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> owner(
        &jpeg, jpeg_destroy_decompress);
    const bool isDecoded = runsToItsEnd(log.onError, [&] {
        jpeg_create_decompress(&jpeg);
        jpeg_stdio_src(&jpeg, stream.get());
        jpeg_read_header(&jpeg, TRUE);
        requireSensibleSize(file.path(), QSize(jpeg.image_width, jpeg.image_height));
        jpeg.scale_denom = DCTSIZE; // the quickest
        jpeg_start_decompress(&jpeg);
        JSAMPARRAY row = jpeg.mem->alloc_sarray(reinterpret_cast<j_common_ptr>(&jpeg), JPOOL_IMAGE,
                                                jpeg.output_width * jpeg.output_components, 1);
        while (jpeg.output_scanline < jpeg.output_height) {
            jpeg_read_scanlines(&jpeg, row, 1);
        }
    });
    // A progressive JPEG does not say how many scans are to come.
    return {.isCutOff = log.hasFileEnded && (log.lacksData || !isDecoded || jpeg.progressive_mode != FALSE)};
}

PictureSurvey surveyPng(const InputFile& file) {
    const auto stream = openStream(file);
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp from, png_const_charp) { png_longjmp(from, 1); },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_read_struct(&png, &info, nullptr); });
    if (!stream || info == nullptr) {
        return {};
    }
    // EXIF may follow the pixels, which are passed over.
    runsToItsEnd(png_jmpbuf(png), [&] {
        png_init_io(png, stream.get());
        png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
        png_read_info(png, info);
        png_start_read_image(png);
        png_read_end(png, info);
    });
    // Qt does without the last chunk's checksum.
    const bool isInLastChunk = png_get_io_chunk_type(png) == qFromBigEndian<png_uint_32>("IEND");
    png_bytep exif = nullptr;
    png_uint_32 length = 0;
    png_get_eXIf_1(png, info, &length, &exif);
    return {.isCutOff = std::feof(stream.get()) != 0 && !isInLastChunk,
            .orientation = orientationInExif(exif, length)};
}

PictureSurvey surveyWebp(InputFile& file) {
    const QByteArray bytes = file.bytesAt(0, file.size());
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                        static_cast<std::size_t>(bytes.size())};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> chunks(WebPDemux(&data), WebPDemuxDelete);
    WebPChunkIterator exif{};
    const auto release = qScopeGuard([&] { WebPDemuxReleaseChunkIterator(&exif); });
    WebPDemuxGetChunk(chunks.get(), "EXIF", 1, &exif);
    return {.orientation = orientationInExif(exif.chunk.bytes, exif.chunk.size)};
}

/// Passes over a picture or an extension. False at the end of the GIF, or at a fault.
bool skipGifRecord(GifFileType* gif) {
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    if (DGifGetRecordType(gif, &type) != GIF_OK || type == TERMINATE_RECORD_TYPE) {
        return false;
    }
    int code = 0;
    GifByteType* block = nullptr;
    const bool isPicture = type == IMAGE_DESC_RECORD_TYPE;
    bool isSound = isPicture ? DGifGetImageHeader(gif) == GIF_OK && DGifGetCode(gif, &code, &block) == GIF_OK
                             : DGifGetExtension(gif, &code, &block) == GIF_OK;
    while (isSound && block != nullptr) {
        isSound = (isPicture ? DGifGetCodeNext(gif, &block) : DGifGetExtensionNext(gif, &block)) == GIF_OK;
    }
    return isSound;
}

PictureSurvey surveyGif(const InputFile& file) {
    int error = D_GIF_SUCCEEDED;
    if (GifFileType* gif = DGifOpenFileName(store::nativePath(file.path()).c_str(), &error)) {
        while (skipGifRecord(gif)) {
        }
        error = gif->Error;
        DGifCloseFile(gif, nullptr);
    }
    return {.isCutOff = error == D_GIF_ERR_READ_FAILED};
}

/// Its directory usually comes last.
PictureSurvey surveyTiff(const InputFile& file) {
    // Qt shares the library, whose complaints name no real file.
    static std::once_flag quietened;
    std::call_once(quietened, [] {
        TIFFSetErrorHandler(nullptr);
        TIFFSetWarningHandler(nullptr);
    });
    // Read, unmapped, and the header alone.
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(
        TIFFOpen(store::nativePath(file.path()).c_str(), "rmh"), TIFFClose);
    return {.isCutOff = tiff && TIFFReadDirectory(tiff.get()) == 0 &&
                        TIFFCurrentDirOffset(tiff.get()) >= static_cast<std::uint64_t>(file.size())};
}

/// BMP has no library of its own, so four fields of its header are read here.
PictureSurvey surveyBmp(InputFile& file) {
    enum Offset { fileBytes = 2, headerBytes = 14, width = 18, height = 22, end = 26 };
    const QByteArray header = file.bytesAt(0, end).leftJustified(end, '\0');
    const auto field = [&](Offset offset) { return qFromLittleEndian<qint32>(header.constData() + offset); };
    // Only Windows' headers, of 40 to 124 bytes, are laid out so. A negative height means top down.
    const bool isWindowsHeader = field(headerBytes) >= 40 && field(headerBytes) <= 124;
    return {.isCutOff = static_cast<quint32>(field(fileBytes)) > file.size(),
            .size = isWindowsHeader ? QSize(field(width), std::abs(std::max(field(height), -INT32_MAX)))
                                    : QSize()};
}

} // namespace

PictureSurvey surveyPicture(InputFile& file, std::string_view format) {
    if (format == "jpeg") {
        return surveyJpeg(file);
    }
    if (format == "png") {
        return surveyPng(file);
    }
    if (format == "webp") {
        return surveyWebp(file);
    }
    if (format == "gif") {
        return surveyGif(file);
    }
    if (format == "tiff") {
        return surveyTiff(file);
    }
    return format == "bmp" ? surveyBmp(file) : PictureSurvey{};
}

} // namespace sudokucam::media
