#include "media/comment.h"

#include "media/input_file.h"
#include "media/video_container.h"

#include <QImageReader>

namespace sudokucam::media {

QString readComment(const QString& path) {
    InputFile file(path);
    for (const char* format : {"png", "jpeg"}) {
        QImageReader reader(&file, format);
        reader.setAutoDetectImageFormat(false);
        if (file.reset() && reader.canRead()) {
            return reader.text(kCommentField);
        }
    }
    const VideoContainer video(path);
    const AVDictionaryEntry* comment =
        video.demuxer() == nullptr ? nullptr
                                   : av_dict_get(video.demuxer()->metadata, kCommentField, nullptr, 0);
    return comment == nullptr ? QString() : QString::fromUtf8(comment->value);
}

} // namespace sudokucam::media
