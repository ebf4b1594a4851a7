#include "capture/network/jpeg_splitter.h"
#include "capture/network_source.h"
#include "loopback/cameras.h"

#include <QFile>
#include <QProcess>
#include <QSslKey>
#include <QTemporaryDir>
#include <QUdpSocket>
#include <gtest/gtest.h>

#include <future>
#include <random>

namespace sudokucam::capture {
namespace {

using loopback::Peer;
using loopback::Server;

QByteArray greyJpeg(int level) {
    return loopback::toJpeg(cv::Mat3b(48, 64, cv::Vec3b::all(level % 256)));
}

std::unique_ptr<FrameSource> sourceAt(const QString& address) {
    return makeNetworkSource(NetworkAddress::parse(address).value());
}

/// The first fault that the source reports, within 100 steps.
std::optional<CameraFault> faultAt(const QString& address) {
    const auto source = sourceAt(address);
    for (int steps = 0; steps < 100 && !source->state().fault; ++steps) {
        source->step();
    }
    return source->state().fault;
}

Server::Script answering(const QByteArray& reply) {
    return [reply](Peer& peer) {
        peer.readRequest();
        peer.send(reply);
        peer.stall();
    };
}

/// Sends the reply, and then closes the connection.
Server::Script replying(const QByteArray& reply) {
    return [reply](Peer& peer) {
        peer.readRequest();
        peer.send(reply);
    };
}

constexpr const char* kPageHeader = "HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n";

struct Protocol {
    QString scheme;
    Server::Script (*camera)(loopback::Reel, QByteArray);
    QByteArray redirection; ///< The status line of a redirection.
};

std::ostream& operator<<(std::ostream& out, const Protocol& protocol) {
    return out << protocol.scheme.toStdString();
}

class NetworkCamera : public testing::TestWithParam<Protocol> {
protected:
    static QString addressOf(const Server& server, const QString& login = {}) {
        return server.address(GetParam().scheme + "://" + login + "%1/video");
    }
};

INSTANTIATE_TEST_SUITE_P(
    Over, NetworkCamera,
    testing::Values(Protocol{"http", loopback::mjpegCamera, "HTTP/1.0 302 Found\r\nContent-Length: 0\r\n"},
                    Protocol{"rtsp", loopback::rtspCamera, "RTSP/1.0 302 Found\r\nCSeq: 1\r\n"}),
    testing::PrintToStringParamName());

TEST_P(NetworkCamera, PlaysWithTheRightPasswordAlone) {
    const Server server(GetParam().camera([](int) { return greyJpeg(200); }, "me:s3@cret"));
    EXPECT_EQ(faultAt(addressOf(server)), CameraFault::wrongPassword);
    EXPECT_EQ(faultAt(addressOf(server, "me:guess@")), CameraFault::wrongPassword);
    const auto source = sourceAt(addressOf(server, "me:s3%40cret@").replace("127.0.0.1", "localhost"));
    const cv::Mat3b frame = source->step().frame;
    ASSERT_EQ(frame.size(), cv::Size(64, 48));
    EXPECT_NEAR(frame(20, 20)[1], 200, 3);
    EXPECT_EQ(source->state().phase, Phase::playing);
}

TEST_P(NetworkCamera, SaysThatItWasDroppedAndConnectsAgain) {
    const Server server(
        GetParam().camera([](int index) { return index < 20 ? greyJpeg(9) : QByteArray(); }, {}));
    const auto source = sourceAt(addressOf(server));
    while (!source->step().frame.empty()) {
    }
    EXPECT_EQ(source->state().fault, CameraFault::dropped);
    EXPECT_FALSE(source->step().frame.empty());
    EXPECT_EQ(source->state().fault, std::nullopt);
}

TEST_P(NetworkCamera, SkipsABacklog) {
    std::atomic<int> sent = 0;
    const Server server(GetParam().camera([&](int index) { return greyJpeg(sent = index); }, {}));
    const auto source = sourceAt(addressOf(server));
    for (int frames = 0; frames < 5; ++frames) {
        ASSERT_FALSE(source->step().frame.empty());
    }
    const int leftOff = sent;
    while (sent < leftOff + 40) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    const cv::Mat3b frame = source->step().frame;
    ASSERT_FALSE(frame.empty());
    EXPECT_GT(frame(20, 20)[1], leftOff + 25);
}

TEST_P(NetworkCamera, TellsRefusalFromSilence) {
    const QString closed = addressOf(Server([](Peer&) {}));
    // On Windows, libavformat does not hear of a refusal.
    const bool isHeard = GetParam().scheme == "http" || QSysInfo::kernelType() != "winnt";
    EXPECT_EQ(faultAt(closed), isHeard ? CameraFault::refused : CameraFault::noAnswer);
    EXPECT_EQ(faultAt(addressOf(Server(answering({})))), CameraFault::noAnswer);
}

TEST_P(NetworkCamera, FollowsNoRedirectionToAnotherPort) {
    const Server elsewhere(GetParam().camera(greyJpeg, {}));
    const Server server(
        answering(GetParam().redirection + "Location: " + addressOf(elsewhere).toLatin1() + "\r\n\r\n"));
    EXPECT_EQ(faultAt(addressOf(server)), CameraFault::redirected);
    EXPECT_EQ(elsewhere.connections(), 0);
}

TEST_P(NetworkCamera, FollowsARedirectionToItself) {
    std::promise<QByteArray> target;
    const Server server(loopback::atPath(
        "/live", GetParam().camera(greyJpeg, "me:secret"),
        [location = target.get_future().share(), first = GetParam().redirection](Peer& peer) {
            replying(first + "Location: " + location.get() + "\r\n\r\n")(peer);
        }));
    target.set_value(
        addressOf(server).replace("127.0.0.1", "localhost").replace("/video", "/live").toLatin1());
    EXPECT_FALSE(
        sourceAt(addressOf(server, "me:secret@").replace("127.0.0.1", "localhost"))->step().frame.empty());
}

TEST_P(NetworkCamera, NamesAPassingFaultAndTriesAgain) {
    using enum CameraFault;
    const bool isHttp = GetParam().scheme == "http";
    const auto status = [&](const char* code) {
        return (isHttp ? "HTTP" : "RTSP") + QByteArray("/1.0 ") + code + "\r\nCSeq: 1\r\n\r\n";
    };
    for (const auto& [reply, fault] :
         {std::pair(QByteArray(), dropped),
          {status("500 Oops"), serverError},
          isHttp ? std::pair(kPageHeader + QByteArray("<h1>DroidCam is Busy</h1>"), busy)
                 : std::pair(status("404 Not Found"), noStream)}) {
        std::atomic<bool> isReady = false;
        const Server server([&isReady, camera = GetParam().camera(greyJpeg, {}),
                             refusal = replying(reply)](Peer& peer) { (isReady ? camera : refusal)(peer); });
        const auto source = sourceAt(addressOf(server));
        EXPECT_TRUE(source->step().next) << reply.constData();
        EXPECT_EQ(source->state().fault, fault) << reply.constData();
        isReady = true;
        EXPECT_FALSE(source->step().frame.empty()) << reply.constData();
    }
}

TEST_P(NetworkCamera, ALoginThatCannotBeComputedIsNoWrongPassword) {
    const Server server([scheme = GetParam().scheme.toUpper().toLatin1()](Peer& peer) {
        for (int sequence = 1; !peer.readRequest().isEmpty(); ++sequence) {
            peer.send(scheme + "/1.0 401 No\r\nContent-Length: 0\r\nCSeq: " + QByteArray::number(sequence) +
                      "\r\nWWW-Authenticate: Digest realm=\"a\", nonce=\"b\", algorithm=SHA-256\r\n\r\n");
        }
    });
    EXPECT_EQ(faultAt(addressOf(server, "me:secret@")), CameraFault::unknownLogin);
}

TEST(NetworkCameras, MayBeSilentForLongerAtEachAttempt) {
    const auto playsAtSecondAttempt = [](const char* pattern,
                                         Server::Script (*camera)(loopback::Reel, QByteArray)) {
        const auto lateStart = [](int index) {
            std::this_thread::sleep_for(std::chrono::milliseconds(index == 0 ? 5500 : 0));
            return greyJpeg(index);
        };
        const Server server(camera(lateStart, {}));
        const auto source = sourceAt(server.address(pattern));
        source->step();
        EXPECT_EQ(source->state().fault, CameraFault::stalled) << pattern;
        EXPECT_FALSE(source->step().frame.empty()) << pattern;
    };
    const std::jthread overRtsp(playsAtSecondAttempt, "rtsp://%1/video", loopback::rtspCamera);
    playsAtSecondAttempt("http://%1/video", loopback::mjpegCamera);
}

TEST(Rtsp, FallsBackToUdp) {
    const Server server(
        loopback::udpOnlyRtspCamera([](int index) { return index < 20 ? greyJpeg(200) : QByteArray(); }));
    const cv::Mat3b frame = sourceAt(server.address("rtsp://%1/video"))->step().frame;
    ASSERT_FALSE(frame.empty());
    EXPECT_NEAR(frame(20, 20)[1], 200, 3);
}

TEST(Rtsp, SendsNothingToAnotherHostThatTheCameraNames) {
    const QEventLoop forSockets;
    QUdpSocket bystander;
    if (!bystander.bind(QHostAddress("127.0.0.2"))) {
        GTEST_SKIP() << "This system has one loopback address";
    }
    const QByteArray port = ";server_port=" + QByteArray::number(bystander.localPort());
    const Server elsewhere(loopback::udpOnlyRtspCamera(greyJpeg, port + ";source=127.0.0.2"));
    EXPECT_EQ(faultAt(elsewhere.address("rtsp://%1/video")), CameraFault::redirected);
    EXPECT_FALSE(bystander.hasPendingDatagrams());

    const Server itself(loopback::udpOnlyRtspCamera(greyJpeg, port + ";source=127.0.0.1"));
    EXPECT_FALSE(sourceAt(itself.address("rtsp://%1/video"))->step().frame.empty());
}

TEST(Rtsp, PlaysWhenTypedWithoutItsScheme) {
    const Server server(loopback::rtspCamera(greyJpeg, "me:secret"));
    EXPECT_EQ(faultAt(server.address("http://%1/live")), CameraFault::wrongPassword);
    EXPECT_FALSE(sourceAt(server.address("http://me:secret@%1/live"))->step().frame.empty());
}

TEST(Rtsp, WaitsForALateKeyFrame) {
#ifdef Q_OS_WIN
    GTEST_SKIP() << "It needs the program ffmpeg";
#endif
    // Key frames are 6 s apart, and the client has just missed one.
    QProcess ffmpeg;
    ffmpeg.startCommand("ffmpeg -f lavfi -i color=0xC8C8C8:64x48:30:8 -c:v libx264 -bf 0 -g 180 -f h264 -");
    ASSERT_TRUE(ffmpeg.waitForFinished());
    QByteArrayList units;
    for (const QString& unit : QString::fromLatin1(ffmpeg.readAllStandardOutput())
                                   .split(QRegularExpression(R"(\x00{2,3}\x01)"), Qt::SkipEmptyParts)) {
        units << unit.toLatin1();
    }
    const Server server(loopback::h264Camera(units.mid(5)));
    const auto source = sourceAt(server.address("rtsp://%1/video"));
    EXPECT_TRUE(source->step().frame.empty());
    EXPECT_EQ(source->state().fault, CameraFault::stalled);
    const cv::Mat3b frame = source->step().frame;
    ASSERT_FALSE(frame.empty());
    EXPECT_NEAR(frame(20, 20)[1], 200, 3);
}

TEST(Mjpeg, TheAddressThatAnAppShowsIsEnough) {
    for (const char* path : {"/video", "/?action=stream", "/stream"}) {
        const Server server(loopback::atPath(path, loopback::mjpegCamera(greyJpeg),
                                             replying(kPageHeader + QByteArray("<p aria-busy>"))));
        EXPECT_FALSE(sourceAt(server.address("http://%1"))->step().frame.empty()) << path;
        EXPECT_EQ(faultAt(server.address("http://%1/other")), CameraFault::notAVideo);
    }
}

TEST(Mjpeg, AStreamMayBeOpenThoughItsPageIsLocked) {
    const Server server(loopback::atPath("/video", loopback::mjpegCamera(greyJpeg),
                                         replying("HTTP/1.0 403 Forbidden\r\n\r\n")));
    EXPECT_FALSE(sourceAt(server.address("http://%1"))->step().frame.empty());
}

TEST(Mjpeg, ASinglePictureIsAskedForAgainAndAgain) {
    const Server server([count = 0](Peer& peer) mutable {
        replying("HTTP/1.0 200 OK\r\nContent-Type: image/jpeg\r\n\r\n" + greyJpeg(40 * ++count))(peer);
    });
    const auto source = sourceAt(server.address("http://%1/shot.jpg"));
    for (const int level : {40, 80, 120}) {
        const cv::Mat3b frame = source->step().frame;
        ASSERT_FALSE(frame.empty());
        EXPECT_NEAR(frame(20, 20)[1], level, 3);
    }
}

TEST_P(NetworkCamera, StopsWaitingWhenAskedTo) {
    std::stop_source stop;
    std::atomic<bool> wasAsked = false;
    const Server server([&](Peer& peer) {
        peer.readRequest();
        stop.request_stop();
        std::this_thread::sleep_for(std::chrono::seconds(1));
        wasAsked = true;
    });
    const auto source = sourceAt(addressOf(server));
    source->setStopToken(stop.get_token());
    source->step();
    EXPECT_FALSE(wasAsked) << "It should have left before the server did";
}

TEST(Mjpeg, APageOrAMissingPathIsNotAVideo) {
    for (const char* reply : {"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<html>",
                              "HTTP/1.0 404 Not Found\r\nContent-Length: 0\r\n\r\n"}) {
        const Server server(answering(reply));
        const auto source = sourceAt(server.address());
        EXPECT_EQ(source->step().next, std::nullopt) << "A web site must not be polled";
        EXPECT_EQ(source->state().fault, CameraFault::notAVideo) << reply;
    }
}

TEST(Mjpeg, AFrameThatTricklesForEverIsAStall) {
    const Server server([](Peer& peer) {
        peer.readRequest();
        peer.send(loopback::kMjpegHeader + greyJpeg(1).chopped(2));
        while (peer.send("x")) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
    });
    EXPECT_EQ(faultAt(server.address()), CameraFault::stalled);
}

TEST(Mjpeg, OversizedFramesAreRefused) {
    QByteArray huge = greyJpeg(1);
    huge.replace(huge.indexOf("\xFF\xC0") + 5, 4, "\xF0\x01\xF0\x01");
    const QByteArray endless = greyJpeg(1).chopped(2) + QByteArray((kLargestFrameMegabytes + 1) << 20, 'x');
    for (const QByteArray& frame : {huge, endless}) {
        EXPECT_EQ(faultAt(Server(answering(loopback::kMjpegHeader + frame)).address()),
                  CameraFault::oversized);
    }
}

TEST(Mjpeg, HttpsNeedsACertificateThatIsTrusted) {
#ifdef Q_OS_WIN
    GTEST_SKIP() << "It needs the program openssl";
#endif
    const QTemporaryDir folder;
    QFile pem(folder.filePath("camera.pem"));
    ASSERT_EQ(
        QProcess::execute("openssl", {"req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj",
                                      "/CN=localhost", "-keyout", pem.fileName(), "-out", pem.fileName()}),
        0);
    ASSERT_TRUE(pem.open(QIODevice::ReadOnly));
    const QByteArray keys = pem.readAll();
    QSslConfiguration tls;
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    tls.setLocalCertificate(QSslCertificate(keys));
    tls.setPrivateKey(QSslKey(keys, QSsl::Rsa));
    const Server server(loopback::mjpegCamera(greyJpeg), tls);
    const QString address = server.address("https://%1/video").replace("127.0.0.1", "localhost");
    EXPECT_EQ(faultAt(address), CameraFault::untrusted);

    QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
    trusting.addCaCertificate(tls.localCertificate());
    QSslConfiguration::setDefaultConfiguration(trusting);
    EXPECT_FALSE(sourceAt(address)->step().frame.empty());
}

TEST(NetworkAddresses, AnImpossibleNameIsNoHost) {
    // The resolver refuses a name this long without asking anyone.
    EXPECT_EQ(faultAt("http://" + QString("camera.").repeated(40) + "invalid/"), CameraFault::noSuchHost);
}

TEST(NetworkAddresses, KeepOnlyTheHostAndAWellKnownPath) {
    const auto kept = [](const char* text) { return NetworkAddress::parse(text).value().camera(); };
    EXPECT_EQ(kept(" rtsp://me:hush@phone:554/user=a_password=hush "),
              (Camera{"rtsp://phone:554", "phone:554", false, true}));
    EXPECT_EQ(kept("http://phone/video?p=hush"), (Camera{"http://phone/video", "phone", false, true}));
    EXPECT_EQ(kept("http://hush@phone/?action=stream#hush"),
              (Camera{"http://phone/?action=stream", "phone"}));
    for (const char* text : {"file:///etc/passwd", "ftp://host/a", "http://", "phone:8080",
                             "rtsp://me:2024/abc@phone/live", "http://a\nb"}) {
        EXPECT_FALSE(NetworkAddress::parse(text)) << text;
    }
}

TEST(JpegSplitter, FindsEachFrameHoweverTheBytesAreCut) {
    // The JPEG comment holds start and end markers, as a thumbnail would.
    const QByteArray tricky = greyJpeg(7).insert(2, QByteArray("\xFF\xFE\x00\x06\xFF\xD8\xFF\xD9", 8));
    const std::vector frames{greyJpeg(1), tricky, greyJpeg(99)};
    const QByteArray stream = "\xFF" + loopback::mjpegPart(frames[0]) + greyJpeg(5).chopped(9) + frames[1] +
                              loopback::mjpegPart(frames[2]);
    for (int seed = 0; seed < 200; ++seed) {
        std::minstd_rand random(seed);
        JpegSplitter splitter;
        std::vector<QByteArray> found;
        for (qsizetype at = 0, length = 0; at < stream.size(); at += length) {
            length = 1 + static_cast<qsizetype>(random() % (1 + seed));
            if (const QByteArray jpeg = splitter.feed(stream.mid(at, length)); !jpeg.isEmpty()) {
                found.push_back(jpeg);
            }
        }
        ASSERT_EQ(found, frames) << seed;
    }
    EXPECT_EQ(JpegSplitter().feed(stream), frames.back());
}

} // namespace
} // namespace sudokucam::capture
