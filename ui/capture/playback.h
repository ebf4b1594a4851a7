#pragma once

// The sources that are not cameras.

#include "capture/frame_source.h"
#include "puzzle/layout.h"

#include <memory>

class QImage;

namespace sudokucam::capture {

/// A picture, one page of a PDF, or a video that plays at its own pace and then begins again. This reads the
/// first frame, so it waits for the disk. Throws FileError.
std::unique_ptr<FrameSource> openFileSource(const QString& path, int page = 0);

std::unique_ptr<FrameSource> makePictureSource(const QImage& picture, const QString& title);

/// Without `like`, a classic puzzle that is being filled in. Otherwise a puzzle with the rules and size of
/// `like`.
std::unique_ptr<FrameSource> makeDemoSource(const std::optional<puzzle::Layout>& like = {});

} // namespace sudokucam::capture
