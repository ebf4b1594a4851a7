#pragma once

#include "media/image_frame.h"
#include "media/input_file.h"

#include <optional>
#include <string_view>

namespace sudokucam::media {

/// What QImageReader keeps to itself, asked of each format's own library.
struct PictureSurvey {
    /// Qt would make up the rest, or let its decoder complain on standard error.
    bool isCutOff = false;
    /// Of a PNG or a WebP. Qt turns JPEG and TIFF itself.
    std::optional<Orientation> orientation = std::nullopt;
    /// Of a BMP, whose header Qt will not read if the picture is very large.
    QSize size = {};
};

/// `format` is Qt's name for it. Throws store::FileError for a JPEG beyond the size limit.
PictureSurvey surveyPicture(InputFile& file, std::string_view format);

} // namespace sudokucam::media
