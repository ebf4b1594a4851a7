#include "loopback/cameras.h"

#include <QDataStream>
#include <QRegularExpression>
#include <QUdpSocket>
#include <QtEndian>
#include <opencv2/imgcodecs.hpp>

namespace sudokucam::loopback {
namespace {

constexpr int kQuality = 85;
constexpr int kFramesPerSecond = 30;
constexpr const char* kChallenge = "WWW-Authenticate: Basic realm=\"camera\"\r\n";

bool admits(const QByteArray& request, const QByteArray& login) {
    return login.isEmpty() || request.contains("Basic " + login.toBase64());
}

void playReel(const Reel& reel, const std::function<bool(const QByteArray&, int)>& send) {
    const auto start = std::chrono::steady_clock::now();
    for (int index = 0;; ++index) {
        std::this_thread::sleep_until(start +
                                      std::chrono::microseconds(1'000'000 / kFramesPerSecond) * index);
        if (const QByteArray jpeg = reel(index); jpeg.isEmpty() || !send(jpeg, index)) {
            return;
        }
    }
}

/// RFC 2435, interleaved on the RTSP connection: the scan data alone, with the size and the quality beside
/// it.
QByteArray rtpPackets(const QByteArray& jpeg, int index, quint16& sequence) {
    constexpr qsizetype kPayloadBytes = 1400;
    const auto word = [&](qsizetype at) { return qFromBigEndian<quint16>(jpeg.constData() + at); };
    const qsizetype frameHeader = jpeg.indexOf("\xFF\xC0");
    const qsizetype scanHeader = jpeg.indexOf("\xFF\xDA");
    const QByteArray data = jpeg.mid(scanHeader + 2 + word(scanHeader + 2)).chopped(2);
    QByteArray packets;
    QDataStream out(&packets, QIODevice::WriteOnly);
    for (qsizetype offset = 0; offset < data.size(); offset += kPayloadBytes) {
        const QByteArray payload = data.mid(offset, kPayloadBytes);
        const bool isLast = offset + kPayloadBytes >= data.size();
        out << quint8{'$'} << quint8{0} << static_cast<quint16>(20 + payload.size());
        out << quint8{0x80} << static_cast<quint8>(isLast ? 0x80 + 26 : 26) << ++sequence
            << static_cast<quint32>(90'000 / kFramesPerSecond * (index + 1)) << quint32{1};
        out << static_cast<quint32>(offset) << quint8{1} << quint8{kQuality}
            << static_cast<quint8>(word(frameHeader + 7) / 8)
            << static_cast<quint8>(word(frameHeader + 5) / 8);
        out.writeRawData(payload.constData(), static_cast<int>(payload.size()));
    }
    return packets;
}

/// RFC 6184, for a unit that fits in one packet.
QByteArray h264Packet(const QByteArray& unit, int index, quint16& sequence) {
    QByteArray packet;
    QDataStream(&packet, QIODevice::WriteOnly)
        << quint8{'$'} << quint8{0} << static_cast<quint16>(12 + unit.size()) << quint8{0x80} << quint8{96}
        << ++sequence << static_cast<quint32>(90'000 / kFramesPerSecond * (index + 1)) << quint32{1};
    return packet + unit;
}

QByteArray rtspReply(const QByteArray& request, const QByteArray& login, const QByteArray& format = "26") {
    const QByteArray sequence = QRegularExpression("CSeq: \\d+\r\n").match(request).captured().toLatin1();
    if (!admits(request, login)) {
        return "RTSP/1.0 401 Unauthorized\r\n" + sequence + kChallenge + "\r\n";
    }
    const QByteArray head = "RTSP/1.0 200 OK\r\n" + sequence;
    if (request.startsWith("DESCRIBE")) {
        const QByteArray session = "v=0\r\ns=camera\r\nc=IN IP4 0.0.0.0\r\nt=0 0\r\nm=video 0 RTP/AVP " +
                                   format + "\r\na=control:video\r\n";
        return head +
               "Content-Type: application/sdp\r\nContent-Length: " + QByteArray::number(session.size()) +
               "\r\n\r\n" + session;
    }
    return head + (request.startsWith("SETUP")
                       ? "Session: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n\r\n"
                       : "\r\n");
}

/// False if the client leaves first.
bool answerUntilPlay(Peer& peer, const QByteArray& login, const QByteArray& format = "26") {
    for (QByteArray request; !request.startsWith("PLAY");) {
        request = peer.readRequest();
        if (request.startsWith("GET") || !peer.send(rtspReply(request, login, format))) {
            return false;
        }
    }
    return true;
}

} // namespace

QByteArray toJpeg(const cv::Mat3b& picture) {
    std::vector<uchar> bytes;
    cv::imencode(".jpg", picture, bytes, {cv::IMWRITE_JPEG_QUALITY, kQuality});
    return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)};
}

QByteArray mjpegPart(const QByteArray& jpeg) {
    return "--frame\r\nContent-Type: image/jpeg\r\n\r\n" + jpeg + "\r\n";
}

Server::Script mjpegCamera(Reel reel, QByteArray login) {
    return [reel = std::move(reel), login = std::move(login)](Peer& peer) {
        if (!admits(peer.readRequest(), login)) {
            peer.send(QByteArray("HTTP/1.0 401 Unauthorized\r\nContent-Length: 0\r\n") + kChallenge + "\r\n");
            return;
        }
        peer.send(kMjpegHeader);
        playReel(reel, [&](const QByteArray& jpeg, int /*index*/) { return peer.send(mjpegPart(jpeg)); });
    };
}

Server::Script rtspCamera(Reel reel, QByteArray login) {
    return [reel = std::move(reel), login = std::move(login)](Peer& peer) {
        if (!answerUntilPlay(peer, login)) {
            return;
        }
        quint16 sequence = 0;
        playReel(reel, [&](const QByteArray& jpeg, int index) {
            return peer.send(rtpPackets(jpeg, index, sequence));
        });
    };
}

Server::Script h264Camera(QByteArrayList units) {
    return [units = std::move(units)](Peer& peer) {
        quint16 sequence = 0;
        if (answerUntilPlay(peer, {}, "96\r\na=rtpmap:96 H264/90000")) {
            playReel([&](int index) { return units.value(index); },
                     [&](const QByteArray& unit, int index) {
                         return peer.send(h264Packet(unit, index, sequence));
                     });
        }
    };
}

Server::Script udpOnlyRtspCamera(Reel reel, QByteArray transport) {
    return [reel = std::move(reel), transport = std::move(transport)](Peer& peer) {
        QUdpSocket socket;
        socket.bind(QHostAddress::LocalHost);
        quint16 clientPort = 0;
        for (QByteArray request; !request.startsWith("PLAY");) {
            request = peer.readRequest();
            QByteArray reply = rtspReply(request, {});
            if (const auto ports = QRegularExpression(R"(client_port=(\d+)-\d+)").match(request);
                ports.hasMatch()) {
                clientPort = ports.captured(1).toUShort();
                reply.replace("/TCP;unicast;interleaved=0-1",
                              ";unicast;" + ports.captured().toLatin1() +
                                  (transport.isEmpty()
                                       ? ";server_port=" + QByteArray::number(socket.localPort())
                                       : transport));
            } else if (request.startsWith("SETUP")) {
                reply.replace("200 OK", "461 Unsupported Transport");
            }
            if (!peer.send(reply)) {
                return;
            }
        }
        quint16 sequence = 0;
        playReel(reel, [&](const QByteArray& jpeg, int index) {
            for (QByteArray packets = rtpPackets(jpeg, index, sequence); !packets.isEmpty();) {
                const int length = qFromBigEndian<quint16>(packets.constData() + 2);
                socket.writeDatagram(packets.mid(4, length), QHostAddress::LocalHost, clientPort);
                packets.remove(0, 4 + length);
            }
            return peer.send({});
        });
    };
}

Server::Script atPath(QByteArray path, Server::Script there, Server::Script elsewhere) {
    return [path = std::move(path), there = std::move(there), elsewhere = std::move(elsewhere)](Peer& peer) {
        const QByteArray request = peer.readRequest();
        peer.putBack(request);
        (request.left(request.indexOf('\r')).contains(path + ' ') ? there : elsewhere)(peer);
    };
}

} // namespace sudokucam::loopback
