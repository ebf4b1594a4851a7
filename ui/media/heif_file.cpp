#include "media/decoders.h"

#include "media/failure.h"

#ifdef SUDOKUCAM_HAS_HEIF
#include <libheif/heif.h>
#endif

namespace sudokucam::media {
namespace {

#ifdef SUDOKUCAM_HAS_HEIF
void checkHeif(const heif_error& error, const QString& path) {
    if (error.code == heif_error_Unsupported_feature) {
        throw store::FileError(
            path, MediaText::tr("this system's libheif cannot decode the picture (%1)").arg(error.message));
    }
    // Before 1.18, libheif rejects the way in which iOS 18 attaches its gain map and other extra pictures.
    if (const QByteArray message(error.message);
        message.contains("auxiliary image") || message.contains("Metadata not correctly")) {
        throw store::FileError(
            path, MediaText::tr("this system's libheif %1 cannot read the photos of recent iPhones; "
                                "install libheif 1.18 or later, or send the photo as a JPEG")
                      .arg(heif_get_version()));
    }
    if (error.code == heif_error_Memory_allocation_error &&
        error.subcode != heif_suberror_Security_limit_exceeded) {
        throw std::bad_alloc();
    }
    if (error.code != heif_error_Ok) {
        throw store::FileError(path, MediaText::tr("the picture is damaged or cut off"));
    }
}

QImage readHeif(const QString& path) {
#if LIBHEIF_HAVE_VERSION(1, 13, 0)
    [[maybe_unused]] static const heif_error pluginsLoaded = heif_init(nullptr);
#endif
    const std::unique_ptr<heif_context, decltype(&heif_context_free)> context(heif_context_alloc(),
                                                                              heif_context_free);
    checkHeif(heif_context_read_from_file(context.get(), store::utf8Path(path).c_str(), nullptr), path);
    heif_image_handle* found = nullptr;
    checkHeif(heif_context_get_primary_image_handle(context.get(), &found), path);
    const std::unique_ptr<heif_image_handle, decltype(&heif_image_handle_release)> handle(
        found, heif_image_handle_release);
    requireSensibleSize(path, {heif_image_handle_get_width(found), heif_image_handle_get_height(found)});

    const std::unique_ptr<heif_decoding_options, decltype(&heif_decoding_options_free)> options(
        heif_decoding_options_alloc(), heif_decoding_options_free);
    options->convert_hdr_to_8bit = 1;
    heif_image* decoded = nullptr;
    checkHeif(
        heif_decode_image(found, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGBA, options.get()),
        path);
    int stride = 0;
    const uchar* pixels = heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
    return {pixels,
            heif_image_get_width(decoded, heif_channel_interleaved),
            heif_image_get_height(decoded, heif_channel_interleaved),
            stride,
            QImage::Format_RGBA8888,
            [](void* image) { heif_image_release(static_cast<heif_image*>(image)); },
            decoded};
}
#else
QImage readHeif(const QString& path) {
    throw store::FileError(path, MediaText::tr("this build cannot read HEIC or AVIF; save it as a JPEG"));
}
#endif

} // namespace

QImage decodeHeif(InputFile& file) {
    const QByteArrayList stillBrands{"heic", "heix", "heim", "heis", "mif1", "mif2", "avif"};
    const bool isHeif = file.bytesAt(4, 4) == "ftyp" && stillBrands.contains(file.bytesAt(8, 4));
    return isHeif ? readHeif(file.path()) : QImage();
}

} // namespace sudokucam::media
