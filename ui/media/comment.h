#pragma once

#include <QString>

namespace sudokucam::media {

/// The name of the field that savePicture and VideoRecorder put a comment in.
inline constexpr const char* kCommentField = "Comment";

/// The comment of a PNG, a JPEG or a video; empty if it has none. Throws store::FileError.
QString readComment(const QString& path);

} // namespace sudokucam::media
