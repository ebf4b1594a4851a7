#pragma once

#include "media/image_frame.h"
#include "media/media_file.h"

#include <QBuffer>
#include <QFile>
#include <QImageWriter>
#include <QTemporaryDir>
#include <gmock/gmock.h>
#include <opencv2/core.hpp>
#include <opencv2/videoio.hpp>

namespace sudokucam::media {

/// Dark noise, which does not compress away, with a red top-left quarter.
inline QImage markedPicture() {
    QImage image(160, 96, QImage::Format_RGB32);
    cv::RNG random(1);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, y, x < 80 && y < 48 ? qRgb(255, 0, 0) : qRgb(0, random.uniform(0, 90), 0));
        }
    }
    return image;
}

inline QByteArray encodedPicture(const char* format, const std::function<void(QImageWriter&)>& setUp = {}) {
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    if (setUp) {
        setUp(writer);
    }
    EXPECT_TRUE(writer.write(markedPicture())) << format;
    return buffer.data();
}

inline std::string fileErrorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const store::FileError& error) {
        return error.what();
    }
    return "no error";
}

class MediaFiles : public testing::Test {
protected:
    static constexpr int kVideoFrames = 40;

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    [[nodiscard]] QString write(const QByteArray& bytes, const QString& name = "file") const {
        QFile file(path(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return path(name);
    }

    [[nodiscard]] QByteArray encodedVideo(const QString& extension, const char* codec = "mp4v") const {
        QFile file(path("made." + extension));
        const cv::Mat3b frame = toFrame(markedPicture());
        cv::VideoWriter writer(file.fileName().toStdString(), cv::CAP_FFMPEG,
                               cv::VideoWriter::fourcc(codec[0], codec[1], codec[2], codec[3]), 25,
                               frame.size());
        for (int index = 0; index < kVideoFrames; ++index) {
            writer.write(frame);
        }
        writer.release();
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll();
    }

    static std::vector<cv::Mat3b> framesOf(const QString& file) {
        const auto media = openMediaFile(file);
        std::vector<cv::Mat3b> frames;
        while (const auto frame = media->nextFrame()) {
            frames.push_back(*frame);
        }
        return frames;
    }

    static std::string errorOf(const QString& file) {
        return fileErrorOf([&] { framesOf(file); });
    }

private:
    QTemporaryDir folder_;
};

} // namespace sudokucam::media
