#include "session/mime_content.h"

#include <QMimeData>
#include <QUrl>
#include <gtest/gtest.h>

namespace sudokucam::session {
namespace {

TEST(MimeContent, FindsAFileAsAUrlOrAsText) {
    const QString path = "/photos/my 数独 #1.jpg";
    QMimeData urls;
    urls.setUrls({QUrl("https://example.org/a.jpg"), QUrl::fromLocalFile(path)});
    EXPECT_EQ(fileIn(urls), path);
    for (const QString& text : {path + '\n', QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)}) {
        QMimeData data;
        data.setText(text);
        EXPECT_EQ(fileIn(data), path);
    }
}

TEST(MimeContent, TakesThePictureThatABrowserCopiesButNotItsAddress) {
    QMimeData data;
    data.setUrls({QUrl("https://example.org/a.jpg")});
    EXPECT_FALSE(holdsSomethingToOpen(data));
    data.setImageData(QImage(3, 2, QImage::Format_RGB32));
    EXPECT_TRUE(holdsSomethingToOpen(data));
    EXPECT_EQ(fileIn(data), std::nullopt);
    EXPECT_EQ(pictureIn(data).size(), QSize(3, 2));
}

TEST(MimeContent, TellsACamerasAddressFromALinkToASite) {
    QMimeData data;
    for (const char* camera : {"http://192.168.1.20", "http://phone.example:8080", "http://esp.local/",
                               "https://phone.example/video", "rtsp://a.example/b"}) {
        data.setText(camera);
        EXPECT_TRUE(addressIn(data)) << camera;
    }
    data.setText("https://puzzles.example/abcd1234ef");
    EXPECT_FALSE(addressIn(data));
    EXPECT_EQ(puzzleTextIn(data), data.text());
}

} // namespace
} // namespace sudokucam::session
