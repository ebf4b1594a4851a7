#include "media/failure.h"

#include "store/file_access.h"

#include <opencv2/core.hpp>

#include <system_error>

namespace sudokucam::media {
namespace {

bool isLackOfMemory(const std::exception& error) {
    if (const auto* openCv = dynamic_cast<const cv::Exception*>(&error)) {
        return openCv->code == cv::Error::StsNoMem;
    }
    // No memory for a thread's stack gives EAGAIN. TBB, which OpenCV uses, reports that only in a message.
    if (const auto* system = dynamic_cast<const std::system_error*>(&error)) {
        return system->code() == std::errc::resource_unavailable_try_again ||
               system->code() == std::errc::not_enough_memory;
    }
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
           QByteArray(error.what()).startsWith("pthread_create");
}

} // namespace

QString describeCause(const std::exception& error) {
    if (isLackOfMemory(error)) {
        return MediaText::tr("memory ran out");
    }
    const auto* openCv = dynamic_cast<const cv::Exception*>(&error);
    return MediaText::tr("the program failed (%1)")
        .arg(QString::fromUtf8(openCv != nullptr ? openCv->err.c_str() : error.what()).simplified());
}

QString describeFailure(const QString& subject, const std::exception& error) {
    const auto* named = dynamic_cast<const store::FileError*>(&error);
    return named != nullptr ? named->text() : subject + ": " + describeCause(error);
}

void requireMemoryToDecode(QSize size) {
    constexpr std::size_t kBytesPerPixel = 16; // the result, and a decoder's own copies
    // Never touched, so it costs only address space. A new-expression might be optimised away.
    ::operator delete(::operator new(kBytesPerPixel* std::max(size.width(), 0) * std::max(size.height(), 0)));
}

} // namespace sudokucam::media
